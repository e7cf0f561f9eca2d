import { countSubsets, type Outcome, PIVOTS_KEPT, type Share } from '@gate/algebra';
import { GateError } from '@gate/canon';
import { type PairKey, pairKey, type Report } from '@gate/evidence/model';
import type { DropCounts, DropRow } from '../decision.ts';
import type { Gate } from './assemble.ts';
import { toDropCounts } from './decide.ts';
import { type DecideOptions, examineReport } from './examine-report.ts';

/** Every drop of one depth. Neither the rows nor the counts are worked out until asked for. */
export interface Drops {
  /** The outcome with nothing dropped. */
  readonly outcome: Outcome;
  /** Checks too costly to evaluate again, which keep their ruling in every row. */
  readonly omitted: readonly string[];
  /** With a share, only its sets, so that threads can divide the work. */
  rows(share?: Share): Iterable<DropRow>;
  count(share?: Share): CountedDrops;
}

/** The counts, with the first 50 pivotal sets. */
export interface CountedDrops extends DropCounts {
  readonly pivots: readonly DropRow['pairs'][];
}

const MOST_SETS = 100e6;

/**
 * What the gate says without each set of `depth` pairs. Nothing is sampled.
 *
 * @throws GateError past 100 million sets.
 */
export function enumerateDrops(
  gate: Gate,
  report: Report,
  { depth = 1, ...options }: DecideOptions & { readonly depth?: number } = {},
): Drops {
  const { pairs } = report;
  const sets = countSubsets(pairs.size, depth);
  if (sets > MOST_SETS) {
    throw new GateError({
      code: 'too-many-drops',
      cause: `${pairs.size} pairs make ${sets} sets of ${depth}, past the limit of ${MOST_SETS}`,
      remedy: 'use a smaller depth, or a schedule with fewer cases',
    });
  }
  const { examination } = examineReport(gate, report, options);
  // Past depth 1, each pair is named thousands of times.
  const keys: PairKey[] =
    depth === 1 ? [] : Array.from(pairs.caseOf, (_, at) => pairKey(pairs, at));
  const keysOf = (set: readonly number[]): DropRow['pairs'] =>
    set.map((pair) => keys[pair] ?? pairKey(pairs, pair));
  return {
    outcome: examination.outcome,
    omitted: examination.omitted(depth),
    *rows(share) {
      for (const { pairs: set, lost, unscheduled, flips } of examination.drops(depth, share))
        yield { pairs: keysOf(set), lost, unscheduled, flips };
    },
    count(share) {
      const tally = examination.countDrops(depth, share);
      return { ...toDropCounts(tally), pivots: tally.pivots.map(keysOf) };
    },
  };
}

/** The counts of two shares together, where `later` follows `earlier`. */
export function addDrops(earlier: CountedDrops, later: CountedDrops): CountedDrops {
  return {
    ...earlier,
    enumerated: earlier.enumerated + later.enumerated,
    rescued: earlier.rescued + later.rescued,
    pivotal: earlier.pivotal + later.pivotal,
    pivots: [...earlier.pivots, ...later.pivots].slice(0, PIVOTS_KEPT),
  };
}
