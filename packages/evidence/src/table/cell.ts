const NUMBER = /^[+-]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?$/;
/** Thousands are set off in one way throughout, and any decimals in another. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$/;
const PLAIN = /^-?\d{1,20}(?:\.\d{1,30})?$/;
const CURRENCY = /^([+-]?)[$€£]\s?|\s?[$€£]$/;
const LONGEST_NUMBER = 400;

const WORDS = new Map<string, number>([
  ['true', 1],
  ['false', 0],
  ...['', 'nan', '-nan', 'na', 'n/a', '#n/a', '<na>', 'null', 'none'].map(
    (word) => [word, Number.NaN] as const,
  ),
  ...['inf', '+inf', 'infinity', '+infinity'].map((word) => [word, Infinity] as const),
  ...['-inf', '-infinity'].map((word) => [word, -Infinity] as const),
]);

/** A cell's number, and what its spelling shows. */
export interface Reading {
  readonly value: number;
  /** The decimal mark that it has, or that its thousands separator implies. */
  readonly mark?: '.' | ',';
  /** Whether the mark, as in `1,234`, could as well set off thousands. */
  readonly doubtful?: boolean;
  readonly percent?: boolean;
}

/**
 * A table cell as a number: 1 or 0 for a boolean, NaN where it is unscored (blank, `NA`, `null`),
 * and undefined for any other text. A lone comma is a decimal mark.
 */
export function cellNumber(cell: string): number | undefined {
  return readCell(cell)?.value;
}

export function readCell(cell: string): Reading | undefined {
  if (PLAIN.test(cell)) return readDigits(cell, '');
  const trimmed = cell.trim();
  if (trimmed.length > LONGEST_NUMBER) return undefined;
  const text = trimmed.replace(/[\u2212\uff01-\uff5e]/g, toAscii).toLowerCase();
  if (WORDS.has(text)) return { value: WORDS.get(text)! };
  if (!text.endsWith('%')) return readDigits(text.replace(CURRENCY, '$1'), '');
  const reading = readDigits(text.slice(0, -1).trimEnd(), 'e-2');
  return reading && { ...reading, percent: true };
}

/** Scaling by an `exponent` in the text keeps 14.3% the double nearest to 0.143. */
function readDigits(text: string, exponent: string): Reading | undefined {
  if (NUMBER.test(text) && !text.endsWith(',')) {
    const value = Number(text.replace(',', '.') + exponent);
    const mark = /[.,]/.exec(text)?.[0] as Reading['mark'];
    return Number.isNaN(value)
      ? undefined
      : { value, mark, doubtful: !exponent && GROUPED.test(text) };
  }
  const [, whole, separator, mark, decimals = ''] = GROUPED.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const implied = separator === '.' ? ',' : separator === ',' ? '.' : undefined;
  const value = Number(`${whole.replaceAll(separator!, '')}.${decimals}${exponent}`);
  return { value, mark: (mark as Reading['mark']) ?? implied };
}

/** For the minus sign and the full-width forms. */
function toAscii(character: string): string {
  return character === '\u2212' ? '-' : character.normalize('NFKC');
}

/** A cell without its padding, and with the same line ends on every system. */
export function tidy(cell: string): string {
  return cell.trim().replaceAll('\r\n', '\n');
}

/** For each byte, whether no text that {@link readCell} reads can hold it. */
const FOREIGN = new Uint8Array(128).fill(1);
const LETTERS = [...WORDS.keys()].join('');
for (const byte of Buffer.from(`\t\n\v\f\r 0123456789.,'$%"\\${LETTERS}${LETTERS.toUpperCase()}`))
  FOREIGN[byte] = 0;

/** True only if {@link readCell} would find a word in this CSV or JSON token. */
export function isSurelyWord(bytes: Uint8Array, start: number, end: number): boolean {
  let letters = 0;
  let afterDigit = false;
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!;
    // An escape may spell anything, and these lead bytes may start white space, a sign or a digit.
    if (byte === 92) at += bytes[at + 1] === 117 ? 5 : 1;
    else if (byte >= 0x80) {
      const isWide = byte === 0xe1 || byte === 0xe2 || byte === 0xef;
      if (byte === 0xc2) at += 1;
      else if (isWide || (byte === 0xe3 && bytes[at + 1] === 0x80)) at += 2;
      else return true;
    } else if (FOREIGN[byte] === 1 || (byte > 64 && ++letters > 'infinity'.length)) return true;
    // A sign within digits, as in a date.
    else if (byte === 45 && afterDigit) return true;
    afterDigit = byte >= 48 && byte <= 57;
  }
  return false;
}
