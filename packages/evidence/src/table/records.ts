import { GateError } from '@gate/canon';
import Papa from 'papaparse';
import { newlineOf, occurrences } from '../input/window.ts';
import type { Source } from '../reader.ts';
import { CASE_NAMES, folded } from '../rows/names.ts';

/** One record of a table, with the line on which it starts. */
export interface TableRecord {
  readonly cells: readonly string[];
  readonly line: number;
}

/** How a table is written. */
export interface Dialect {
  readonly delimiter: string;
  readonly newline: '\n' | '\r';
  /** What lies above this line is a title. */
  readonly headerLine: number;
}

/** A record as the parser found it: `length` characters, holding `lines` line ends. */
export interface ParsedRecord {
  readonly cells: string[];
  readonly length: number;
  readonly lines: number;
  readonly fault?: 'unclosed' | 'stray-quote';
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLED_RECORDS = 24;
const parsers = new Map<string, Papa.Parser>();

/** A CSV or TSV file's header and then its rows, without titles and empty rows. */
export function tableRecords(source: Source, caseNames?: readonly string[]): TableRecord[] {
  const dialect = findDialect(source.head, caseNames);
  const records: TableRecord[] = [];
  for (const { cells, line, fault } of parseRecords(source.text(), dialect)) {
    if (line < dialect.headerLine) continue;
    if (fault) throw badQuote(fault, source.path, line);
    if (!isBlank(cells)) records.push({ cells, line });
  }
  return records;
}

/** Prefers the separator that yields a header naming the case, and then the most columns. */
export function findDialect(head: string, caseNames: readonly string[] = CASE_NAMES): Dialect {
  const newline = newlineOf(head);
  const plain = plainDelimiter(head, caseNames);
  if (plain) return { delimiter: plain, newline, headerLine: 1 };
  let best = { delimiter: ',', headerLine: 1, merit: 0 };
  for (const delimiter of DELIMITERS) {
    if (delimiter !== ',' && !head.includes(delimiter)) continue;
    const sample: TableRecord[] = [];
    for (const record of parseRecords(head, { delimiter, newline })) {
      if (!isBlank(record.cells) && sample.push(record) === SAMPLED_RECORDS) break;
    }
    const widest = Math.max(0, ...sample.map(({ cells }) => filled(cells)));
    const wide = sample.filter(({ cells }) => filled(cells) >= Math.min(widest, 2));
    const namesCase = ({ cells }: TableRecord): boolean =>
      cells.some((cell) => caseNames.includes(folded(cell)));
    const named =
      wide.find((record) => filled(record.cells) * 2 > widest && namesCase(record)) ??
      wide.find(namesCase);
    const header = named ?? wide.find(({ cells }) => filled(cells) * 2 > widest);
    if (!header) continue;
    const merit = filled(header.cells) + (named ? 2 ** 20 : 0);
    if (merit > best.merit) best = { delimiter, headerLine: header.line, merit };
  }
  return { delimiter: best.delimiter, newline, headerLine: best.headerLine };
}

/** The first record of the text. */
export function parseRecord(
  text: string,
  { delimiter, newline }: Omit<Dialect, 'headerLine'>,
): ParsedRecord {
  const { data, errors, meta } = parserFor(delimiter, newline).parse(
    text,
    0,
    false,
  ) as Papa.ParseResult<string[]>;
  const fault = errors[0] && (errors[0].code === 'MissingQuotes' ? 'unclosed' : 'stray-quote');
  const cells = data[0] ?? [];
  if (cells.at(-1)?.endsWith('\r')) cells.push(cells.pop()!.slice(0, -1));
  return { cells, length: meta.cursor, lines: occurrences(text, newline, meta.cursor), fault };
}

/** Making a parser costs more than parsing a line. */
function parserFor(delimiter: string, newline: Dialect['newline']): Papa.Parser {
  const key = delimiter + newline;
  if (!parsers.has(key))
    parsers.set(key, new Papa.Parser({ delimiter, newline, preview: 1, fastMode: false }));
  return parsers.get(key)!;
}

function* parseRecords(
  text: string,
  dialect: Omit<Dialect, 'headerLine'>,
): Generator<TableRecord & Pick<ParsedRecord, 'fault'>> {
  for (let at = 0, line = 1; at < text.length; ) {
    // One line first, or the parser would search all that follows for a quote.
    const lineEnd = text.indexOf(dialect.newline, at) + 1 || text.length;
    let record = parseRecord(text.slice(at, lineEnd), dialect);
    if (record.fault === 'unclosed') record = parseRecord(text.slice(at), dialect);
    const length = record.fault === 'stray-quote' ? lineEnd - at : record.length;
    yield { cells: record.cells, fault: record.fault, line };
    line += record.fault === 'stray-quote' ? 1 : record.lines;
    at += length;
  }
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}

function filled(cells: readonly string[]): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

export function badQuote(fault: ParsedRecord['fault'], file: string, line: number): GateError {
  return new GateError({
    code: 'bad-csv',
    cause:
      fault === 'unclosed'
        ? 'a quoted cell is never closed, so the file may be cut short'
        : 'a quoted cell has text after its closing quote',
    remedy: 'close the quote, and write a quote inside a cell twice',
    at: { file, line },
  });
}

/** The delimiter of a header that names the case, has one kind of it, and fits the row below. */
function plainDelimiter(head: string, caseNames: readonly string[]): string | undefined {
  const [, header = '', row = ''] = /^([^\r\n"]+)\r?\n([^\r\n"]+)\r?\n/.exec(head) ?? [];
  const [delimiter, other] = DELIMITERS.filter((mark) => header.includes(mark));
  if (delimiter === undefined || other !== undefined) return undefined;
  const names = header.split(delimiter);
  const fits = names.every(Boolean) && row.split(delimiter).length === names.length;
  return fits && names.some((name) => caseNames.includes(folded(name))) ? delimiter : undefined;
}
