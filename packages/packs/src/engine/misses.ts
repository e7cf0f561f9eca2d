import { hasExactSign, type Line, meets, roundingError } from './line.ts';
import { type Loop, pass } from './pass.ts';
import type { Sample } from './sample.ts';

/** How many pairs do not meet the line on their own. */
export function countMisses(sample: Sample, line: Line): number {
  const { candidate, incumbent } = sample.profiles;
  const [after, before] =
    line.sign > 0 ? [candidate.min, incumbent.max] : [candidate.max, incumbent.min];
  if (meets(line, after, before)) return 0;

  const doubt = doubtOf(sample, line);
  if (doubt === 0 && !line.strict) return countBelow(sample, line, 0);
  const unsure = countBelow(sample, line, barAbove(doubt));
  if (doubt === 0 || unsure === 0) return unsure;
  return unsure === countBelow(sample, line, -doubt) ? unsure : missesOf(sample, line).length;
}

/** The positions that {@link countMisses} counts. */
export function missesOf(sample: Sample, line: Line): number[] {
  const { candidate, incumbent } = sample;
  const { sign, slope, offset } = line;
  const doubt = doubtOf(sample, line);
  const misses: number[] = [];
  for (let position = 0; position < candidate.length; position++) {
    const margin = sign * (candidate[position]! - slope * incumbent[position]! - offset);
    if (margin > doubt) continue;
    if (margin < -doubt || !meets(line, candidate[position]!, incumbent[position]!))
      misses.push(position);
  }
  return misses;
}

/** How many pairs are on the wrong side of the line by more than a rounding error. */
export function countClearMisses(sample: Sample, line: Line): number {
  return countBelow(sample, line, -doubtOf(sample, line));
}

/** How far from zero a margin must be for its sign to be sure. */
function doubtOf({ profiles: { candidate, incumbent } }: Sample, line: Line): number {
  const largest = Math.max(-candidate.min, candidate.max, -incumbent.min, incumbent.max);
  const magnitude = (1 + line.slope) * largest + Math.abs(line.offset);
  const isWhole =
    candidate.whole && incumbent.whole && [line.slope, line.offset].every(Number.isInteger);
  return hasExactSign(line) || (isWhole && magnitude < 2 ** 52)
    ? 0
    : roundingError(line, 1, magnitude);
}

/** Every margin that is not above `doubt` is below this. For no doubt, no other margin is. */
function barAbove(doubt: number): number {
  return 2 * doubt + Number.MIN_VALUE;
}

function countBelow({ candidate, incumbent }: Sample, line: Line, bar: number): number {
  const { sign, slope, offset } = line;
  return pass(addBelow, candidate, incumbent, [0, sign, slope, offset, bar])[0]!;
}

/** Added rather than branched on, since the sign of noise cannot be predicted. */
const addBelow: Loop = (candidate, incumbent, from, to, held) => {
  const sign = held[1]!;
  const slope = held[2]!;
  const offset = held[3]!;
  const bar = held[4]!;
  const odd = (to - from) % 2;
  let count = odd & +(sign * (candidate[from]! - slope * incumbent[from]! - offset) < bar);
  for (let at = from + odd; at < to; at += 2) {
    const first = sign * (candidate[at]! - slope * incumbent[at]! - offset);
    const second = sign * (candidate[at + 1]! - slope * incumbent[at + 1]! - offset);
    count = (count + +(first < bar) + +(second < bar)) | 0;
  }
  held[0]! += count;
};
