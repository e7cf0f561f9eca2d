import { LIMITS } from '../limits.ts';

/** Reads a repeat in its shortest form into `into[index]`, and returns its end, or -1. */
export function readCount(view: DataView, start: number, into: Int32Array, index: number): number {
  let value = view.getUint8(start) - 48;
  if (value >>> 0 > 9) return -1;
  let at = start + 1;
  for (; value > 0 && (view.getUint8(at) - 48) >>> 0 <= 9; at++) {
    value = value * 10 + view.getUint8(at) - 48;
    if (value > LIMITS.repeat) return -1;
  }
  into[index] = value;
  return at;
}
