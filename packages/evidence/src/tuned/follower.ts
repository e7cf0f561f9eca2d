import type { ArmBuilder } from '../columns/arm-builder.ts';
import { BY_OCCURRENCE } from '../columns/cells.ts';
import type { Window } from '../input/window.ts';
import type { RowWriter } from '../rows/row-writer.ts';
import { expectedIn } from './expected.ts';
import { GATHERED_ROWS, penFor, placeGathered } from './gather.ts';
import { type Example, isScore, mayFit, type Pattern, patternOf, type Syntax } from './pattern.ts';
import { type Course, rowLoopFor } from './row-loop.ts';

/** A turn that takes fewer rows has failed. After `PATIENCE` of those, it sits out more and more. */
const FEWEST_A_TURN = 4;
const PATIENCE = 4;

/**
 * The quickest way through a file: its rows mostly come in one pattern. In a sweep they mostly
 * keep the incumbent's order too, so their ids need only be confirmed, and their numbers go
 * straight to their slots. Other rows of the pattern are gathered, and then placed.
 */
export class Follower {
  private readonly writer: RowWriter;
  private readonly syntax: Syntax;
  private pattern?: Pattern;
  private hasRun = false;
  /** How many turns in a row took next to nothing, and how many turns it now sits out. */
  private failures = 0;
  private rest = 0;

  constructor(writer: RowWriter, syntax: Syntax) {
    this.writer = writer;
    this.syntax = syntax;
  }

  /** Whether it wants to hear of rows. The first pattern that takes any stays. */
  get isLearning(): boolean {
    return !this.hasRun && this.writer.collector.isLong;
  }

  /** Hears of a row that the library parsed. */
  learn(text: string, fields: readonly Example[]): void {
    const needsGroups =
      !this.writer.collector.isAligned && fields.some(({ role }) => role === 'group');
    if (!needsGroups) this.pattern = patternOf(text, fields, this.syntax) ?? this.pattern;
  }

  /** Takes rows for as long as they fit the pattern, and returns how many that was. */
  take(window: Window): number {
    const { pattern } = this;
    if (!pattern || this.rest-- > 0) return 0;
    const isPromising = this.hasRun || mayFit(pattern, window, this.syntax.newline);
    const rows = isPromising ? this.takeAll(window, pattern) : 0;
    this.hasRun ||= rows > 0;
    this.failures = rows < FEWEST_A_TURN ? this.failures + 1 : 0;
    this.rest = this.failures - PATIENCE;
    return rows;
  }

  private takeAll(window: Window, pattern: Pattern): number {
    const { writer } = this;
    const builder = writer.collector.arm(pattern.arm);
    let rows = 0;
    for (let gathered = GATHERED_ROWS; gathered === GATHERED_ROWS; rows += gathered) {
      const [from, to] = builder.cells.vacantRun(pattern.statesRepeat);
      const followed = from < to ? this.follow(window, pattern, builder, from, to) : 0;
      rows += followed;
      // One row out of place does not repay a second loop.
      const isAstray = followed === 0 && (from >= to || this.failures > 1 || rows > 0);
      gathered = isAstray ? this.gather(window, pattern, builder) : 0;
    }
    for (const part of pattern.parts) {
      if (part.kind === 'word') writer.tally(part.name).words += rows;
      else if (isScore(part)) writer.tally(part.name).numbers += rows;
    }
    return rows;
  }

  private follow(
    window: Window,
    pattern: Pattern,
    builder: ArmBuilder,
    from: number,
    to: number,
  ): number {
    const columns = pattern.parts.map((part) =>
      isScore(part) ? builder.column(part.name).values : undefined,
    );
    const expected = expectedIn(builder.layout, builder.cells.inheritedCases, pattern.idStyle);
    const slot = this.run(window, pattern, { expected, columns }, from, to);
    // The row that did not fit may have left a number behind.
    if (slot < to) for (const column of columns) if (column) column[slot] = Number.NaN;
    builder.cells.fillRun(slot, !pattern.statesRepeat && this.writer.unnumbered === BY_OCCURRENCE);
    return slot - from;
  }

  private gather(window: Window, pattern: Pattern, builder: ArmBuilder): number {
    const { line } = window;
    const columns = pattern.parts.map((part, index) => (isScore(part) ? penFor(index) : undefined));
    const rows = this.run(window, pattern, { expected: undefined, columns }, 0, GATHERED_ROWS);
    placeGathered({ view: window.view, line, rows }, pattern, builder, this.writer.unnumbered);
    return rows;
  }

  private run(window: Window, pattern: Pattern, course: Course, from: number, to: number): number {
    const { writer, syntax } = this;
    const marks = pattern.parts.map((part) =>
      isScore(part) ? writer.tally(part.name).knownMark(syntax.decimalCommas) : 0,
    );
    const reached = rowLoopFor(window, pattern, marks, course)(window, syntax, from, to);
    window.line += (reached - from) * pattern.lineEnds;
    return reached;
  }
}
