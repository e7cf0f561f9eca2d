import { LIMITS, tooManyCells } from '../limits.ts';
import { CellState, textAt } from '../model/report.ts';
import type { Alignment } from './alignment.ts';
import { grown, type Progress } from './grow.ts';
import { Layout } from './layout.ts';
import { duplicateCell } from './refusals.ts';

/** In place of a repeat: number the cell by how often its case has come. */
export const BY_OCCURRENCE = -1;

/** After this many rows out of the incumbent's order, the rest of a batch is taken to be so. */
const SURPRISES = 4;

/** Rows as columns. Each has a start and an end in `ids`, which mark out its case id in `view`. */
interface Rows {
  readonly view: DataView;
  readonly ids: Int32Array;
  readonly repeats: Int32Array;
  readonly states: Uint8Array;
  readonly lines: Float64Array;
  readonly slots: Int32Array;
}

/** Hears that `needed` slots no longer fit, and that there will be room for `length`. */
type OnGrow = (needed: number, length: number) => void;

/** Gives each of one arm's cells its slot and its state, and refuses a second in the same slot. */
export class Cells {
  readonly layout: Layout;
  /** How many slots the layout had to start with. */
  readonly inherited: number;
  readonly inheritedCases: number;
  /** By slot. It may be longer than the layout, or shorter. */
  states: Uint8Array;
  /** How many cases came again with no repeat number. */
  recurringCases = 0;
  /** The slot after the last one filled, where the next cell most likely belongs. */
  private next = 0;
  /** No slot from here on is filled. */
  private frontier = 0;
  private occurrences: Uint32Array;
  private readonly file: string;
  private readonly progress: Progress | undefined;
  private readonly onGrow: OnGrow;

  constructor(file: string, onGrow: OnGrow, alignment?: Alignment, progress?: Progress) {
    this.file = file;
    this.onGrow = onGrow;
    this.progress = progress;
    this.layout = alignment?.layout ?? new Layout(undefined, progress);
    this.inherited = this.layout.size;
    this.inheritedCases = this.layout.cases.count;
    this.states = alignment?.states.fill(CellState.absent) ?? new Uint8Array(0);
    this.occurrences = alignment?.occurrences.fill(0) ?? new Uint32Array(0);
  }

  /** The case that the next cell most likely has. */
  get expectedCase(): number | undefined {
    return this.next < this.layout.size ? this.layout.caseOf[this.next] : undefined;
  }

  /** Makes a cell of each of these rows, and notes its slot. */
  placeRows(rows: Rows, from: number, to: number): void {
    const { layout } = this;
    const { view, ids, repeats, states, lines, slots } = rows;
    const patience = this.inherited > 0 ? SURPRISES : to;
    let row = from;
    for (let surprises = 0; row < to && surprises < patience; row++, surprises++) {
      if (this.inherited === 0) row = this.placeNew(rows, row, to);
      const most = Math.min(to, row + Math.min(layout.size, this.states.length) - this.next);
      const matched = layout.cases.matching(view, ids, row, most, layout.caseOf, this.next);
      if (matched > 0) row = this.placeExpected(rows, row, row + matched);
      if (matched > 1) surprises = 0;
      if (row === to) break;
      const caseIndex = layout.cases.intern(view, ids[2 * row]!, ids[2 * row + 1]!);
      slots[row] = this.place(caseIndex, repeats[row]!, states[row]!, lines[row]);
    }
    if (row < to) this.placeScattered(rows, row, to);
  }

  /** Makes a cell, and returns its slot in the columns. */
  place(caseIndex: number, stated: number, state: number, line?: number): number {
    const { layout, next } = this;
    const repeat = stated === BY_OCCURRENCE ? this.occurrence(caseIndex) : stated;
    const expected =
      next < layout.size && layout.caseOf[next] === caseIndex && layout.repeatOf[next] === repeat;
    const slot = expected ? next : layout.slot(caseIndex, repeat);
    if (slot >= this.states.length) this.grow(slot + 1, line);
    if (this.states[slot] !== CellState.absent)
      throw duplicateCell(textAt(layout.cases.packed(), caseIndex), repeat, {
        file: this.file,
        line,
      });
    this.states[slot] = state;
    this.next = slot + 1;
    this.frontier = Math.max(this.frontier, slot + 1);
    return slot;
  }

  /**
   * The inherited slots that come next, if none of them is filled. For rows that state no repeat,
   * only as far as each is the first of its case.
   */
  vacantRun(statesRepeat: boolean): [from: number, to: number] {
    const to = statesRepeat ? this.inherited : Math.min(this.inherited, this.layout.firstRepeats);
    return [this.next, this.next === this.frontier ? to : this.next];
  }

  /** Makes ordinary cells of the vacant run, up to `to`. */
  fillRun(to: number, byOccurrence: boolean): void {
    this.states.fill(CellState.ok, this.next, to);
    if (byOccurrence) this.occurrences.fill(1, this.next, to);
    this.next = to;
    this.frontier = to;
  }

  /** Makes room for this many slots. */
  grow(needed: number, line?: number): void {
    if (needed > LIMITS.cells) throw tooManyCells({ file: this.file, line });
    const states = grown(this.states, needed, this.progress).subarray(0, LIMITS.cells);
    this.onGrow(needed, states.length);
    this.states = states;
  }

  /** Places rows for as long as each is of a new case, and there is room for it. */
  private placeNew({ view, ids, repeats, states, slots }: Rows, from: number, to: number): number {
    const { layout, states: held } = this;
    const first = layout.size;
    const room = Math.min(layout.roomForCases, held.length - first, to - from);
    if (room <= 0) return from;
    const stop = layout.cases.addNew(view, ids, from, from + room, slots);
    if (stop === from) return from;
    layout.addCases(repeats, from);
    const occurrences = this.occurrencesFor(layout.size);
    for (let row = from, slot = first; row < stop; row++, slot++) {
      if (repeats[row] === BY_OCCURRENCE) occurrences[slot] = 1;
      held[slot] = states[row]!;
      slots[row] = slot;
    }
    this.next = layout.size;
    this.frontier = layout.size;
    return stop;
  }

  /** Looks all the cases up first, so that the waits for memory overlap. */
  private placeScattered(rows: Rows, from: number, to: number): void {
    const { cases } = this.layout;
    const { view, ids, repeats, states, lines, slots } = rows;
    cases.findAll(view, ids, from, to, slots);
    for (let row = this.placeFirsts(rows, from, to); row < to; ) {
      const found = slots[row]!;
      const caseIndex = found >= 0 ? found : cases.intern(view, ids[2 * row]!, ids[2 * row + 1]!);
      slots[row] = this.place(caseIndex, repeats[row]!, states[row]!, lines[row]);
      row = this.placeFirsts(rows, row + 1, to);
    }
  }

  /** Places rows for as long as each is the first of a case whose number is also its slot. */
  private placeFirsts({ repeats, states, slots }: Rows, from: number, to: number): number {
    const { occurrences, states: held } = this;
    const { firstRepeats } = this.layout;
    let { frontier } = this;
    let row = from;
    for (; row < to; row++) {
      const slot = slots[row]!;
      if (slot < 0 || slot >= firstRepeats || repeats[row]! > 0 || held[slot] !== 0) break;
      held[slot] = states[row]!;
      if (repeats[row] === BY_OCCURRENCE) occurrences[slot] = 1;
      if (slot >= frontier) frontier = slot + 1;
    }
    if (row > from) this.next = slots[row - 1]! + 1;
    this.frontier = frontier;
    return row;
  }

  /** Places rows whose cases are the expected ones, and returns the first that needs more care. */
  private placeExpected({ repeats, states, slots }: Rows, from: number, to: number): number {
    const { caseOf, repeatOf } = this.layout;
    const { occurrences, states: held } = this;
    let { next } = this;
    let row = from;
    for (; row < to && held[next] === 0; row++, next++) {
      if (repeats[row]! < 0) {
        const caseIndex = caseOf[next]!;
        if (occurrences[caseIndex] !== repeatOf[next]) break;
        if (occurrences[caseIndex]!++ === 1) this.recurringCases++;
      } else if (repeats[row] !== repeatOf[next]) break;
      held[next] = states[row]!;
      slots[row] = next;
    }
    this.next = next;
    this.frontier = Math.max(this.frontier, next);
    return row;
  }

  private occurrence(caseIndex: number): number {
    const before = this.occurrencesFor(caseIndex + 1)[caseIndex]!++;
    if (before === 1) this.recurringCases++;
    return before;
  }

  private occurrencesFor(cases: number): Uint32Array {
    if (cases > this.occurrences.length)
      this.occurrences = grown(this.occurrences, cases, this.progress);
    return this.occurrences;
  }
}
