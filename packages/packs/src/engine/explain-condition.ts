import type { Comparison, Figures } from '../decision.ts';
import type { Coverage } from './coverage.ts';
import { Grade } from './grade.ts';
import { greatest, rankingOf } from './greatest.ts';
import { BLAME_LIMIT, type Explanation } from './judgement.ts';
import type { Line } from './line.ts';
import { countClearMisses, countMisses } from './misses.ts';
import { BUILT_IN, type Condition } from './rule.ts';
import type { Scenario } from './scenarios.ts';
import { pairAt, type Selection } from './selection.ts';
import { counted, figure, percentage } from './words.ts';

interface Judged {
  readonly condition: Condition;
  readonly line: Line;
  readonly selection: Selection;
  readonly minCases: number;
  readonly coverage: Coverage;
  readonly grade: Grade;
  readonly scenario: Scenario;
  /** Whether the scenario's gaps count as the worst, rather than the best. */
  readonly standsIn: boolean;
}

/** A condition's numbers, the pairs to blame, and a sentence for people. */
export function explainCondition(judged: Judged): Explanation {
  const { condition, selection, minCases, coverage, grade, scenario } = judged;
  const { metric, of, statistic, comparison, threshold } = condition;
  const rule = {
    metric: metric.name,
    of,
    statistic,
    comparison,
    threshold,
    cases: selection.cases,
  };
  if (grade !== Grade.insufficient) {
    const figures = scenario.gauge.figures();
    const power =
      figures.power && condition.confidence?.clustered
        ? { ...figures.power, inNewGroups: true as const }
        : figures.power;
    const message = sentence(condition, figures, grade) + caveat(judged);
    return {
      message,
      ...rule,
      ...figures,
      power,
      ...(grade !== Grade.pass && blameMisses(judged)),
    };
  }
  // No figure is given here: one over the scored pairs alone would hide those that failed.
  if (coverage.gaps.length > 0)
    return { ...explainGaps(metric.name, coverage, selection), ...rule };
  const message = `${counted(selection.cases, 'case')}, fewer than the ${minCases} required`;
  return { message, ...rule, power: { moreCases: minCases - selection.cases } };
}

export function explainGaps(metric: string, coverage: Coverage, { size }: Selection): Explanation {
  const { gaps, describe } = coverage;
  return {
    message: `${BUILT_IN.has(metric) ? 'a cell is absent' : `${metric} has no score`} in ${gaps.length} of ${counted(size, 'pair')}`,
    blame: gaps.slice(0, BLAME_LIMIT).map(describe),
    blamed: gaps.length,
  };
}

const WORDS: Readonly<Record<Comparison, readonly [met: string, missed: string]>> = {
  atLeast: ['at least', 'below'],
  atMost: ['at most', 'above'],
  above: ['above', 'not above'],
  below: ['below', 'not below'],
};

/** How a value stands to its threshold, as in `not surely above`. */
export function relationOf(comparison: Comparison, grade: Grade): string {
  const [met, missed] = WORDS[comparison];
  if (grade === Grade.inconclusive) return `not surely ${met}`;
  return grade === Grade.pass ? met : missed;
}

const MEASURES: ReadonlyMap<string, string> = new Map([
  ['mean error', 'the error rate'],
  ['sum error', 'the error count'],
  ['mean valid', 'the valid share'],
]);

function sentence(condition: Condition, { observed, bounds }: Figures, grade: Grade): string {
  const { metric, of, statistic, comparison, threshold, confidence } = condition;
  const measure = MEASURES.get(`${statistic} ${metric.name}`) ?? `${statistic} ${metric.name}`;
  const subject = of === 'candidate' ? measure : `${measure} ${of}`;
  const relation = `${relationOf(comparison, grade)} ${threshold}`;
  const sureness = confidence ? ` at ${percentage(confidence.level)} confidence` : '';
  if (observed === undefined) {
    return `${subject} is ${relation}${of === 'ratio' ? ' times a baseline of 0' : ''}${sureness}`;
  }
  const interval = bounds
    ? ` (${figure(bounds.lower, threshold)} to ${figure(bounds.upper, threshold)})`
    : '';
  return `${subject} is ${figure(observed, threshold)}${interval}, ${relation}${sureness}`;
}

function caveat({ coverage, standsIn }: Judged): string {
  if (coverage.gaps.length === 0) return '';
  const pairs = counted(coverage.gaps.length, 'unscored pair');
  return standsIn ? `, with ${pairs} counted as worst` : `, whatever ${pairs} would have scored`;
}

function blameMisses(judged: Judged): Pick<Explanation, 'blame' | 'blamed'> {
  const { condition, selection, coverage, scenario } = judged;
  const { sample } = scenario;
  // A sum's threshold is for the whole, so any pair that counts against it is to blame.
  const line = condition.statistic === 'sum' ? { ...judged.line, offset: 0 } : judged.line;
  const worstFirst = greatest(rankingOf(sample, -line.sign, line.slope), BLAME_LIMIT);
  // On average a tie does no harm, even where the mean must be strictly better.
  const adds = condition.statistic === 'mean' || condition.statistic === 'sum';
  const blamed = adds ? countClearMisses(sample, line) : countMisses(sample, line);
  const blame = worstFirst.slice(0, blamed).map((at) => coverage.describe(pairAt(selection, at)));
  return { blame, blamed };
}
