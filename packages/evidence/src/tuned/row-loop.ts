import { compileFunction } from 'node:vm';
import type { Window } from '../input/window.ts';
import { isSurelyWord } from '../table/cell.ts';
import { readNumber } from './number.ts';
import type { Part, Pattern, Syntax } from './pattern.ts';
import { readBoolean } from './word.ts';

/** The ids and repeats that the rows should have, and where their numbers go. */
export interface Course {
  readonly syntax: Syntax;
  readonly ids: DataView;
  readonly offsets: Uint32Array;
  readonly plain: Uint8Array;
  readonly caseOf: Uint32Array;
  readonly repeatOf: Uint32Array;
  /** One for each part, of which those for numbers are real. */
  readonly columns: readonly Float64Array[];
  /** For each part that is a number, its decimal mark. */
  readonly marks: Int32Array;
}

/** Reads the rows of some slots, and returns the first slot whose row is not as expected. */
export type RowLoop = (window: Window, course: Course, from: number, to: number) => number;

const HELPERS = { readNumber, readBoolean, isSurelyWord, afterId, afterCount };
const LOOPS_KEPT = 64;
/** With more parts, numbers that are read in place take longer to compile than they save. */
const MOST_INLINED = 12;
const compiled = new Map<string, RowLoop>();

/**
 * The loop for one pattern, written out part by part so that every comparison has its constant and
 * every branch its own history. That reads a fifth faster than walking the parts. Only numbers are
 * put into the source, never text from the file.
 */
export function rowLoopFor(pattern: Pattern): RowLoop {
  const key = `${pattern.parts.map(({ literal, kind }) => `${literal}\0${kind}\0`).join('')}${pattern.ending}`;
  if (!compiled.has(key)) {
    if (compiled.size === LOOPS_KEPT) compiled.clear();
    const make = compileFunction(sourceOf(pattern), Object.keys(HELPERS));
    compiled.set(key, make(...Object.values(HELPERS)));
  }
  return compiled.get(key)!;
}

function sourceOf({ parts, ending }: Pattern): string {
  return `return (window, course, slot, to) => {
    const { view, bytes } = window;
    const { syntax, ids, offsets, plain, caseOf, repeatOf, columns, marks } = course;
    ${parts.map((_, index) => `const column${index} = columns[${index}], mark${index} = marks[${index}];`).join('')}
    let rowStart = window.at | 0;
    for (let longest = 0; slot < to; slot++, longest = 9) {
      let at = rowStart, end = 0, digits = 0, next = 0, scale = 0;
      ${parts.map((part, index) => expect(part.literal) + read(part, index, parts.length <= MOST_INLINED)).join('')}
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

function read({ kind }: Part, index: number, inline: boolean): string {
  const number = `at = readNumber(view, at, mark${index}, column${index}, slot) | 0;`;
  const step = {
    id: 'next = caseOf[slot]; if (plain[next] !== 1) break; at = afterId(view, at, ids, offsets[next], offsets[next + 1]) | 0;',
    repeat: 'at = afterCount(view, at, repeatOf[slot]) | 0;',
    short: inline ? shortNumberOr(number, index) : number,
    number,
    boolean: `at = readBoolean(view, at, syntax.fold, column${index}, slot) | 0;`,
    word: 'next = at; at = syntax.skip(view, at) | 0; if (!isSurelyWord(bytes, next, at)) break;',
    ignored: 'at = syntax.skip(view, at) | 0;',
  }[kind];
  return `${step} if (at < 0) break;`;
}

/**
 * Reads up to nine characters, with no sign or leading zero, in place: a call costs a quarter more.
 * A loop's first row makes the call anyway, since one that has never run would undo optimised code.
 */
function shortNumberOr(otherwise: string, index: number): string {
  const moreDigits = (each: string): string =>
    `while ((next = view.getUint8((end = (end + 1) | 0)) - 48) >>> 0 <= 9) { digits = (Math.imul(digits, 10) + next) | 0; ${each} }`;
  return `done: {
    short: {
      end = at; scale = 1; digits = view.getUint8(at) - 48;
      if (digits >>> 0 > 9 || (view.getUint16(at, true) & 0xf0ff) === 0x3030) break short;
      ${moreDigits('')}
      if (next + 48 === mark${index}) {
        ${moreDigits('scale = Math.imul(scale, 10);')}
        if (scale === 1) break short;
      }
      if (((end - at) | 0) > longest) break short;
      column${index}[slot] = digits / scale;
      at = end;
      break done;
    }
    ${otherwise}
  }`;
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
