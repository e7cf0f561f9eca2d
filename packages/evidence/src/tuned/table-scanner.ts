import { TextTable } from '../columns/text-table.ts';
import type { Window } from '../input/window.ts';
import type { Field } from '../rows/fields.ts';
import type { RowWriter } from '../rows/row-writer.ts';
import { tidy } from '../table/cell.ts';
import type { Dialect } from '../table/records.ts';
import { Batch } from './batch.ts';
import { Follower } from './follower.ts';
import { readNumber } from './number.ts';
import { scratch, TOKEN } from './scratch.ts';
import { isVisible } from './visible.ts';
import { below, firstMatch, readBoolean, repeated } from './word.ts';

/** Reads a table's ordinary rows straight from their bytes, and stops at any other. */
export class TableScanner {
  private readonly batch: Batch;
  private readonly follower: Follower;
  private readonly delimiter: number;
  private readonly delimiters: number;
  private readonly newline: number;
  private readonly caseHeader = new TextTable();
  private readonly caseHeaderLength: number;
  private readonly caseIndex: number;
  /** What {@link quotedEnd} met. */
  private lineEnds = 0;
  private escaped = false;

  constructor(writer: RowWriter, fields: readonly Field[], { delimiter, newline }: Dialect) {
    const decimalCommas = delimiter !== ',';
    this.batch = new Batch(writer, 'table', decimalCommas);
    this.follower = new Follower(writer, {
      bareIds: { delimiter: delimiter.charCodeAt(0) },
      newline,
      decimalCommas,
      fold: 0x20202020,
      skip: (view, start) => this.skip(view, start),
      plainId: (view, start, isQuoted) => this.plainId(view, start, isQuoted),
    });
    for (const field of fields) this.batch.addLane(field);
    this.delimiter = delimiter.charCodeAt(0);
    this.newline = newline.charCodeAt(0);
    this.delimiters = repeated(this.delimiter);
    const { index, name } = this.batch.caseLane!;
    this.caseIndex = index;
    this.caseHeader.internText(name);
    this.caseHeaderLength = Buffer.byteLength(name);
  }

  /** `cells` are as the library read them from `text`, which ends with its line end. */
  learn(text: string, cells: readonly string[]): void {
    if (!this.follower.isLearning) return;
    let start = 0;
    const fields = this.batch.lanes.map(({ name, role }, index) => {
      const cell = cells[index]!;
      const length = text[start] === '"' ? cell.replaceAll('"', '""').length + 2 : cell.length;
      const field = { name, role, value: tidy(cell), start, end: start + length };
      start = field.end + 1;
      return field;
    });
    const isWhole = fields.every(
      ({ end }, index) =>
        text.charCodeAt(end) === this.delimiter ||
        (index === fields.length - 1 && /^\r?\n?$/.test(text.slice(end))),
    );
    if (isWhole && text.charCodeAt(text.length - 1) === this.newline)
      this.follower.learn(text, fields);
  }

  take(window: Window): void {
    this.batch.take(window, this.follower, (room) => this.split(window, room));
  }

  private skip(view: DataView, start: number): number {
    if (view.getUint8(start) !== 34) return bareEnd(view, start, this.delimiters);
    this.lineEnds = 0;
    const end = this.quotedEnd(view, start);
    return this.lineEnds === 0 ? end : -1;
  }

  private plainId(view: DataView, start: number, isQuoted: boolean): number {
    if (view.getUint8(start) === 34) return -1;
    const end = bareEnd(view, start, isQuoted ? 0x22222222 : this.delimiters);
    return this.isPlainId(view, start, end) || this.isId(view, start, end) ? end : -1;
  }

  private split(window: Window, room: number): number {
    const { view } = window;
    const { delimiter, delimiters, newline } = this;
    const { lanes, marks } = this.batch;
    const { cells, spans, lines } = scratch;
    const width = lanes.length;
    for (let row = 0, cell = 0; row < room; row++) {
      let { at } = window;
      let next = 0;
      this.lineEnds = 1;
      for (let index = 0; ; at++) {
        const mark = marks[index]!;
        const from = at;
        const first = view.getUint8(from);
        if (first === 34) at = mark === 0 ? -1 : quotedNumber(view, from, mark, cells, cell);
        else if (mark === 0) {
          at = bareEnd(view, from, delimiters);
          spans[2 * cell] = from;
          spans[2 * cell + 1] = at;
          cells[cell] = 0;
          if (index === this.caseIndex && !this.isPlainId(view, from, at)) at = -1;
        } else if (first < 58) at = readNumber(view, from, mark, cells, cell);
        else at = readBoolean(view, from, 0x20202020, cells, cell);
        next = at < 0 ? 0 : view.getUint8(at);
        if (next !== delimiter && next !== 10 && next !== 13) {
          at = this.token(view, from, cell, index === this.caseIndex);
          if (at < 0) return row;
          next = view.getUint8(at);
        }
        cell++;
        if (++index === width) break;
        if (next !== delimiter) return row;
      }
      if (next !== newline) {
        while (view.getUint8(at) === delimiter) at++;
        if (view.getUint8(at) === 13 && newline === 10) at++;
        if (view.getUint8(at) !== newline) return row;
      }
      lines[row] = window.line;
      window.at = at + 1;
      window.line += this.lineEnds;
    }
    return room;
  }

  /** A quicker and stricter {@link isId}. */
  private isPlainId(view: DataView, start: number, end: number): boolean {
    return (
      end > start &&
      view.getInt8(start) > 32 &&
      view.getInt8(end - 1) > 32 &&
      end - start !== this.caseHeaderLength
    );
  }

  /** Marks out a cell that is no plain number, and returns its end, or -1. */
  private token(view: DataView, start: number, cell: number, isCase: boolean): number {
    const { cells, spans } = scratch;
    const quotes = view.getUint8(start) === 34 ? 1 : 0;
    this.escaped = false;
    const end = quotes === 1 ? this.quotedEnd(view, start) : bareEnd(view, start, this.delimiters);
    if (isCase && !this.isId(view, start + quotes, end - quotes)) return -1;
    spans[2 * cell] = start;
    spans[2 * cell + 1] = end;
    if (isCase) cells[cell] = this.escaped ? TOKEN : quotes;
    else cells[cell] = end === start ? Number.NaN : TOKEN;
    return end;
  }

  /** Just past the closing quote, or -1 if a zero byte comes first. */
  private quotedEnd(view: DataView, open: number): number {
    for (let at = bareEnd(view, open + 1, 0x22222222); ; at = bareEnd(view, at + 1, 0x22222222)) {
      const stop = view.getUint8(at);
      if (stop === 0) return -1;
      if (stop === 34 && view.getUint8(++at) !== 34) return at;
      if (stop === this.newline) this.lineEnds++;
      this.escaped = true;
    }
  }

  /** False for a blank or padded id, and for what may be the header again. */
  private isId(view: DataView, start: number, end: number): boolean {
    let last = end - 1;
    if (last < start) return false;
    while ((view.getUint8(last) & 0xc0) === 0x80) last--;
    if (!isVisible(view, start) || !isVisible(view, last)) return false;
    return !this.caseHeader.holds(0, view, start, end);
  }
}

function quotedNumber(
  view: DataView,
  open: number,
  mark: number,
  cells: Float64Array,
  cell: number,
): number {
  const end =
    view.getUint8(open + 1) < 58
      ? readNumber(view, open + 1, mark, cells, cell)
      : readBoolean(view, open + 1, 0x20202020, cells, cell);
  return end >= 0 && view.getUint8(end) === 34 ? end + 1 : -1;
}

/** The next of `stops`, or the next line end or other low control character. */
function bareEnd(view: DataView, from: number, stops: number): number {
  for (let at = from; ; at += 4) {
    const word = view.getInt32(at, true);
    const found = below(word ^ stops, 0x01010101) | below(word, 0x0e0e0e0e);
    if (found !== 0) return at + firstMatch(found);
  }
}
