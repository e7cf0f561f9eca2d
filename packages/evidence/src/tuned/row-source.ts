import { isSurelyWord } from '../table/cell.ts';
import { readNumber } from './number.ts';
import type { Part, Pattern } from './pattern.ts';
import { SHORT_NUMBER_VARIABLES, shortNumberOr } from './short-number.ts';
import { readBoolean } from './word.ts';

/** What the source calls. */
export const HELPERS = { readNumber, readBoolean, isSurelyWord, afterId, afterCount };

/** With more parts, numbers that are read in place take longer to compile than they save. */
const MOST_INLINED = 12;

/**
 * The loop for one pattern, written out part by part so that every comparison has its constant and
 * every branch its own history. Only numbers are put into the source, never text from the file.
 */
export function sourceOf({ parts, ending }: Pattern, marks: readonly number[]): string {
  const inline = parts.length <= MOST_INLINED;
  return `const { ${Object.keys(HELPERS)} } = helpers;
  const { view, bytes, expected: { ids, offsets, plain, caseOf, repeatOf }, columns } = course;
  ${parts.map((_, index) => `const column${index} = columns[${index}];`).join('')}
  return function rowLoop(window, syntax, slot, to, limit) {
    let rowStart = window.at | 0;
    for (; slot < to && rowStart < limit; slot = (slot + 1) | 0) {
      let at = rowStart, next = 0, ${SHORT_NUMBER_VARIABLES};
      ${parts.map((part, index) => expect(part.literal) + read(part, index, marks[index]!, inline)).join('')}
      ${expect(ending)}
      rowStart = at;
    }
    window.at = rowStart;
    return slot;
  };`;
}

/** From the front, so that a comparison fails on the window's padding before it runs past it. */
function expect(literal: string): string {
  const bytes = Buffer.from(literal);
  const width = bytes.length < 4 ? 1 : 4;
  let code = '';
  for (let next = 0; next < bytes.length; next += width) {
    const offset = Math.min(next, bytes.length - width);
    const found =
      width === 1 ? `getUint8((at + ${offset}) | 0)` : `getInt32((at + ${offset}) | 0, true)`;
    code += `if (view.${found} !== ${width === 1 ? bytes[offset] : bytes.readInt32LE(offset)}) break;`;
  }
  return `${code}at = (at + ${bytes.length}) | 0;`;
}

function read({ kind }: Part, index: number, mark: number, inline: boolean): string {
  const then = (step: string): string => `at = ${step} | 0; if (at < 0) break;`;
  const number = then(`readNumber(view, at, ${mark}, column${index}, slot)`);
  return {
    id: `next = caseOf[slot]; if (plain[next] !== 1) break; ${then('afterId(view, at, ids, offsets[next], offsets[next + 1])')}`,
    repeat: then('afterCount(view, at, repeatOf[slot])'),
    short: inline ? shortNumberOr(number, `column${index}[slot]`, mark) : number,
    number,
    boolean: then(`readBoolean(view, at, syntax.fold, column${index}, slot)`),
    word: `next = at; ${then('syntax.skip(view, at)')} if (!isSurelyWord(bytes, next, at)) break;`,
    ignored: then('syntax.skip(view, at)'),
  }[kind];
}

/** Just past this whole number, if it stands at `start` in its shortest form, and else -1. */
function afterCount(view: DataView, start: number, count: number): number {
  let at = start;
  let value = 0;
  do {
    const digit = view.getUint8(at++) - 48;
    if (digit >>> 0 > 9) return -1;
    value = value * 10 + digit;
  } while (value > 0 && value < count);
  return value === count ? at : -1;
}

/** Just past the id that lies in `ids` from `from` to `to`, if it stands at `at`, and else -1. */
function afterId(view: DataView, at: number, ids: DataView, from: number, to: number): number {
  const length = to - from;
  if (length < 8) {
    for (let offset = 0; offset < length; offset++) {
      if (ids.getUint8(from + offset) !== view.getUint8(at + offset)) return -1;
    }
    return at + length;
  }
  // As doubles, eight bytes of UTF-8 are equal only if they are the same.
  for (let offset = 0; offset < length - 8; offset += 8) {
    if (ids.getFloat64(from + offset, true) !== view.getFloat64(at + offset, true)) return -1;
  }
  return ids.getFloat64(to - 8, true) === view.getFloat64(at + length - 8, true) ? at + length : -1;
}
