import { mix } from './hash-index.ts';

// Most ids have 8 to 16 bytes, which these take with no turn of a loop.

/** Whether two stretches of UTF-8 are the same. It stops within eight bytes of a difference. */
export function isSame(
  a: DataView,
  aAt: number,
  b: DataView,
  bAt: number,
  length: number,
): boolean {
  if (length < 8) return isSameShort(a, aAt, b, bAt, length);
  // As doubles, eight bytes of UTF-8 are equal only if they are the same.
  if (a.getFloat64(aAt, true) !== b.getFloat64(bAt, true)) return false;
  const last = length - 8;
  for (let at = 8; at < last; at += 8)
    if (a.getFloat64(aAt + at, true) !== b.getFloat64(bAt + at, true)) return false;
  return a.getFloat64(aAt + last, true) === b.getFloat64(bAt + last, true);
}

function isSameShort(a: DataView, aAt: number, b: DataView, bAt: number, length: number): boolean {
  let at = length >= 4 && a.getInt32(aAt, true) === b.getInt32(bAt, true) ? 4 : 0;
  while (at < length && a.getUint8(aAt + at) === b.getUint8(bAt + at)) at++;
  return at === length;
}

export function hashBytes(view: DataView, start: number, end: number): number {
  let hash = end - start;
  if (hash < 8) {
    for (let at = start; at < end; at++) hash = mix(hash, view.getUint8(at));
    return mix(hash, 0);
  }
  hash = mixEight(hash, view, start);
  for (let at = start + 8; at < end - 8; at += 8) hash = mixEight(hash, view, at);
  return mix(mixEight(hash, view, end - 8), 0);
}

function mixEight(hash: number, view: DataView, at: number): number {
  return mix(mix(hash, view.getInt32(at, true)), view.getInt32(at + 4, true));
}
