import { firstMatch, fourDigits, nonDigits } from './word.ts';

/** The powers of ten that a double holds exactly. */
const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** The general case of `readNumber`: no sign, but an exponent, and up to 19 significant digits. */
export function readAnyNumber(
  view: DataView,
  start: number,
  mark: number,
  into: Float64Array,
  index: number,
): number {
  let at = start;
  let point = -1;
  // The digits are `high * 10 ** shift + low`, each part exact.
  let high = 0;
  let low = 0;
  let shift = 0;
  for (;;) {
    const word = view.getInt32(at, true) ^ 0x30303030;
    const count = digitCount(word);
    if (high < 9e11) high = high * POWERS[count]! + digitValue(word, count);
    else {
      shift += count;
      if (shift > 8) return -1;
      low = low * POWERS[count]! + digitValue(word, count);
    }
    at += count;
    if (count === 4) continue;
    if (point >= 0 || view.getUint8(at) !== mark) break;
    point = at++;
  }
  const whole = (point < 0 ? at : point) - start;
  if (whole === 0 || (whole > 1 && view.getUint8(start) === 48) || point === at - 1) return -1;
  let exponent = point < 0 ? 0 : point + 1 - at;
  if ((view.getUint8(at) | 32) === 101) {
    const sign = view.getUint8(++at);
    if (sign === 45 || sign === 43) at++;
    const word = view.getInt32(at, true) ^ 0x30303030;
    const count = digitCount(word);
    if (count === 0 || count === 4) return -1;
    exponent += sign === 45 ? 0 - digitValue(word, count) : digitValue(word, count);
    at += count;
  }
  if (exponent < -22 || exponent > (shift === 0 ? 22 : 0)) return -1;
  const power = POWERS[Math.abs(exponent)]!;
  const exact = exponent < 0 ? high / power : high * power;
  const value = shift === 0 ? exact : quotient(high, POWERS[shift]!, low, power);
  into[index] = value;
  return Number.isNaN(value) ? -1 : at;
}

/** How many digits start a word from which the character `0` has been taken. */
function digitCount(word: number): number {
  return firstMatch(nonDigits(word));
}

/** The number that the first `count` of those digits spell. */
function digitValue(word: number, count: number): number {
  // In two shifts, since one shift by 32 would do nothing.
  return fourDigits((word << (16 - 4 * count)) << (16 - 4 * count));
}

/** `(high * scale + low) / divisor`, worked in twice a double's precision. NaN if near a tie. */
function quotient(high: number, scale: number, low: number, divisor: number): number {
  const product = high * scale;
  const rest = productError(high, scale, product) + low;
  const head = product + rest;
  const tail = rest - (head - product);
  const estimate = head / divisor;
  const back = estimate * divisor;
  const correction = (head - back - productError(estimate, divisor, back) + tail) / divisor;
  const result = estimate + correction * (1 + 2 ** -30);
  return result === estimate + correction * (1 - 2 ** -30) ? result : Number.NaN;
}

/** What rounding took from `product = a * b`, exactly (Dekker, 1971). */
function productError(a: number, b: number, product: number): number {
  const aSplit = 134217729 * a;
  const bSplit = 134217729 * b;
  const aHigh = aSplit - (aSplit - a);
  const bHigh = bSplit - (bSplit - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}
