import { readAnyNumber } from './any-number.ts';
import { fourDigits, nonDigits } from './word.ts';

/**
 * Reads a number in JSON's grammar, with `mark` as its decimal mark, into `into[index]`, and
 * returns where it ends. Returns -1 for anything else, and where the nearest double is in doubt.
 * It is small enough to be inlined, and takes up to three decimals with no branch on how many.
 */
export function readNumber(
  view: DataView,
  start: number,
  mark: number,
  into: Float64Array,
  index: number,
): number {
  let at = (start + 1) | 0;
  let whole = view.getUint8(start) - 48;
  let next = view.getUint8(at);
  if (whole === 45 - 48) return readNegative(view, start, mark, into, index);
  if (whole >>> 0 > 9) return -1;
  for (; (next - 48) >>> 0 <= 9; next = view.getUint8(at)) {
    if ((whole - 1) >>> 0 > 9998) return readAnyNumber(view, start, mark, into, index);
    whole = (Math.imul(whole, 10) + next - 48) | 0;
    at = (at + 1) | 0;
  }
  if (next === mark) {
    const word = view.getInt32((at + 1) | 0, true) ^ 0x30303030;
    const kept = digitBits(word);
    if (kept === -1) at = readDecimals(view, (at + 1) | 0, whole, into, index);
    else {
      if (kept === 0) return -1;
      into[index] = ((Math.imul(whole, 10_000) + fourDigits(word & kept)) | 0) / 10_000;
      at = (at + 5 - (Math.clz32(kept) >> 3)) | 0;
    }
  } else into[index] = whole;
  if (at >= 0 && (view.getUint8(at) | 32) !== 101) return at;
  return readAnyNumber(view, start, mark, into, index);
}

function readNegative(
  view: DataView,
  start: number,
  mark: number,
  into: Float64Array,
  index: number,
): number {
  if (view.getUint8(start + 1) === 45) return -1;
  const end = readNumber(view, start + 1, mark, into, index);
  into[index] = -into[index]!;
  return end;
}

/** Selects the digits that start a word: all ones if it holds nothing else. */
function digitBits(word: number): number {
  const stops = nonDigits(word);
  return (((stops & (0 - stops)) >>> 7) - 1) | 0;
}

/** Takes from 4 to 19 decimals. `whole` is below 100,000. */
function readDecimals(
  view: DataView,
  first: number,
  whole: number,
  into: Float64Array,
  index: number,
): number {
  // The first eight decimals, and the others as a whole number of `1 / scale`.
  let high = 0;
  let low = 0;
  let scale = 1;
  let at = first;
  for (let kept = -1; kept === -1; scale *= 10_000) {
    if (scale === 1e20) return -1;
    const word = view.getInt32(at, true) ^ 0x30303030;
    kept = digitBits(word);
    if (scale < 1e8) high = (Math.imul(high, 10_000) + fourDigits(word & kept)) | 0;
    else low = low * 10_000 + fourDigits(word & kept);
    at = (at + (kept === -1 ? 4 : 4 - (Math.clz32(kept) >> 3))) | 0;
  }
  if (low === 0) {
    into[index] = (whole * 1e8 + high) / 1e8;
    return at;
  }
  // 1e-8 in two parts, the first of 26 bits, so that its product is exact.
  const head = high * 9.99999993922529e-9;
  const tail = high * 6.07747097092215e-17 + low / scale;
  const sum = whole + head;
  const lost = head - (sum - whole);
  const doubt = (Math.abs(lost) + tail) * 2 ** -50;
  const value = sum + (lost + tail + doubt);
  into[index] = value;
  return value === sum + (lost + tail - doubt) ? at : -1;
}
