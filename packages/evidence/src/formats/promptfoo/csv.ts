import { quote } from '@gate/canon';
import { parseJson } from '../../json/parse.ts';
import type { ResultSink, Source } from '../../reader.ts';
import { folded } from '../../rows/names.ts';
import { cellNumber } from '../../table/cell.ts';
import type { TableRecord } from '../../table/records.ts';
import { shortDigest, stableText } from '../shared/identity.ts';
import { malformed, shaped } from '../shared/shape.ts';
import { readTable } from '../shared/table.ts';
import { addColumns, type Row, TOOL } from './arms.ts';
import { NamedScores } from './result.ts';

const HEADING = /^\[(.*?)\] ?(.*)$/s;
const STATUSES = ['PASS', 'FAIL', 'ERROR'];

/** The CSV file: a test's variables, then a block of output, status and scores for each arm. */
export function readCsv(source: Source, sink: ResultSink): void {
  const file = source.path;
  const { header, rows } = readTable(source, ['named_scores'], TOOL);
  // pandas numbers a repeated heading, as in `Status.1`.
  const names = header.map((name) => folded(name).replace(/\.\d+$/, ''));
  const starts = [...header.keys()].filter(
    (at) => names.slice(at + 1, at + 4).join() === 'status,score,named_scores',
  );
  if (starts.length === 0)
    throw malformed(TOOL, 'there are no `Status` and `Score` columns', { file });
  const tests = rows.map(({ cells }) => naming(header.slice(0, starts[0]), cells));
  const columns = starts.map((start) => {
    const [, provider = 'provider', label = header[start]!] = HEADING.exec(header[start]!) ?? [];
    // A test that did not run in this column leaves its block blank.
    const results = rows.flatMap((row, index) =>
      row.cells[start + 1] === '' ? [] : { ...tests[index]!, ...outcome(row, start, file) },
    );
    return { provider, label, rows: results };
  });
  addColumns(columns, sink);
  sink.note("promptfoo's CSV rounds scores to two decimals and has no costs; its JSON has both");
}

function naming(
  header: readonly string[],
  cells: readonly string[],
): Pick<Row, 'name' | 'content'> {
  const isDescribed = folded(header[0] ?? '') === 'description';
  const vars = header.map((name, index) => [name, cells[index]]).slice(isDescribed ? 1 : 0);
  const content = stableText(Object.fromEntries(vars.filter(([, value]) => value !== '')));
  return { name: (isDescribed && cells[0]) || shortDigest(content), content };
}

function outcome(
  { cells, line }: TableRecord,
  start: number,
  file: string,
): Omit<Row, 'name' | 'content'> {
  const [word = '', score = '', named] = cells.slice(start + 1, start + 4);
  const status = word.toUpperCase();
  if (!STATUSES.includes(status)) {
    throw malformed(TOOL, `${quote(word)} is not PASS, FAIL or ERROR`, {
      file,
      line,
      key: 'Status',
    });
  }
  if (status === 'ERROR') return { metadata: {}, line, errored: true, metrics: [] };
  const at = { file, line };
  const value = cellNumber(score);
  if (value === undefined)
    throw malformed(TOOL, `${quote(score)} is not a number`, { ...at, key: 'Score' });
  const scores = named
    ? shaped(NamedScores, parseJson(named, { ...at, key: 'Named Scores' }), TOOL, at)
    : [];
  const metrics: Row['metrics'] = [['success', status === 'PASS'], ['score', value], ...scores];
  return { metadata: {}, line, metrics };
}
