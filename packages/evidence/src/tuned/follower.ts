import { BY_OCCURRENCE } from '../columns/arm-builder.ts';
import type { Window } from '../input/window.ts';
import type { RowWriter } from '../rows/row-writer.ts';
import { expectedIn } from './expected.ts';
import { type Example, isScore, type Pattern, patternOf, type Syntax } from './pattern.ts';
import { rowLoopFor } from './row-loop.ts';

/** Fewer rows do not repay setting up a loop. */
const FEWEST_ROWS = 500;
/** A turn that takes fewer rows has failed. After `PATIENCE` of those, it sits out more and more. */
const FEWEST_A_TURN = 4;
const PATIENCE = 4;

/**
 * The quickest way through a sweep: a candidate's rows mostly come in the incumbent's order and in
 * one pattern, so their ids need only be confirmed, and their numbers go straight to their slots.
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
    return !this.hasRun && this.writer.collector.expectedCells >= FEWEST_ROWS;
  }

  /** Hears of a row that the library parsed. */
  learn(text: string, fields: readonly Example[]): void {
    this.pattern = patternOf(text, fields, this.syntax) ?? this.pattern;
  }

  /** Takes rows for as long as they are as expected, and returns how many that was. */
  take(window: Window): number {
    const { pattern, writer, syntax } = this;
    if (!pattern || this.rest-- > 0) return 0;
    const builder = writer.collector.arm(pattern.arm);
    const statesRepeat = pattern.parts.some(({ kind }) => kind === 'repeat');
    const [from, to] = builder.vacantRun(statesRepeat);
    if (from >= to) return 0;
    const columns = pattern.parts.map((part) =>
      isScore(part) ? builder.column(part.name).values : undefined,
    );
    const marks = pattern.parts.map((part) =>
      isScore(part) ? writer.tally(part.name).knownMark(syntax.decimalCommas) : 0,
    );
    const expected = expectedIn(builder.layout, builder.inheritedCases, pattern.idStyle);
    const loop = rowLoopFor(pattern, marks, {
      view: window.view,
      bytes: window.bytes,
      expected,
      columns,
    });
    const slot = loop(window, syntax, from, to);

    const rows = slot - from;
    for (const [index, part] of pattern.parts.entries()) {
      if (part.kind === 'word') writer.tally(part.name).words += rows;
      if (!isScore(part)) continue;
      writer.tally(part.name).numbers += rows;
      // The row that did not fit may have left a number behind.
      if (slot < to) columns[index]![slot] = Number.NaN;
    }
    builder.fillRun(slot, !statesRepeat && writer.unnumbered === BY_OCCURRENCE);
    window.line += rows * pattern.lineEnds;
    this.hasRun ||= rows > 0;
    this.failures = rows < FEWEST_A_TURN ? this.failures + 1 : 0;
    this.rest = this.failures - PATIENCE;
    return rows;
  }
}
