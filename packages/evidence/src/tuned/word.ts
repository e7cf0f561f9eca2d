// Tests on four bytes at once, read as a little-endian word. Each sets the top bit of the first
// byte that matches; bits above that one mean nothing. The scanners spell bytes as literals
// because a bundler turns named constants into variables, which the compiler must load and check.

export function repeated(byte: number): number {
  return Math.imul(byte, 0x01010101);
}

/** `limits` is a {@link repeated} byte of at most 128. */
export function below(word: number, limits: number): number {
  return (word - limits) & ~word & 0x80808080;
}

/** Which byte matched first, from 0 to 3, or 4 if none did. */
export function firstMatch(matches: number): number {
  return (32 - Math.clz32(~matches & (matches - 1))) >> 3;
}

/** For a word from which the character `0` has been taken, so that each digit is its value. */
export function nonDigits(word: number): number {
  return ((word + 0x76767676) | 0 | word) & 0x80808080;
}

/** The number that such a word spells, if it is all digits. */
export function fourDigits(word: number): number {
  return Math.imul((Math.imul(word, 2561) >>> 8) & 0x00ff00ff, 6553601) >>> 16;
}

/** Reads `true` or `false` as 1 or 0 and returns its end, or -1. `fold` of 0x20202020 allows capitals. */
export function readBoolean(
  view: DataView,
  at: number,
  fold: number,
  into: Float64Array,
  index: number,
): number {
  const word = view.getInt32(at, true) | fold;
  // No branch on which of the two it is, since that cannot be predicted: `t` has bit 4 and `f` not.
  const isFalse = (~word >> 4) & 1;
  const wrong =
    (word ^ (0x65757274 + Math.imul(isFalse, 0x736c6166 - 0x65757274))) |
    Math.imul(isFalse, (view.getUint8(at + 4) | (fold & 32)) ^ 101);
  if (wrong !== 0) return -1;
  into[index] = isFalse ^ 1;
  return at + 4 + isFalse;
}
