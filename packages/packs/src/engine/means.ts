import type { Means } from '../decision.ts';
import type { Column } from './columns.ts';
import { tidy } from './tidy.ts';

/** How many pairs both arms scored, and each arm's total over those. */
type Totals = readonly [pairs: number, incumbent: number, candidate: number];

/** The means over those of `members`, or of all pairs, that both arms scored. */
export function meansOf(incumbent: Column, candidate: Column, members?: Uint32Array): Means {
  const totals = totalsOf(incumbent, candidate, members);
  const [pairs, before, after] = totals;
  if (pairs === 0) return { pairs };
  return {
    pairs,
    incumbent: tidy(before / pairs, errorOf(incumbent, pairs)),
    candidate: tidy(after / pairs, errorOf(candidate, pairs)),
    delta: meanDeltaOf(incumbent, candidate, members, totals),
  };
}

/** The `delta` of {@link meansOf} alone, for a third of the cost. */
export function meanDeltaOf(
  incumbent: Column,
  candidate: Column,
  members: Uint32Array | undefined,
  totals = totalsOf(incumbent, candidate, members),
): number | undefined {
  const pairs = totals[0];
  const error = errorOf(incumbent, pairs) + errorOf(candidate, pairs);
  return tidy((totals[2] - totals[1]) / pairs, error);
}

function errorOf({ whole, magnitude, values, gaps }: Column, pairs: number): number {
  return whole ? 0 : ((pairs + 4) * Number.EPSILON * magnitude) / (values.length - gaps);
}

function totalsOf(incumbent: Column, candidate: Column, members: Uint32Array | undefined): Totals {
  const size = members?.length ?? incumbent.values.length;
  if (!members && incumbent.gaps + candidate.gaps === 0)
    return [size, incumbent.sum, candidate.sum];
  let pairs = 0;
  let before = 0;
  let after = 0;
  for (let position = 0; position < size; position++) {
    const pair = members ? members[position]! : position;
    if (Number.isNaN(incumbent.values[pair]! - candidate.values[pair]!)) continue;
    pairs++;
    before += incumbent.values[pair]!;
    after += candidate.values[pair]!;
  }
  return [pairs, before, after];
}
