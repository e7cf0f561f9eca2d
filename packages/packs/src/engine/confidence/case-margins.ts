import type { Moments } from '@gate/stats';
import { type Line, marginOf } from '../line.ts';
import { type Loop, pass } from '../pass.ts';
import type { Sample } from '../sample.ts';
import type { Selection } from '../selection.ts';

/** One case's mean margin before and after a removal. NaN after means that the case is gone. */
export interface CaseChange {
  readonly position: number;
  readonly before: number;
  readonly after: number;
}

/** The mean margin of each case. Cases, not repeats, are the independent units. */
export interface CaseMargins {
  readonly moments: Moments;
  /** No pair's margin is larger in magnitude. */
  readonly largest: number;
  /** The mean margin of the case that this position belongs to. */
  at(position: number): number;
  changesWithout(removed: readonly number[], refill: boolean): CaseChange[];
  /** The moments after those changes. They are valid until the next call. */
  momentsWithout(removed: readonly number[], refill: boolean): Moments;
}

type Tally = { -readonly [Key in keyof Moments]: number };

export function caseMarginsOf(sample: Sample, line: Line, selection: Selection): CaseMargins {
  const { candidate, incumbent, fill } = sample;
  const marginAt = (at: number): number => marginOf(line, candidate[at]!, incumbent[at]!);
  const fillMargin = marginOf(line, fill.candidate, fill.incumbent);
  const { moments, largest } = momentsOf(candidate, incumbent, line);
  // It starts with fractions, so that V8 lays its sums out as doubles from the first.
  const tally: Tally = { count: 0, sum: 0.5, squares: 0.5, cubes: 0.5 };
  if (!selection.repeats) {
    return {
      moments,
      largest,
      at: marginAt,
      changesWithout: (removed, refill) =>
        removed.map((position) => ({
          position,
          before: marginAt(position),
          after: refill ? fillMargin : Number.NaN,
        })),
      // This runs once for each of millions of drops, so it lists no changes.
      momentsWithout(removed, refill) {
        const after = refill ? fillMargin : 0;
        let { sum, squares, cubes } = moments;
        for (let index = 0; index < removed.length; index++) {
          const before = marginAt(removed[index]!);
          sum += after - before;
          squares += after * after - before * before;
          cubes += after * after * after - before * before * before;
        }
        tally.count = moments.count - (refill ? 0 : removed.length);
        tally.sum = sum;
        tally.squares = squares;
        tally.cubes = cubes;
        return tally;
      },
    };
  }

  const { caseAt, pairsOfCase } = selection.repeats;
  const means = new Float64Array(selection.cases);
  for (let at = 0; at < caseAt.length; at++) means[caseAt[at]!]! += marginAt(at);
  for (let index = 0; index < means.length; index++) means[index]! /= pairsOfCase[index]!;
  // What is left of each case that a removal touches. Between calls, none is touched.
  let left: { readonly sums: Float64Array; readonly pairs: Int32Array } | undefined;
  const margins: CaseMargins = {
    moments: momentsOf(means, means, { sign: 1, slope: 0, offset: 0, strict: false }).moments,
    largest,
    at: (position) => means[caseAt[position]!]!,
    changesWithout(removed, refill) {
      left ??= {
        sums: new Float64Array(means.length),
        pairs: new Int32Array(means.length).fill(-1),
      };
      const { sums, pairs } = left;
      const firsts: number[] = [];
      for (const position of removed) {
        const index = caseAt[position]!;
        if (pairs[index]! < 0) {
          firsts.push(position);
          pairs[index] = pairsOfCase[index]!;
          sums[index] = means[index]! * pairs[index]!;
        }
        sums[index]! += (refill ? fillMargin : 0) - marginAt(position);
        if (!refill) pairs[index]!--;
      }
      const changes: CaseChange[] = [];
      for (const position of firsts) {
        const index = caseAt[position]!;
        const after = pairs[index]! > 0 ? sums[index]! / pairs[index]! : Number.NaN;
        changes.push({ position, before: means[index]!, after });
        pairs[index] = -1;
      }
      return changes;
    },
    momentsWithout(removed, refill) {
      restart(tally, margins.moments);
      for (const { before, after } of margins.changesWithout(removed, refill))
        change(tally, before, after);
      return tally;
    },
  };
  return margins;
}

function restart(tally: Tally, { count, sum, squares, cubes }: Moments): void {
  tally.count = count;
  tally.sum = sum;
  tally.squares = squares;
  tally.cubes = cubes;
}

function change(tally: Tally, before: number, afterOrGone: number): void {
  const gone = Number.isNaN(afterOrGone);
  const after = gone ? 0 : afterOrGone;
  if (gone) tally.count--;
  tally.sum += after - before;
  tally.squares += after * after - before * before;
  tally.cubes += after * after * after - before * before * before;
}

function momentsOf(
  candidate: Float64Array,
  incumbent: Float64Array,
  { sign, slope, offset }: Line,
): Pick<CaseMargins, 'moments' | 'largest'> {
  const found = pass(addPowers, candidate, incumbent, [0, 0, 0, 0, slope, offset]);
  const count = candidate.length;
  return {
    moments: { count, sum: sign * found[0]!, squares: found[1]!, cubes: sign * found[2]! },
    largest: Math.sqrt(found[3]!),
  };
}

/** Holds the sums of the first three powers, and the largest square. */
const addPowers: Loop = (candidate, incumbent, from, to, held) => {
  let sum = held[0]!;
  let squares = held[1]!;
  let cubes = held[2]!;
  let largest = held[3]!;
  const slope = held[4]!;
  const offset = held[5]!;
  for (let at = from; at < to; at += 2) {
    const first = candidate[at]! - slope * incumbent[at]! - offset;
    const second = at + 1 < to ? candidate[at + 1]! - slope * incumbent[at + 1]! - offset : 0;
    const firstSquare = first * first;
    const secondSquare = second * second;
    sum = sum + first + second;
    squares = squares + firstSquare + secondSquare;
    cubes = cubes + firstSquare * first + secondSquare * second;
    if (firstSquare > largest) largest = firstSquare;
    if (secondSquare > largest) largest = secondSquare;
  }
  held[0] = sum;
  held[1] = squares;
  held[2] = cubes;
  held[3] = largest;
};
