/**
 * A loop over some positions of two columns. What it needs and what it has found so far are in
 * `held`. Each takes several positions a turn, since a loop's own checks cost more than its work.
 */
export type Loop = (
  first: Float64Array,
  second: Float64Array,
  from: number,
  to: number,
  held: Float64Array,
) => void;

/**
 * Over more positions at once, V8 would compile a loop twice: for later calls, and while it runs.
 * It might then keep the second, and abandon it at the end of every call.
 */
export const BLOCK = 512;

const held = new Float64Array(8);

/** Runs a loop over whole columns. What it returns starts as `start`, and lasts until the next pass. */
export function pass(
  loop: Loop,
  first: Float64Array,
  second: Float64Array,
  start: readonly number[],
): Float64Array {
  for (let at = 0; at < start.length; at++) held[at] = start[at]!;
  for (let from = 0; from < first.length; from += BLOCK)
    loop(first, second, from, Math.min(from + BLOCK, first.length), held);
  return held;
}
