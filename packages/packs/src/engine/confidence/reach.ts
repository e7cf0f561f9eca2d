import { type Line, marginOf } from '../line.ts';
import type { Range } from '../rule.ts';
import type { Sample } from '../sample.ts';

/** The least and greatest margins that a case outside the sample could have. */
interface Reach {
  readonly margins: Range;
  /** Whether the margins may be different without these positions. Absent if they are fixed. */
  changesWithout?(removed: readonly number[]): boolean;
  /** No removal makes either margin larger in magnitude. */
  readonly limit: number;
}

/**
 * From the declared range if there is one. Otherwise values of 0 and 1 are taken as binary, and
 * any others may move across all that was seen in either arm, to either side of the threshold.
 */
export function reachOf(sample: Sample, line: Line, declared: Range | undefined): Reach {
  if (declared) {
    const margins = marginsWithin(declared, line);
    return { margins, limit: magnitudeOf(margins) };
  }
  const { candidate, incumbent } = sample;
  const profiles = Object.values(sample.profiles);
  const low = Math.min(...profiles.map(({ min }) => min));
  const high = Math.max(...profiles.map(({ max }) => max));
  const isGraded = (at: number): boolean => !isBit(candidate[at]!) || !isBit(incumbent[at]!);
  const isLowest = (at: number): boolean => candidate[at] === low || incumbent[at] === low;
  const isHighest = (at: number): boolean => candidate[at] === high || incumbent[at] === high;
  const limit = magnitudeOf(marginsWithin([Math.min(low, 0), Math.max(high, 1)], line));
  if (low >= 0 && high <= 1 && profiles.every(({ whole }) => whole)) {
    return { margins: marginsWithin([0, 1], line), limit };
  }

  // A constant shows no spread, so its distance from zero stands in for one.
  const seen: Range = low < high ? [low, high] : [Math.min(low, 0), Math.max(high, 0)];
  const widest = magnitudeOf(marginsWithin(seen, line));
  let witnesses: readonly { test(at: number): boolean; count: number }[] | undefined;
  return {
    margins: [-widest, widest],
    limit,
    changesWithout(removed) {
      witnesses ??= [isGraded, isLowest, isHighest].map((test) => ({
        test,
        count: candidate.reduce((count, _, at) => count + Number(test(at)), 0),
      }));
      for (const { test, count } of witnesses) {
        if (count <= removed.length && removed.filter(test).length === count) return true;
      }
      return false;
    },
  };
}

function marginsWithin([low, high]: Range, line: Line): Range {
  const ends = [marginOf(line, low, high), marginOf(line, high, low)];
  return [Math.min(...ends), Math.max(...ends)];
}

function magnitudeOf([low, high]: Range): number {
  return Math.max(Math.abs(low), Math.abs(high));
}

function isBit(value: number): boolean {
  return value * (1 - value) === 0;
}
