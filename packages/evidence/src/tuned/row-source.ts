import { isSame } from '../columns/bytes.ts';
import { viewOf } from '../columns/grow.ts';
import { isSurelyWord } from '../table/cell.ts';
import { readCount } from './count.ts';
import { readNumber } from './number.ts';
import type { Part, Pattern } from './pattern.ts';
import { scratch } from './scratch.ts';
import { SHORT_NUMBER_VARIABLES, shortNumberOr } from './short-number.ts';
import { readBoolean } from './word.ts';

/** Where the next row starts. Code that touched the window would be thrown away along with it. */
export const cursor = new Int32Array(1);

/** What the source uses. */
export const HELPERS = {
  readNumber,
  readBoolean,
  isSurelyWord,
  isSame,
  readCount,
  scratch,
  cursor,
};

/** With more parts, numbers that are read in place take longer to compile than they save. */
const MOST_INLINED = 12;

/**
 * The loop for one pattern, written out part by part so that every comparison has its constant and
 * every branch its own history. Only numbers are put into the source, never text from the file.
 */
export function sourceOf(pattern: Pattern, marks: readonly number[], follows: boolean): string {
  const { parts, ending } = pattern;
  const keys = follows ? CONFIRMING : gathering(pattern.idStyle === 'quoted');
  const steps = parts.map(({ literal, kind }, index) => {
    const isKey = kind === 'id' || kind === 'repeat';
    const inline = parts.length <= MOST_INLINED;
    return (
      expect(literal) + (isKey ? keys[kind] : read(kind, `column${index}`, marks[index]!, inline))
    );
  });
  return `const { ${Object.keys(HELPERS)} } = helpers;
  const { view, bytes } = memory;
  ${keys.constants}
  ${parts.map((_, index) => `const column${index} = course.columns[${index}];`).join('')}
  return function rowLoop(syntax, slot, to, limit) {
    let rowStart = cursor[0];
    for (; slot < to && rowStart < limit; slot = (slot + 1) | 0) {
      let at = rowStart, next = 0, end = 0, ${SHORT_NUMBER_VARIABLES};
      ${steps.join('')}
      ${expect(ending)}
      rowStart = at;
    }
    cursor[0] = rowStart;
    return slot;
  };`;
}

function advance(call: string): string {
  return `at = ${call} | 0; if (at < 0) break;`;
}

/** The source for a row's id and repeat. */
type Keys = Readonly<Record<'constants' | 'id' | 'repeat', string>>;

const CONFIRMING: Keys = {
  constants:
    'const { ids, offsets, plain, caseOf, repeatOf } = course.expected, { repeats } = scratch;',
  id: `next = caseOf[slot]; if (plain[next] !== 1) break;
    end = offsets[next] | 0; next = (offsets[next + 1] - end) | 0;
    if (!isSame(ids, end, view, at, next)) break;
    at = (at + next) | 0;`,
  repeat: `${advance('readCount(view, at, repeats, 0)')} if (repeats[0] !== repeatOf[slot]) break;`,
};

function gathering(isQuoted: boolean): Keys {
  return {
    constants: 'const { ids, repeats } = scratch;',
    id: `ids[2 * slot] = at; ${advance(`syntax.plainId(view, at, ${isQuoted})`)} ids[2 * slot + 1] = at;`,
    repeat: advance('readCount(view, at, repeats, slot)'),
  };
}

/**
 * Doubles are equal just when their bytes are, except for zeros and NaN. A literal is neither: it
 * holds no zero byte, and NaN needs a byte of F0 or more before 7F or FF, which is not UTF-8.
 */
const READS = [
  [8, 'getFloat64'],
  [4, 'getInt32'],
  [1, 'getUint8'],
] as const;

/** From the front, so that a comparison fails on the window's padding before it runs past it. */
function expect(literal: string): string {
  const bytes = Buffer.from(literal);
  const view = viewOf(bytes);
  let code = '';
  for (let done = 0; done < bytes.length; ) {
    const wanted = Math.min(bytes.length, bytes.length - done > 4 ? 8 : 4);
    const [width, get] = READS.find(([size]) => size <= wanted)!;
    const offset = Math.min(done, bytes.length - width);
    code += `if (view.${get}((at + ${offset}) | 0, true) !== ${view[get](offset, true)}) break;`;
    done += width;
  }
  return `${code}at = (at + ${bytes.length}) | 0;`;
}

function read(
  kind: Exclude<Part['kind'], 'id' | 'repeat'>,
  column: string,
  mark: number,
  inline: boolean,
): string {
  const number = advance(`readNumber(view, at, ${mark}, ${column}, slot)`);
  const skip = advance('syntax.skip(view, at)');
  return {
    short: inline ? shortNumberOr(number, `${column}[slot]`, mark) : number,
    number,
    boolean: advance(`readBoolean(view, at, syntax.fold, ${column}, slot)`),
    word: `next = at; ${skip} if (!isSurelyWord(bytes, next, at)) break;`,
    ignored: skip,
  }[kind];
}
