// The source of `nonDigits` and `fourDigits`, since V8 inlines only so many calls.
const wordAt = (at: string): string =>
  `word = view.getInt32(${at}, true) ^ 0x30303030;
   stops = ((word + 0x76767676) | 0 | word) & 0x80808080;`;
const numberOf = (word: string): string =>
  `(Math.imul((Math.imul(${word}, 2561) >>> 8) & 0x00ff00ff, 6553601) >>> 16)`;

/** Cuts `word` down to the digits that start it, given that it is not all digits. */
const lastDigits = `
  if (stops & 0x8000) { word &= 0xff; at = (end + 2) | 0; }
  else if (stops & 0x800000) { word &= 0xffff; at = (end + 3) | 0; }
  else { word &= 0xffffff; at = (end + 4) | 0; }`;

/** The variables that {@link shortNumberOr} uses, besides `view`, `at` and `end`. */
export const SHORT_NUMBER_VARIABLES = 'digits = 0, word = 0, stops = 0';

/**
 * Source that reads up to four digits and seven decimals, with no sign, into `target`, and runs
 * `otherwise` for anything else. It branches on the number of decimals where it could calculate
 * it, since a column mostly keeps to one, and the processor then need not wait to learn it.
 */
export function shortNumberOr(otherwise: string, target: string, mark: number): string {
  return `done: {
    short: {
      digits = (view.getUint16(at, true) - ${(mark << 8) | 48}) | 0;
      end = (at + 1) | 0;
      if (digits >>> 0 > 9) {
        ${wordAt('at')}
        if ((stops & 0x80) !== 0 || (word & 0xf0ff) === 0) break short;
        stops = Math.clz32(((stops & (0 - stops)) >>> 7) - 1);
        digits = ${numberOf('word << stops')};
        end = (at + 4 - (stops >> 3)) | 0;
        word = view.getUint8(end);
        if (word !== ${mark}) {
          if ((word - 48) >>> 0 <= 9) break short;
          ${target} = digits;
          at = end;
          break done;
        }
      }
      ${wordAt('(end + 1) | 0')}
      if (stops & 0x80) break short;
      if (stops !== 0) {
        ${lastDigits}
        ${target} = ((Math.imul(digits, 1e4) + ${numberOf('word')}) | 0) / 1e4;
        break done;
      }
      digits = (Math.imul(digits, 1e4) + ${numberOf('word')}) | 0;
      end = (end + 4) | 0;
      ${wordAt('(end + 1) | 0')}
      if (stops === 0) break short;
      if (stops & 0x80) { word = 0; at = (end + 1) | 0; } else ${lastDigits}
      ${target} = (digits * 1e4 + ${numberOf('word')}) / 1e8;
      break done;
    }
    ${otherwise}
  }`;
}
