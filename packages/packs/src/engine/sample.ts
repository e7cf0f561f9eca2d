import { type Loop, pass } from './pass.ts';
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
  const found = pass(widen, candidate, incumbent, [Infinity, -Infinity, slope]);
  return [found[0]!, found[1]!];
}

const widen: Loop = (candidate, incumbent, from, to, held) => {
  let low = held[0]!;
  let high = held[1]!;
  const slope = held[2]!;
  for (let at = from; at < to; at += 2) {
    const next = at + +(at + 1 < to);
    const first = candidate[at]! - slope * incumbent[at]!;
    const second = candidate[next]! - slope * incumbent[next]!;
    if (first < low) low = first;
    if (first > high) high = first;
    if (second < low) low = second;
    if (second > high) high = second;
  }
  held[0] = low;
  held[1] = high;
};
