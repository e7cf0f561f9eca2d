import { coverageOf } from './coverage.ts';
import { explainCondition } from './explain-condition.ts';
import { fewestToEnd } from './fewest.ts';
import type { Gauge } from './gauges/gauge.ts';
import { Grade } from './grade.ts';
import { rankingOf } from './greatest.ts';
import { type Context, type Judgement, NO_PAIRS } from './judgement.ts';
import { lineOf } from './line.ts';
import type { Condition } from './rule.ts';
import { scenariosOf } from './scenarios.ts';
import { casesRemoved, positionOf, type Selection } from './selection.ts';

/** What a selection must hold before a condition can be judged on it. */
export interface Support {
  readonly minCases: number;
  /** For one part of a repeated rule, which ceases to exist with its last pair. */
  readonly mayBeEmpty: boolean;
}

/** Judges a condition on a selection of at least one pair. This is where missing data is weighed. */
export function judgeCondition(
  context: Context,
  condition: Condition,
  selection: Selection,
  { minCases, mayBeEmpty }: Support,
): Judgement {
  const line = lineOf(condition);
  const { size, cases } = selection;
  const coverage = coverageOf(context, condition.metric, condition.of !== 'candidate', selection);
  const { best, bounded, worst } = scenariosOf(
    condition,
    line,
    coverage,
    context.report.pairs,
    selection,
  );
  const oneBreachSuffices =
    condition.of !== 'ratio' && condition.statistic === (line.sign > 0 ? 'min' : 'max');

  /** The laws of missing data. `ask` gives a gauge's grade, or undefined if that is not known. */
  function weigh(
    tooFew: boolean,
    gaps: number,
    absent: number,
    ask: (gauge: Gauge) => Grade | undefined,
  ): Grade | undefined {
    if (tooFew && !oneBreachSuffices) return Grade.insufficient;
    if (gaps === 0 && !tooFew) return ask(best.gauge);
    const atBest = bounded ? ask(best.gauge) : Grade.pass;
    if (atBest === undefined || atBest === Grade.fail) return atBest;
    if (tooFew || absent > 0 || !worst) return Grade.insufficient;
    const atWorst = ask(worst.gauge);
    return atWorst === Grade.fail ? Grade.assumedFail : atWorst;
  }

  // Nothing is missing, and nothing can come to be too few.
  const isPlain = !selection.members && coverage.gaps.length === 0 && minCases <= 1;

  // One closure over these two serves every drop, so that none allocates.
  let positions: readonly number[] = NO_PAIRS;
  let refill = false;
  const askWithout = (gauge: Gauge): Grade => gauge.grade(positions, refill);

  const judgement: Judgement = {
    grade(removed, removal) {
      if (isPlain && removal === 'unscheduled' && removed.length < size)
        return best.gauge.grade(removed, false);
      const selected = selection.members
        ? removed.filter((pair) => positionOf(selection, pair) >= 0)
        : removed;
      positions = selection.members ? selected.map((pair) => positionOf(selection, pair)) : removed;
      refill = removal === 'lost';
      if (!refill && selected.length === size) return mayBeEmpty ? Grade.pass : Grade.insufficient;
      let gaps = coverage.gaps.length;
      let { absent } = coverage;
      if (gaps > 0) {
        gaps -= selected.filter(coverage.isGap).length;
        absent -= selected.filter(coverage.isAbsent).length;
      }
      if (refill)
        return weigh(
          cases < minCases,
          gaps + selected.length,
          absent + selected.length,
          askWithout,
        )!;
      const tooFew =
        cases - selected.length < minCases && cases - casesRemoved(selection, positions) < minCases;
      return weigh(tooFew, gaps, absent, askWithout)!;
    },

    settled(count) {
      const gaps = coverage.gaps.length;
      const crosses = (slack: number): boolean => slack > 0 && slack <= count;
      const thresholds = [size, gaps, coverage.absent, cases - minCases + 1];
      if (thresholds.some(crosses)) return undefined;
      return weigh(cases < minCases, gaps, coverage.absent, (gauge) => gauge.settled(count));
    },

    suspects: () => (isPlain && size > 1 ? best.gauge.suspects?.() : undefined),

    explain() {
      const grade = judgement.grade(NO_PAIRS, 'unscheduled');
      const scenario = worst && coverage.absent === 0 ? worst : best;
      const standsIn = scenario === worst;
      const explanation = explainCondition({
        condition,
        line,
        selection,
        minCases,
        coverage,
        grade,
        scenario,
        standsIn,
      });
      // What the missing scores could settle calls for a rerun, and not for more cases.
      const hinges =
        grade === Grade.inconclusive && best.gauge.grade(NO_PAIRS, false) === Grade.pass;
      return hinges ? { ...explanation, assumed: true, power: undefined } : explanation;
    },

    fragility(limit) {
      if (judgement.settled(limit - 1) === Grade.pass) return { pairs: limit, exact: true };
      const { sample, gauge } = worst ?? best;
      const leverage = gauge.leverage();
      const most = Math.min(leverage.positions, size - 1, limit - 1);
      const strongest = rankingOf(sample, line.sign, line.slope);
      const found = fewestToEnd(judgement, selection, most, strongest);
      const starved = minCases > 1 && !selection.repeats ? cases - minCases + 1 : limit;
      return {
        pairs: Math.min(found ?? limit, starved, mayBeEmpty ? limit : size),
        exact: leverage.exact && !(minCases > 1 && selection.repeats),
      };
    },

    gaps: coverage.visitGaps,
  };
  return judgement;
}
