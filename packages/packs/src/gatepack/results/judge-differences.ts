import { Decimal } from '@gate/stats';
import { contextOf, type PairedCheck, toCheck } from '../../engine/check.ts';
import { type Coverage, coverageOf } from '../../engine/coverage.ts';
import { explainGaps } from '../../engine/explain-condition.ts';
import { Grade, RULINGS } from '../../engine/grade.ts';
import { type Context, gradeOf, type Judgement } from '../../engine/judgement.ts';
import { pairAt, positionOf, type Selection } from '../../engine/selection.ts';
import type { BoundGate } from '../binding/bound-gate.ts';
import { resamplesOf } from '../packs/settings.ts';
import { explainReading } from './explain.ts';
import { type Graded, gradeSample } from './grade.ts';
import type { SliceJudge } from './slices.ts';
import type { Subject } from './subject.ts';

/** One mean difference a case, sorted, so that the order of the rows cannot move a bootstrap. */
export function caseDifferences(
  { candidate, incumbent }: Coverage,
  selection: Selection,
  removed: readonly number[] = [],
): number[] {
  const byCase = Array.from({ length: selection.cases }, (): number[] => []);
  for (let position = 0; position < selection.size; position++) {
    const pair = pairAt(selection, position);
    if (removed.includes(pair)) continue;
    byCase[selection.repeats?.caseAt[position] ?? position]!.push(
      candidate.values[pair]! - incumbent.values[pair]!,
    );
  }
  const mean = (list: number[]): number =>
    list.length === 1 ? list[0]! : Decimal.sum(list).toNumber() / list.length;
  return byCase
    .filter((list) => list.length > 0)
    .map(mean)
    .sort((a, b) => a - b);
}

/** Judges a bootstrap. A drop runs it again, but drops of equal differences share the run. */
export function differencesJudge(
  context: Context,
  bound: BoundGate,
  subject: Subject,
  family: number,
): SliceJudge {
  return (selection, optional): Judgement => {
    const coverage = coverageOf(context, subject.metric, true, selection);
    const { candidate, incumbent, gaps } = coverage;
    const known = new Map<string, Graded>();

    function read(removed: readonly number[]): Graded {
      const shares = (pair: number): number =>
        selection.repeats ? pair : candidate.values[pair]! - incumbent.values[pair]!;
      const key = String(removed.map(shares).sort());
      if (!known.has(key)) {
        const differences = caseDifferences(coverage, selection, removed);
        const n = differences.length;
        known.set(key, gradeSample(bound, family, { n, differences }, n));
      }
      return known.get(key)!;
    }

    return {
      grade(pairs, removal) {
        const removed = pairs.filter((pair) => positionOf(selection, pair) >= 0);
        if (removal === 'lost' && removed.length > 0) return Grade.insufficient;
        if (optional && removed.length === selection.size) return Grade.pass;
        return gaps.length > removed.filter(coverage.isGap).length
          ? Grade.insufficient
          : read(removed).grade;
      },
      settled: (count) => (gaps.length > count ? Grade.insufficient : undefined),
      explain: () =>
        gaps.length > 0
          ? explainGaps(subject.metric.name, coverage, selection)
          : explainReading(bound, subject, read([]), {}, selection.cases),
      fragility: (limit) => ({
        pairs: optional ? limit : Math.min(limit, selection.size),
        exact: false,
      }),
      gaps: coverage.visitGaps,
    };
  };
}

const FEW_DIFFERENCES = 16;
const AFFORDABLE_DRAWS = 2e8;

/** With few distinct differences, a few runs answer every drop. Otherwise the budget decides. */
export function bootstrapCheck(
  context: Context,
  head: Pick<PairedCheck, 'name' | 'onFail'>,
  { gate }: BoundGate,
  { metric }: Subject,
  judge: (context: Context) => Judgement,
): PairedCheck {
  const resamples = resamplesOf(gate);
  const { size, cases } = context.report.pairs;
  const before = context.columns('incumbent', metric).values;
  const distinct = new Set(
    context.columns('candidate', metric).values.map((value, pair) => value - before[pair]!),
  ).size;
  if (
    size === cases.count &&
    distinct <= FEW_DIFFERENCES &&
    distinct * size * resamples <= AFFORDABLE_DRAWS
  ) {
    return toCheck(context, head, judge);
  }
  return {
    ...head,
    cost: resamples / 4,
    judge(report) {
      const judgement = judge(contextOf(report));
      return { ...RULINGS[gradeOf(judgement)]!, ...judgement.explain() };
    },
  };
}
