import type { Window } from '../input/window.ts';
import { type Span, tokenValue } from '../rows/json-row.ts';
import type { RowWriter } from '../rows/row-writer.ts';
import { Batch } from './batch.ts';
import { Follower } from './follower.ts';
import { skipValue } from './json-bytes.ts';
import { JsonShapes } from './json-shapes.ts';
import type { Step } from './json-step.ts';
import { plainEnd, stringRest } from './json-string.ts';
import { readNumber } from './number.ts';
import type { Syntax } from './pattern.ts';
import { ABSENT, scratch, TOKEN } from './scratch.ts';
import { isVisible } from './visible.ts';
import { readBoolean } from './word.ts';

const nestedLines = new Int32Array(1);

const SYNTAX: Syntax = {
  bareIds: 'number',
  newline: '\n',
  decimalCommas: false,
  fold: 0,
  skip(view, start) {
    nestedLines[0] = 0;
    const end = skipValue(view, start, nestedLines, 0);
    return nestedLines[0] === 0 ? end : -1;
  },
  plainId(view, start, isQuoted) {
    if (!isQuoted) return (view.getUint8(start) - 48) >>> 0 <= 9 ? this.skip(view, start) : -1;
    const end = plainEnd(view, start);
    return end > start && isVisible(view, start) ? end : -1;
  },
};

/** Reads JSON rows of known shapes straight from their bytes, and stops at any other. */
export class JsonScanner {
  private readonly batch: Batch;
  private readonly follower: Follower;
  private readonly shapes: JsonShapes;
  private readonly keyed: boolean;

  constructor(writer: RowWriter, keyed: boolean) {
    this.batch = new Batch(writer, 'json', false);
    this.follower = new Follower(writer, SYNTAX);
    this.shapes = new JsonShapes(this.batch);
    this.keyed = keyed;
  }

  learn(gap: string, text: string, fields: readonly Span[]): void {
    if (!this.shapes.learn(gap, text, fields) || !this.follower.isLearning) return;
    const examples = fields.map(({ name, role, start, end }) => {
      const value = tokenValue(text.slice(start, end));
      return { name, role, value, start: gap.length + start, end: gap.length + end };
    });
    this.follower.learn(gap + text, examples);
  }

  /** The window must stand just after a row, and will again. */
  take(window: Window): void {
    if (this.batch.lanes.length === 0) return;
    this.batch.take(window, this.follower, (room) => this.split(window, room));
  }

  private split(window: Window, room: number): number {
    const { view, end } = window;
    const { cells, lines } = scratch;
    const width = this.batch.lanes.length;
    const caseLane = this.batch.caseLane!.index;
    const { marks } = this.batch;
    const { start } = this.shapes;
    cells.fill(ABSENT, 0, room * width);
    for (let row = 0, first = 0; row < room; row++, first += width) {
      let { at } = window;
      let lineEnds = 0;
      nestedLines[0] = 0;
      for (let step = start; ; ) {
        const before = step;
        step = step.next;
        if (!step.matches(view, at, end)) {
          const found = before.choices.find(view, at, end);
          if (!found) return row;
          step = found;
          before.next = found;
        }
        at += step.length;
        lineEnds += step.lineEnds;
        const { lane } = step;
        if (lane === undefined) break;
        const cell = first + lane.index;
        if (cells[cell] !== Infinity) return row;
        const from = at;
        const mark = marks[lane.index]!;
        if (mark !== 0) {
          at =
            view.getUint8(from) < 58
              ? readNumber(view, from, mark, cells, cell)
              : readBoolean(view, from, 0, cells, cell);
          // A number that stops at a point is one whose decimal mark the lane has yet to learn.
          if (at >= 0 && (mark === 46 || view.getUint8(at) !== 46)) continue;
        }
        at = this.token(view, from, cell, step);
        if (at < 0) return row;
      }
      if (cells[first + caseLane] === Infinity) return row;
      lines[row] = window.line + start.next.leadingLineEnds;
      window.at = at;
      window.line += lineEnds + nestedLines[0]!;
    }
    return room;
  }

  /** Marks out a value that is no plain number, and returns its end, or -1. */
  private token(view: DataView, start: number, cell: number, step: Step): number {
    const { cells, spans } = scratch;
    const { isCase, isMetric } = step.lane!;
    const first = view.getUint8(start);
    let end = first === 34 ? plainEnd(view, start + 1) : start;
    if (first === 34 && view.getUint8(end) === 34) {
      cells[cell] = isCase && end > start + 1 && isVisible(view, start + 1) ? 1 : TOKEN;
      end++;
    } else {
      if ((step.scalarOnly && (first | 32) === 123) || (isCase && this.keyed && first !== 34))
        return -1;
      end = first === 34 ? stringRest(view, end) : skipValue(view, start, nestedLines, 0);
      cells[cell] = settled(first, isCase, isMetric);
    }
    spans[2 * cell] = start;
    spans[2 * cell + 1] = end;
    return end;
  }
}

/** A numeric id is its own text, and a metric's `null` or `NaN` is unscored. */
function settled(first: number, isCase: boolean, isMetric: boolean): number {
  if (isCase) return first >= 48 && first <= 57 ? 0 : TOKEN;
  return isMetric && (first | 32) === 110 ? Number.NaN : TOKEN;
}
