import type { ArmBuilder } from '../columns/arm-builder.ts';
import { viewOf } from '../columns/grow.ts';
import type { Window } from '../input/window.ts';
import { CellState } from '../model/report.ts';
import type { Field } from '../rows/fields.ts';
import { tokenValue } from '../rows/json-row.ts';
import { type Labels, labelsOf, textOf, type Value } from '../rows/labels.ts';
import type { RowWriter } from '../rows/row-writer.ts';
import { isSurelyWord, tidy } from '../table/cell.ts';
import type { Follower } from './follower.ts';
import { Lane } from './lane.ts';
import { ABSENT, BATCH_CELLS, scratch, TOKEN } from './scratch.ts';
import { copyUnescaped } from './unescape.ts';
import { isVisible } from './visible.ts';

/** After a run of this many rows, the follower soon gets another turn. */
const WORTH_FOLLOWING = 32;

/** Takes the rows that a scanner has split, and writes them a column at a time. */
export class Batch {
  readonly lanes: Lane[] = [];
  caseLane?: Lane;
  /** For each metric's lane, its tally's known mark. Zero for every other lane. */
  marks = new Int32Array(0);
  private room = 1;
  private readonly writer: RowWriter;
  private readonly syntax: 'json' | 'table';
  private readonly decimalCommas: boolean;

  constructor(writer: RowWriter, syntax: 'json' | 'table', decimalCommas: boolean) {
    this.decimalCommas = decimalCommas;
    this.writer = writer;
    this.syntax = syntax;
  }

  /** The field must have been in a row that the writer has taken. */
  addLane(field: Field): Lane {
    const tally = field.role === 'metric' ? this.writer.tally(field.name) : undefined;
    const lane = new Lane(field, this.lanes.length, tally);
    this.lanes.push(lane);
    if (lane.isCase) this.caseLane = lane;
    return lane;
  }

  /**
   * Takes all the rows that it can. The follower goes first, and `split` marks out the rest in
   * batches, returning how many of the `room` rows it found.
   */
  take(window: Window, follower: Follower, split: (room: number) => number): void {
    for (let full = true; full; ) {
      if (follower.take(window) >= WORTH_FOLLOWING) this.room = 0;
      const room = this.open();
      const rows = split(room);
      this.commit(window, rows);
      full = rows === room;
    }
  }

  /** Readies the batch, and returns how many rows fit. */
  private open(): number {
    if (this.marks.length < this.lanes.length) this.marks = new Int32Array(this.lanes.length);
    for (const { index, tally } of this.lanes) {
      if (tally) this.marks[index] = tally.knownMark(this.decimalCommas);
    }
    // Small batches first, while the marks are still being learned or the follower may go on.
    this.room = Math.max(1, Math.min(this.room * 4, Math.floor(BATCH_CELLS / this.lanes.length)));
    return this.room;
  }

  private commit(window: Window, count: number): void {
    if (count === 0) return;
    const { arms, groups } = this.readLabels(window, count);
    const rows = { view: this.readIds(window, count), ...scratch };
    for (let from = 0, to = 0; from < count; from = to) {
      to = arms.length === 0 ? count : from + 1;
      while (to < count && arms[to] === arms[from]) to++;
      const builder = this.writer.collector.arm(arms[from]);
      builder.cells.placeRows(rows, from, to);
      for (const lists of groups) joinGroups(builder, lists, from, to);
      for (const lane of this.lanes) if (lane.isMetric) this.fill(window, lane, builder, from, to);
    }
  }

  /** Leaves each row's repeat and state in the scratch memory. */
  private readLabels(
    window: Window,
    count: number,
  ): { arms: (string | undefined)[]; groups: Labels['groups'][][] } {
    const { repeats, states } = scratch;
    repeats.fill(this.writer.unnumbered, 0, count);
    states.fill(CellState.ok, 0, count);
    const arms: (string | undefined)[] = [];
    const groups: Labels['groups'][][] = [];
    for (const lane of this.lanes) {
      const { role } = lane;
      if (lane.isCase || lane.isMetric || role === 'unused') continue;
      if (role === 'group' && this.writer.collector.isAligned) continue;
      const lists: Labels['groups'][] = [];
      if (role === 'group') groups.push(lists);
      for (let row = 0; row < count; row++) {
        const found = this.labelsAt(window, lane, row);
        if (role === 'arm') arms.push(found?.arm);
        else if (role === 'group') lists.push(found?.groups);
        else if (found?.repeat !== undefined) repeats[row] = found.repeat;
        else if (found && found.state > states[row]!) states[row] = found.state;
      }
    }
    return { arms, groups };
  }

  private labelsAt(window: Window, lane: Lane, row: number): Labels | undefined {
    const { cells, spans, lines } = scratch;
    const cell = row * this.lanes.length + lane.index;
    if (cells[cell] === ABSENT) return undefined;
    return (
      lane.recall(window.view, spans[2 * cell]!, spans[2 * cell + 1]!) ??
      lane.remember(
        labelsOf(lane, this.valueAt(window, cell), { file: window.file, line: lines[row] }),
      )
    );
  }

  /** Marks out each row's id in the view that it returns. */
  private readIds(window: Window, count: number): DataView {
    const { cells, spans, ids, lines } = scratch;
    const { index, name: key } = this.caseLane!;
    const width = this.lanes.length;
    if (markIds(cells, spans, index, width, count, ids)) return window.view;
    // Some id has an escape, so all are copied. Decoding never makes one longer.
    let room = 4;
    for (let row = 0; row < count; row++) room += ids[2 * row + 1]! - ids[2 * row]!;
    const bytes = Buffer.allocUnsafe(room);
    const view = viewOf(bytes);
    for (let row = 0, from = 0; row < count; row++) {
      const cell = row * width + index;
      const start = ids[2 * row]!;
      const end = ids[2 * row + 1]!;
      let to = -1;
      if (this.syntax === 'json' && window.bytes[spans[2 * cell]!] === 34) {
        to = copyUnescaped(
          window.view,
          spans[2 * cell]! + 1,
          spans[2 * cell + 1]! - 1,
          bytes,
          from,
        );
      } else if (cells[cell] !== TOKEN) to = from + window.bytes.copy(bytes, from, start, end);
      if (to <= from || !isVisible(view, from)) {
        const line = lines[row]!;
        const id = textOf(this.valueAt(window, cell), { file: window.file, line, key });
        to = from + bytes.write(this.writer.checkedId(id, line), from);
      }
      ids[2 * row] = from;
      ids[2 * row + 1] = to;
      from = to;
    }
    return view;
  }

  private fill(window: Window, lane: Lane, builder: ArmBuilder, from: number, to: number): void {
    const { cells, spans, slots, lines } = scratch;
    const tally = lane.tally!;
    const width = this.lanes.length;
    let values: Float64Array | undefined;
    for (let row = from; row < to; row++) {
      const cell = row * width + lane.index;
      if (cells[cell] === ABSENT) continue;
      if (cells[cell] !== TOKEN) {
        values ??= builder.column(lane.name).values;
        const copied = copyNumbers(cells, cell, width, slots, row, to, values);
        tally.numbers += copied;
        row += Math.max(copied - 1, 0);
      } else if (
        tally.words > 0 &&
        isSurelyWord(window.bytes, spans[2 * cell]!, spans[2 * cell + 1]!)
      ) {
        tally.words++;
      } else {
        tally.write(this.valueAt(window, cell), lines[row]!, builder, slots[row]!);
      }
    }
  }

  private valueAt({ bytes }: Window, cell: number): Value {
    const { spans } = scratch;
    const token = bytes.toString('utf8', spans[2 * cell], spans[2 * cell + 1]);
    if (this.syntax === 'json') return tokenValue(token);
    return tidy(token[0] === '"' ? token.slice(1, -1).replaceAll('""', '"') : token);
  }
}

/** False if some id needs decoding. */
function markIds(
  cells: Float64Array,
  spans: Int32Array,
  first: number,
  width: number,
  count: number,
  ids: Int32Array,
): boolean {
  let verbatim = true;
  for (let row = 0, cell = first; row < count; row++, cell += width) {
    if (cells[cell]! < 0) verbatim = false;
    const strip = cells[cell]! > 0 ? 1 : 0;
    ids[2 * row] = spans[2 * cell]! + strip;
    ids[2 * row + 1] = spans[2 * cell + 1]! - strip;
  }
  return verbatim;
}

/** Copies one lane's cells for as long as they are finite, and returns how many that was. */
function copyNumbers(
  cells: Float64Array,
  first: number,
  width: number,
  slots: Int32Array,
  from: number,
  to: number,
  values: Float64Array,
): number {
  let row = from;
  for (let cell = first; row < to; row++, cell += width) {
    const value = cells[cell]!;
    if (value * 0 !== 0) break;
    values[slots[row]!] = value;
  }
  return row - from;
}

function joinGroups(
  { groups, layout }: ArmBuilder,
  lists: Labels['groups'][],
  from: number,
  to: number,
): void {
  for (let row = from; row < to; row++) {
    const names = lists[row];
    if (names) groups?.join(layout.caseOf[scratch.slots[row]!]!, groups.intern(names));
  }
}
