/** How many sets of `depth` pairs there are among `size`. */
export function countSubsets(size: number, depth: number): number {
  let count = 1;
  for (let taken = 0; taken < depth; taken++) count = (count * (size - taken)) / (taken + 1);
  return Math.max(0, count);
}

/** The sets whose first pair is numbered at least `from`, and below `to`. */
export interface Share {
  readonly from: number;
  readonly to: number;
}

/** How many sets a share holds. */
export function countShare(size: number, depth: number, { from, to }: Share): number {
  const countFrom = (first: number): number => countSubsets(Math.max(0, size - first), depth);
  return Math.max(0, countFrom(from) - countFrom(to));
}

/** A share's first set in lexicographic order. */
export function firstSubset(depth: number, { from }: Share): number[] {
  return Array.from({ length: depth }, (_, index) => from + index);
}

/** Turns a set into the next one, in place. */
export function advanceSubset(set: number[], size: number): void {
  let position = set.length - 1;
  while (position > 0 && set[position] === size - set.length + position) position--;
  set[position]!++;
  for (position++; position < set.length; position++) set[position] = set[position - 1]! + 1;
}
