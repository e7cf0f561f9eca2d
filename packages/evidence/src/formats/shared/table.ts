import type { Source } from '../../reader.ts';
import { tidy } from '../../table/cell.ts';
import { type TableRecord, tableRecords } from '../../table/records.ts';
import { counted } from '../../words.ts';
import { malformed } from './shape.ts';

/** A tool's CSV file. Every row has a cell for each column. */
export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly TableRecord[];
}

/** Reads a table whose header has one of the `landmarks` as a column. */
export function readTable(source: Source, landmarks: readonly string[], tool: string): Table {
  const [first, ...records] = tableRecords(source, landmarks).map(({ cells, line }) => ({
    cells: cells.map(tidy),
    line,
  }));
  const header = first?.cells.slice(0, first.cells.findLastIndex(Boolean) + 1) ?? [];
  for (const { cells, line } of records) {
    if (cells.length >= header.length && !cells.slice(header.length).some(Boolean)) continue;
    const cause = `the row has ${counted(cells.length, 'cell')} but the header has ${header.length}`;
    throw malformed(tool, cause, { file: source.path, line });
  }
  // Files joined end to end repeat their header.
  const rows = records.filter(({ cells }) => header.some((name, index) => cells[index] !== name));
  return { header, rows };
}
