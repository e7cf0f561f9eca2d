import { detectableEffect, normalQuantile, sampleSize } from '@gate/stats';
import type { Power } from '../../decision.ts';
import { relationOf } from '../../engine/explain-condition.ts';
import { Grade } from '../../engine/grade.ts';
import type { Explanation } from '../../engine/judgement.ts';
import { counted, figure, percentage } from '../../engine/words.ts';
import type { BoundGate } from '../binding/bound-gate.ts';
import type { RowStatistic } from '../judge/reading.ts';
import type { Sample } from '../judge/sample.ts';
import { BPS, comparisonOf } from '../packs/settings.ts';
import { barOf, type Graded } from './grade.ts';
import type { Subject } from './subject.ts';

const REASONS: Partial<Record<string, string>> = {
  'statistic-invalid':
    'the bootstrap needs two cases, differences within its `bounds`, and 5 resamples in each tail',
  'too-many-draws': 'the bootstrap would take more than 10 billion draws',
  'sample-too-small': 'the cases are too few or too alike for a bootstrap to vouch for them',
};

/** A reading of pairs without gaps, or a breach despite them, in a decision's terms. */
export function explainReading(
  bound: BoundGate,
  { metric, view }: Subject,
  { grade, reading }: Graded,
  sample: Sample,
  cases: number,
): Explanation {
  const about = { metric: metric.name, cases };
  if (reading.reason === 'below-minimum-n') {
    const message = `${counted(cases, 'case')}, fewer than the ${bound.minimumN} required`;
    return { ...about, message, power: { moreCases: bound.minimumN - cases } };
  }
  if (bound.gate.kind === 'minimum-n')
    return { ...about, message: `${counted(cases, 'case')}, at least ${bound.minimumN}` };
  if (!reading.statistic) return { ...about, message: REASONS[reading.reason] ?? reading.reason };

  const comparison = comparisonOf(bound.gate);
  const of = view === 'paired' || view === 'differences' ? 'delta' : 'candidate';
  const noun = view === 'misses' || view === 'regressions' ? `${metric.name} ${view}` : metric.name;
  if (!bound.gate.statistic) {
    const { threshold } = bound;
    const message = `the count of ${noun} is ${sample.events}, ${relationOf(comparison, grade)} ${threshold}`;
    return {
      ...about,
      message,
      of,
      statistic: 'sum',
      comparison,
      threshold,
      observed: sample.events,
    };
  }
  const { lowerBps, upperBps, estimateBps, levelBps } = reading.statistic as Required<RowStatistic>;
  const threshold = barOf(bound) / BPS;
  const observed = estimateBps / BPS;
  const bounds = {
    lower: lowerBps / BPS,
    upper: upperBps / BPS,
    confidence: (BPS + levelBps) / (2 * BPS),
  };
  const doubtful = bounds.lower <= threshold && threshold <= bounds.upper;
  const relation = relationOf(
    comparison,
    grade !== Grade.pass && doubtful ? Grade.inconclusive : grade,
  );
  const what = of === 'delta' ? `mean ${noun} delta` : `the rate of ${noun}`;
  const interval = `${percentage(levelBps / BPS)} interval ${bounds.lower} to ${bounds.upper}`;
  const message = `${what} is ${figure(observed, threshold)} (${interval}), ${relation} ${threshold}`;
  const sign = comparison === 'atMost' ? -1 : 1;
  const reach = Math.abs(observed - (sign > 0 ? bounds.lower : bounds.upper));
  const power =
    grade === Grade.inconclusive
      ? powerOf(sign * (observed - threshold), reach, levelBps / BPS, cases)
      : undefined;
  return {
    ...about,
    message,
    of,
    statistic: 'mean',
    comparison,
    threshold,
    observed,
    bounds,
    power,
  };
}

/** Takes the deviation from the interval's own reach, which is not 0 even if all cases agree. */
function powerOf(lead: number, reach: number, level: number, cases: number): Power | undefined {
  if (reach === 0 || cases < 2) return undefined;
  const design = {
    level,
    deviation: (reach * Math.sqrt(cases)) / -normalQuantile((1 - level) / 2),
  };
  return {
    moreCases: lead >= 1 / (2 * BPS) ? Math.max(1, sampleSize(lead, design) - cases) : undefined,
    detectableEffect: Number(detectableEffect(cases, design).toPrecision(3)),
  };
}
