import { applyCheck } from './apply-check.ts';
import type { Finding, Stack, Summary } from './check.ts';
import {
  type Drop,
  type DropTally,
  type Enumeration,
  listDrops,
  omittedFrom,
  tallyDrops,
} from './drops.ts';
import { toResult, toVerdict, type Verdict } from './evaluate.ts';
import { severity } from './outcome.ts';
import { type DropSpace, reducerOf, toRetrial } from './retrial.ts';
import { countSubsets, type Share } from './subsets.ts';

/** A strict verdict that can also say what it would be without some pairs. */
export interface Examination<Found extends Finding = Finding> extends Verdict<Found> {
  /** Each check's summary, if it made one, in the transcript's order. */
  readonly summaries: readonly (Summary | undefined)[];
  /** Counts over every set of `depth` pairs, or over a share of them. Nothing is sampled. */
  countDrops(depth?: number, share?: Share): DropTally;
  /** One row for each of those sets. */
  drops(depth?: number, share?: Share): Iterable<Drop>;
  /** The checks past the budget at this depth, which keep their ruling in every drop. */
  omitted(depth?: number): string[];
}

/** Options for {@link examine}. */
export interface ExamineOptions {
  /**
   * The most sets times pairs for which a check without a summary is evaluated again in full.
   * @defaultValue 25 million, which is every single drop of 5,000 pairs
   */
  readonly budget?: number;
}

/** Evaluates strictly, keeping the summaries so that the same judgements answer for each drop. */
export function examine<Report, Found extends Finding>(
  stack: Stack<Report, Found>,
  report: Report,
  space: DropSpace<Report>,
  { budget = 25e6 }: ExamineOptions = {},
): Examination<Found> {
  const entries = stack.phases.flatMap(({ name, checks }) =>
    checks.map((check) => ({ phase: name, check, applied: applyCheck(check, report) })),
  );
  const verdict = toVerdict(
    stack,
    entries.map(({ phase, check, applied }) => toResult(phase, check, applied.finding)),
  );

  function enumeration(depth: number, share: Share = { from: 0, to: Infinity }): Enumeration {
    if (!Number.isInteger(depth) || depth < 1) {
      throw new RangeError(`expected a whole depth of 1 or more, got ${depth}`);
    }
    const size = space.size(report);
    const work = countSubsets(size, depth) * size;
    const reduced = reducerOf(report, space);
    return {
      retrials: entries.map(({ check, applied }) =>
        toRetrial(check, applied, work * (check.cost ?? 1) <= budget ? reduced : undefined),
      ),
      ceiling: severity(stack.ceiling ?? 'PROMOTE'),
      outcome: severity(verdict.outcome),
      size,
      depth,
      share,
    };
  }

  return {
    outcome: verdict.outcome,
    checks: verdict.checks,
    summaries: entries.map(({ applied }) => applied.summary),
    countDrops: (depth = 1, share) => tallyDrops(enumeration(depth, share)),
    drops: (depth = 1, share) => listDrops(enumeration(depth, share)),
    omitted: (depth = 1) => omittedFrom(enumeration(depth)),
  };
}
