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
    const word = wordAt(view, at + 1);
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
  const second = wordAt(view, first + 4);
  const inSecond = digitBits(second);
  // The first eight decimals.
  const high =
    (Math.imul(fourDigits(wordAt(view, first)), 1e4) + fourDigits(second & inSecond)) | 0;
  if (inSecond !== -1) {
    into[index] = (whole * 1e8 + high) / 1e8;
    return (first + 8 - (Math.clz32(inSecond) >> 3)) | 0;
  }
  // With no branch on the length, which varies. Nothing counts after a word that is not all digits.
  const third = wordAt(view, first + 8);
  const fourth = wordAt(view, first + 12);
  const fifth = wordAt(view, first + 16);
  const inThird = digitBits(third);
  const inFourth = digitBits(fourth) & (inThird >> 31);
  const inFifth = digitBits(fifth) & (inFourth >> 31);
  if (inFifth === -1) return -1;
  const middle = (Math.imul(fourDigits(third & inThird), 1e4) + fourDigits(fourth & inFourth)) | 0;
  const unused = Math.clz32(inThird) + Math.clz32(inFourth) + Math.clz32(inFifth);
  // 1e-8 in two parts, the first of 26 bits, so that its product is exact.
  const head = high * 9.99999993922529e-9;
  const tail = high * 6.07747097092215e-17 + (middle * 1e4 + fourDigits(fifth & inFifth)) / 1e20;
  const sum = whole + head;
  const lost = head - (sum - whole);
  const doubt = (Math.abs(lost) + tail) * 2 ** -50;
  const value = sum + (lost + tail + doubt);
  into[index] = value;
  return value === sum + (lost + tail - doubt) ? (first + 20 - (unused >> 3)) | 0 : -1;
}

/** With the character `0` taken from each byte, so that a digit is its value. */
function wordAt(view: DataView, at: number): number {
  return view.getInt32(at | 0, true) ^ 0x30303030;
}
