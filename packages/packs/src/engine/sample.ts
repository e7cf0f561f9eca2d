import type { Range } from './rule.ts';
import { profile, type Scores } from './scores.ts';
import type { Selection } from './selection.ts';

/** The two arms' values for a selection, with every gap filled. */
export interface Sample {
  readonly candidate: Float64Array;
  readonly incumbent: Float64Array;
  readonly profiles: { readonly candidate: Scores; readonly incumbent: Scores };
  /** What fills a gap, and what takes a lost pair's place. */
  readonly fill: Fill;
}

export type Arms = Pick<Sample, 'candidate' | 'incumbent'>;

export interface Fill {
  readonly candidate: number;
  readonly incumbent: number;
}

export function sampleOf(
  candidate: Scores,
  incumbent: Scores,
  selection: Pick<Selection, 'size' | 'members'>,
  fill: Fill,
): Sample {
  const after = gather(candidate, selection, fill.candidate);
  const before = incumbent === candidate ? after : gather(incumbent, selection, fill.incumbent);
  return {
    candidate: after.values,
    incumbent: before.values,
    profiles: { candidate: after, incumbent: before },
    fill,
  };
}

function gather(
  scores: Scores,
  { size, members }: Pick<Selection, 'size' | 'members'>,
  fill: number,
): Scores {
  if (scores.gaps === 0 && !members) return scores;
  const gathered = new Float64Array(size);
  copyMembers(scores.values, members, fill, gathered);
  return profile(gathered);
}

function copyMembers(
  values: Float64Array,
  members: Uint32Array | undefined,
  fill: number,
  into: Float64Array,
): void {
  for (let position = 0; position < into.length; position++) {
    const value = values[members ? members[position]! : position]!;
    if (Number.isNaN(value)) into[position] = fill;
    else into[position] = value;
  }
}

/** The least and greatest that `candidate − slope × incumbent` could be for any pair. */
export function extentOf({ profiles: { candidate, incumbent } }: Sample, slope: number): Range {
  return [candidate.min - slope * incumbent.max, candidate.max - slope * incumbent.min];
}

/** The least and greatest that it is, gaps aside. */
export function extremesOf({ candidate, incumbent }: Arms, slope: number): Range {
  const found = Float64Array.of(Infinity, -Infinity);
  widen(candidate, incumbent, slope, found);
  return [found[0]!, found[1]!];
}

/** Nothing follows the loop, since code that had not run when V8 optimised the loop would undo that. */
function widen(
  candidate: Float64Array,
  incumbent: Float64Array,
  slope: number,
  found: Float64Array,
): void {
  let low = Infinity;
  let high = -Infinity;
  // From both ends, which takes two a turn with none left over.
  for (let front = 0, back = candidate.length - 1; front <= back; front++, back--) {
    const first = candidate[front]! - slope * incumbent[front]!;
    const second = candidate[back]! - slope * incumbent[back]!;
    if (first < low) found[0] = low = first;
    if (first > high) found[1] = high = first;
    if (second < low) found[0] = low = second;
    if (second > high) found[1] = high = second;
  }
}
