import { type Loop, pass } from './pass.ts';

/** Numbers, NaN where there is none, with what is known of the others. */
export interface Scores {
  readonly values: Float64Array;
  readonly gaps: number;
  readonly min: number;
  readonly max: number;
  readonly sum: number;
  /** At least the sum of the magnitudes. */
  readonly magnitude: number;
  /** Whether all are whole numbers, which doubles add exactly. */
  readonly whole: boolean;
}

const NOTHING_SCANNED = [Infinity, -Infinity, 0];

export function profile(values: Float64Array): Scores {
  let found = pass(scan, values, values, NOTHING_SCANNED);
  // Gaps are rare, so the first pass does not look for them. They show in its sum.
  const scored = Number.isNaN(found[2]) ? withoutGaps(values) : values;
  if (scored !== values) found = pass(scan, scored, scored, NOTHING_SCANNED);
  const min = found[0]!;
  const max = found[1]!;
  const sum = found[2]!;
  const magnitude = min >= 0 ? sum : scored.reduce((total, value) => total + Math.abs(value), 0);
  return {
    values,
    gaps: values.length - scored.length,
    min,
    max,
    sum,
    magnitude,
    whole: allWhole(scored),
  };
}

/** Holds the least, the greatest and the sum. */
const scan: Loop = (values, _, from, to, held) => {
  let min = held[0]!;
  let max = held[1]!;
  let sum = held[2]!;
  const whole = to - (to % 4);
  for (let at = from; at < whole; at += 4) {
    const a = values[at]!;
    const b = values[at + 1]!;
    const c = values[at + 2]!;
    const d = values[at + 3]!;
    if (a < min || a > max || b < min || b > max || c < min || c > max || d < min || d > max) {
      min = Math.min(min, a, b, c, d);
      max = Math.max(max, a, b, c, d);
    }
    sum = sum + (a + b) + (c + d);
  }
  for (let at = whole; at < to; at++) {
    const value = values[at]!;
    if (value < min) min = value;
    if (value > max) max = value;
    // In pairs as above, so that a sum does not depend on where the loops part.
    if (at % 2 === 0) sum += at + 1 < to ? value + values[at + 1]! : value;
  }
  held[0] = min;
  held[1] = max;
  held[2] = sum;
};

function withoutGaps(values: Float64Array): Float64Array {
  const scored = new Float64Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) {
    if (!Number.isNaN(values[at])) scored[count++] = values[at]!;
  }
  return scored.subarray(0, count);
}

function allWhole(values: Float64Array): boolean {
  for (let at = 0; at < values.length; at++) {
    if (Math.floor(values[at]!) !== values[at]) return false;
  }
  return true;
}
