import { compileFunction } from 'node:vm';
import type { Window } from '../input/window.ts';
import type { Expected } from './expected.ts';
import type { Pattern, Syntax } from './pattern.ts';
import { cursor, HELPERS, sourceOf } from './row-source.ts';

/** What the rows should be, and where their numbers go. */
export interface Course {
  /** Without it, any id and repeat will do, and they go to the scratch memory. */
  readonly expected: Expected | undefined;
  /** One for each part that is a number. */
  readonly columns: readonly (Float64Array | undefined)[];
}

/** Reads the rows of some slots, and returns the first slot whose row does not fit. */
export type RowLoop = (window: Window, syntax: Syntax, from: number, to: number) => number;

/** It leaves the rows that start at `limit` or later. */
type RawLoop = (syntax: Syntax, from: number, to: number, limit: number) => number;

/** The code for one pattern. */
interface Compiled {
  make(helpers: typeof HELPERS, window: Window, course: Course): RawLoop;
  readonly latest: WeakMap<object, Course & { readonly view: DataView; readonly loop: RowLoop }>;
  calls: number;
}

const PATTERNS_KEPT = 64;
const compiled = new Map<string, Compiled>();

/**
 * `marks` has the decimal mark of each part that is a number. The candidates of a sweep mostly have
 * one pattern and one course, and so get the very same loop. V8 then compiles the course into it.
 */
export function rowLoopFor(
  window: Window,
  pattern: Pattern,
  marks: readonly number[],
  course: Course,
): RowLoop {
  const { view } = window;
  const code = codeFor(pattern, marks, course.expected !== undefined);
  const last = code.latest.get(course.expected ?? view);
  if (last?.view === view && last.columns.every((column, at) => column === course.columns[at]))
    return last.loop;
  const loop = paced(code, code.make(HELPERS, window, course));
  code.latest.set(course.expected ?? view, { ...course, view, loop });
  return loop;
}

function codeFor(pattern: Pattern, marks: readonly number[], follows: boolean): Compiled {
  const key = `${follows} ${marks}\0${pattern.key}`;
  let code = compiled.get(key);
  if (code) return code;
  if (compiled.size === PATTERNS_KEPT) compiled.clear();
  const make = compileFunction(sourceOf(pattern, marks, follows), ['helpers', 'memory', 'course']);
  code = { make: make as Compiled['make'], latest: new WeakMap(), calls: 0 };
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
    cursor[0] = window.at;
    for (let stop = from; slot === stop && slot < to; code.calls++) {
      stop = Math.min(to, slot + (code.calls < EARLY_CALLS ? 16 : 1024));
      slot = loop(syntax, slot, stop, limit);
    }
    window.at = cursor[0];
    return slot;
  };
}
