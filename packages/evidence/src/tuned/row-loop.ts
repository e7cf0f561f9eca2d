import { compileFunction } from 'node:vm';
import type { Window } from '../input/window.ts';
import type { Expected } from './expected.ts';
import type { Pattern, Syntax } from './pattern.ts';
import { HELPERS, sourceOf } from './row-source.ts';

/** Where the rows lie, what they should be, and where their numbers go. */
export interface Course extends Pick<Window, 'view' | 'bytes'> {
  readonly expected: Expected;
  /** One for each part that is a number. */
  readonly columns: readonly (Float64Array | undefined)[];
}

/** Reads the rows of some slots, and returns the first slot whose row is not as expected. */
export type RowLoop = (window: Window, syntax: Syntax, from: number, to: number) => number;

/** It leaves the rows that start at `limit` or later. */
type RawLoop = (...args: [...Parameters<RowLoop>, limit: number]) => number;

/** The code for one pattern. */
interface Compiled {
  make(helpers: typeof HELPERS, course: Course): RawLoop;
  readonly latest: WeakMap<Expected, { readonly course: Course; readonly loop: RowLoop }>;
  calls: number;
}

const PATTERNS_KEPT = 64;
const compiled = new Map<string, Compiled>();

/**
 * `marks` has the decimal mark of each part that is a number. The candidates of a sweep mostly have
 * one pattern and one course, and so get the very same loop. V8 then compiles the course into it.
 */
export function rowLoopFor(pattern: Pattern, marks: readonly number[], course: Course): RowLoop {
  const code = codeFor(pattern, marks);
  const last = code.latest.get(course.expected);
  const isSame =
    last?.course.view === course.view &&
    last.course.columns.every((column, index) => column === course.columns[index]);
  if (isSame) return last.loop;
  const loop = paced(code, code.make(HELPERS, course));
  code.latest.set(course.expected, { course, loop });
  return loop;
}

function codeFor(pattern: Pattern, marks: readonly number[]): Compiled {
  const key = `${marks}\0${pattern.key}`;
  let code = compiled.get(key);
  if (code) return code;
  if (compiled.size === PATTERNS_KEPT) compiled.clear();
  const make = compileFunction(sourceOf(pattern, marks), ['helpers', 'course']) as Compiled['make'];
  code = { make, latest: new WeakMap(), calls: 0 };
  compiled.set(key, code);
  return code;
}

const EARLY_CALLS = 8192;

/** Early calls are short, or V8 would compile the loop twice: for later calls, and while it runs. */
function paced(code: Compiled, loop: RawLoop): RowLoop {
  return (window, syntax, from, to) => {
    // A number that is cut short would take a path that never ran, which undoes optimised code.
    const limit = window.lastLineEnd(syntax.newline);
    let slot = from;
    for (let stop = from; slot === stop && slot < to; code.calls++) {
      stop = Math.min(to, slot + (code.calls < EARLY_CALLS ? 16 : 1024));
      slot = loop(window, syntax, slot, stop, limit);
    }
    return slot;
  };
}
