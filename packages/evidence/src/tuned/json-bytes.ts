import { stringRest } from './json-string.ts';

// Each function returns where a valid piece of JSON ends, or -1. A zero byte stops them all.

const DEEPEST = 64;

/** Skips any value. Line ends within it are added to `lines[0]`. */
export function skipValue(view: DataView, start: number, lines: Int32Array, depth: number): number {
  const first = view.getUint8(start);
  if (first === 34) return stringRest(view, start + 1);
  if ((first | 32) === 123) return depth < DEEPEST ? skipNested(view, start, lines, depth + 1) : -1;
  const word = view.getInt32(start, true);
  if (word === 0x65757274 || word === 0x6c6c756e) return start + 4;
  if (word === 0x736c6166) return view.getUint8(start + 4) === 101 ? start + 5 : -1;
  return (word & 0xffffff) === 0x4e614e ? start + 3 : skipNumber(view, start);
}

function skipNested(view: DataView, open: number, lines: Int32Array, depth: number): number {
  const closer = view.getUint8(open) + 2;
  let at = skipSpace(view, open + 1, lines);
  if (view.getUint8(at) === closer) return at + 1;
  for (;;) {
    if (closer === 125) {
      at = view.getUint8(at) === 34 ? stringRest(view, at + 1) : -1;
      if (at < 0) return -1;
      at = skipSpace(view, at, lines);
      if (view.getUint8(at) !== 58) return -1;
      at = skipSpace(view, at + 1, lines);
    }
    at = skipValue(view, at, lines, depth);
    if (at < 0) return -1;
    at = skipSpace(view, at, lines);
    if (view.getUint8(at) !== 44) return view.getUint8(at) === closer ? at + 1 : -1;
    at = skipSpace(view, at + 1, lines);
  }
}

function skipNumber(view: DataView, start: number): number {
  let at = view.getUint8(start) === 45 ? start + 1 : start;
  at = view.getUint8(at) === 48 ? at + 1 : skipDigits(view, at);
  if (at >= 0 && view.getUint8(at) === 46) at = skipDigits(view, at + 1);
  if (at < 0 || (view.getUint8(at) | 32) !== 101) return at;
  const sign = view.getUint8(at + 1);
  return skipDigits(view, sign === 43 || sign === 45 ? at + 2 : at + 1);
}

function skipDigits(view: DataView, start: number): number {
  let at = start;
  while ((view.getUint8(at) - 48) >>> 0 <= 9) at++;
  return at > start ? at : -1;
}

function skipSpace(view: DataView, start: number, lines: Int32Array): number {
  for (let at = start; ; at++) {
    const byte = view.getUint8(at);
    if (byte === 10) lines[0]!++;
    else if (byte !== 32 && byte !== 13 && byte !== 9) return at;
  }
}
