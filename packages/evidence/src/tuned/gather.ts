import type { ArmBuilder } from '../columns/arm-builder.ts';
import { scatter } from '../columns/scatter.ts';
import { CellState } from '../model/report.ts';
import { isScore, type Pattern } from './pattern.ts';
import { BATCH_CELLS, scratch } from './scratch.ts';

/** How many rows are gathered before they are placed. */
export const GATHERED_ROWS = BATCH_CELLS;

const pens: Float64Array[] = [];

/** Where the numbers of a pattern's part wait, while their ids wait in the scratch memory. */
export function penFor(part: number): Float64Array {
  pens[part] ??= new Float64Array(GATHERED_ROWS);
  return pens[part];
}

/** Some rows of one pattern. `line` is where the text before the first of them starts. */
interface Gathered {
  readonly view: DataView;
  readonly line: number;
  readonly rows: number;
}

/** Makes a cell of each gathered row. `unnumbered` is the repeat of rows that state none. */
export function placeGathered(
  { view, line, rows }: Gathered,
  pattern: Pattern,
  builder: ArmBuilder,
  unnumbered: number,
): void {
  if (rows === 0) return;
  const { ids, repeats, states, lines, slots } = scratch;
  if (!pattern.statesRepeat) repeats.fill(unnumbered, 0, rows);
  states.fill(CellState.ok, 0, rows);
  count(line + pattern.leadingLineEnds, pattern.lineEnds, lines, rows);
  builder.cells.placeRows({ view, ids, repeats, states, lines, slots }, 0, rows);
  for (const [index, part] of pattern.parts.entries()) {
    if (isScore(part))
      scatter(penFor(index), slots.subarray(0, rows), builder.column(part.name).values);
  }
}

function count(first: number, step: number, into: Float64Array, length: number): void {
  for (let at = 0; at < length; at++) into[at] = first + at * step;
}
