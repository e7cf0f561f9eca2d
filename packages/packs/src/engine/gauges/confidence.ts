import type { Pairs } from '@gate/evidence/model';
import { guardedSideAfter, normalQuantile } from '@gate/stats';
import type { Power } from '../../decision.ts';
import { boundOf, detectableMargin, type Evidence, moreCasesNeeded } from '../confidence/bounds.ts';
import { caseMarginsOf } from '../confidence/case-margins.ts';
import { clusterSumsOf } from '../confidence/clusters.ts';
import { reachOf } from '../confidence/reach.ts';
import { Grade } from '../grade.ts';
import { clears, type Line, roundingError } from '../line.ts';
import type { Condition } from '../rule.ts';
import { type Sample, sampleOf } from '../sample.ts';
import type { Scores } from '../scores.ts';
import { narrowed, type Selection } from '../selection.ts';
import { roundOutward, tidy } from '../tidy.ts';
import type { Gauge } from './gauge.ts';
import { sumGauge } from './sum.ts';

/** Subtracting nearly all of a sum of squares leaves mostly rounding error. */
const LEAST_SHARE_LEFT = 1e-4;

/** Confidence bounds on a mean: it passes if the near bound clears, and fails if the far one misses. */
export function confidenceGauge(
  sample: Sample,
  line: Line,
  condition: Condition,
  pairs: Pairs,
  selection: Selection,
): Gauge {
  const { metric, of, threshold } = condition;
  const confidence = condition.confidence!;
  const level = { level: confidence.level, z: normalQuantile(confidence.level) };
  const margins = caseMarginsOf(sample, line, selection);
  const reach = reachOf(sample, line, metric.range);
  const clustersAfter = confidence.clustered ? clusterSumsOf(pairs, selection, margins) : undefined;
  const whole = { cases: margins.moments, clusters: clustersAfter?.([]), reach: reach.margins };

  const extremes = reach.changesWithout ? undefined : reach.margins;
  const onlyRemoves = !selection.repeats;
  const limits = { largest: margins.largest, reach: reach.limit, extremes, onlyRemoves };

  function gradeOf(evidence: Evidence): Grade {
    if (clears(line, boundOf(evidence, 'lower', level))) return Grade.pass;
    // The far bound lies beyond a mean that clears, so it need not be worked out.
    if (evidence.cases.sum > 0 && evidence.reach[1] >= 0) return Grade.inconclusive;
    const upper = boundOf(evidence, 'upper', level);
    return Number.isNaN(upper) || clears(line, upper) ? Grade.inconclusive : Grade.fail;
  }

  function gradeAfresh(removed: readonly number[], refill: boolean): Grade {
    const [candidate, incumbent] = [sample.candidate, sample.incumbent].map((values) => {
      const holed = values.slice();
      for (const position of removed) holed[position] = Number.NaN;
      return { ...sample.profiles.candidate, values: holed, gaps: removed.length };
    }) as [Scores, Scores];
    const kept = new Uint32Array(selection.size - (refill ? 0 : removed.length));
    for (let at = 0, count = 0; count < kept.length; at++) {
      if (refill || !Number.isNaN(candidate.values[at])) kept[count++] = at;
    }
    const rest = sampleOf(candidate, incumbent, { size: kept.length, members: kept }, sample.fill);
    return confidenceGauge(rest, line, condition, pairs, narrowed(pairs, selection, kept)).grade(
      [],
      false,
    );
  }

  function powerIn(unit: number): Power {
    const margin = detectableMargin(whole, level);
    const detectableEffect = margin && Number((margin / unit).toPrecision(3));
    return { moreCases: moreCasesNeeded(whole, level), detectableEffect };
  }

  const bounded: Gauge = {
    grade(removed, refill) {
      if (removed.length === 0) return gradeOf(whole);
      const cases = margins.momentsWithout(removed, refill);
      const precise = cases.squares >= LEAST_SHARE_LEFT * whole.cases.squares;
      if (!precise || reach.changesWithout?.(removed)) return gradeAfresh(removed, refill);
      const clusters = clustersAfter?.(margins.changesWithout(removed, refill));
      return gradeOf({ cases, clusters, reach: whole.reach });
    },

    settled(count) {
      if (clustersAfter || count >= selection.cases) return undefined;
      const side = guardedSideAfter(whole.cases, count, limits, level.z);
      return side === undefined ? side : [Grade.fail, Grade.inconclusive, Grade.pass][side + 1];
    },

    figures() {
      // A ratio's margin is in the metric's units, and the incumbent's mean turns it back.
      const unit = of === 'ratio' ? meanOverCases(sample.profiles.incumbent, selection) : 1;
      const toValue = (margin: number): number => threshold + (line.sign * margin) / unit;
      const [lower, upper] = [
        toValue(Math.max(boundOf(whole, 'lower', level), whole.reach[0])),
        toValue(Math.min(boundOf(whole, 'upper', level), whole.reach[1])),
      ].sort((a, b) => a - b) as [number, number];
      if (!Number.isFinite(lower + upper)) return {};
      const error = roundingError(line, selection.size, reach.limit / unit + Math.abs(threshold));
      return {
        observed: tidy(toValue(whole.cases.sum / whole.cases.count), error),
        bounds: {
          lower: roundOutward(lower, -1),
          upper: roundOutward(upper, 1),
          confidence: confidence.level,
        },
        power: gradeOf(whole) === Grade.inconclusive ? powerIn(unit) : undefined,
      };
    },

    leverage: () => ({ positions: selection.size, exact: false }),
  };
  return selection.repeats ? alsoOverPairs(bounded, sumGauge(sample, line, condition)) : bounded;
}

/**
 * With unequal repeats, the mean over cases can pass where the mean over pairs does not. Both must,
 * so that adding `confidence` to a rule never loosens it.
 */
function alsoOverPairs(overCases: Gauge, overPairs: Gauge): Gauge {
  return {
    ...overCases,
    grade(removed, refill) {
      const grade = overCases.grade(removed, refill);
      const disputed = grade === Grade.pass && overPairs.grade(removed, refill) !== Grade.pass;
      return disputed ? Grade.inconclusive : grade;
    },
    settled(count) {
      const grade = overCases.settled(count);
      return grade !== Grade.pass || overPairs.settled(count) === Grade.pass ? grade : undefined;
    },
  };
}

function meanOverCases({ values, sum }: Scores, { cases, repeats }: Selection): number {
  if (!repeats) return sum / cases;
  return (
    values.reduce(
      (total, value, at) => total + value / repeats.pairsOfCase[repeats.caseAt[at]!]!,
      0,
    ) / cases
  );
}
