import type { MetricTraits } from '../model/report.ts';
import type { ResultSink, Source } from '../reader.ts';
import { duplicateName } from '../rows/fields.ts';
import { folded } from '../rows/names.ts';
import { settleMetrics, Tally } from '../rows/tally.ts';
import { caseIds, shortDigest } from './shared/identity.ts';
import { malformed } from './shared/shape.ts';
import { readTable, type Table } from './shared/table.ts';

const TOOL = 'ragas';
const QUESTIONS = ['user_input', 'question'];
const REFERENCES = ['reference', 'ground_truth', 'ground_truths'];
/** Text, even where an answer happens to be a number, and the index that pandas writes. */
const NOT_A_METRIC =
  /^(|unnamed:.*|index|response|answer|multi_responses|rubrics|(\w+_)?context(s|_ids))$/;

const SUMMARY = /^(grand |sub)?(totals?|sum|mean|average|avg|median):?$/i;

const LOWER_IS_BETTER = /^(harmfulness|maliciousness|noise_sensitivity)/;
const PROPORTION =
  /^(faithfulness|coherence|(factual_)?correctness|conciseness|exact_match|nv_\w+|(\w+_)?context_(precision|recall|relevan|entity_recall|utilization))/;
/** These rest on a cosine, which can leave the range from 0 to 1. */
const SIMILARITY =
  /^(answer|response|semantic)_(relevancy|similarity|correctness)|^(bleu|rouge)_score/;

/** A ragas result table, with its present or former column names. */
export function read(source: Source, sink: ResultSink): void {
  const file = source.path;
  const table = withoutSummaries(readTable(source, QUESTIONS, TOOL), sink);
  const names = table.header.map(folded);
  if (!QUESTIONS.some((name) => names.includes(name))) {
    throw malformed(TOOL, 'there is no `user_input` or `question` column', { file });
  }
  const metrics = metricColumns(table, file, sink);
  const firstOf = (columns: readonly string[], cells: readonly string[]): string =>
    columns.map((name) => cells[names.indexOf(name)]).find(Boolean) ?? '';

  const arm = sink.arm();
  for (const name of metrics.keys()) arm.describeMetric(name, traits(folded(name)));
  const rows = table.rows.map(({ cells, line }) => {
    const question = firstOf(QUESTIONS, cells);
    if (question === '') throw malformed(TOOL, 'the row has no question', { file, line });
    return { name: shortDigest(question), content: firstOf(REFERENCES, cells), line };
  });
  const idOf = caseIds(rows);
  for (const [index, row] of rows.entries()) {
    const scores = Array.from(metrics, ([name, values]) => [name, values[index]] as const);
    arm.add({ case: idOf(row), content: row.content || undefined, metrics: scores }, row.line);
  }
}

/** A spreadsheet's row of totals has its label, and none of a real row's other texts. */
function withoutSummaries({ header, rows }: Table, sink: ResultSink): Table {
  const textColumns = [...header.keys()].filter((index) => isText(folded(header[index]!)));
  const cases = rows.filter(({ cells, line }) => {
    const texts = textColumns.map((index) => cells[index]).filter(Boolean);
    const isSummary = texts.length === 1 && SUMMARY.test(texts[0]!);
    if (isSummary) sink.note(`line ${line} sums up the others, and is left out`);
    return !isSummary;
  });
  return { header, rows: cases };
}

/** Each metric's values. A word among them is unscored and noted, as in any table. */
function metricColumns(
  { header, rows }: Table,
  file: string,
  sink: ResultSink,
): Map<string, Float64Array> {
  const columns = [...header.entries()]
    .filter(([, name]) => !isText(folded(name)))
    .map(([index, name]) => {
      const tally = new Tally(name);
      const values = new Float64Array(rows.length).fill(Number.NaN);
      const target = { column: () => ({ values }) };
      for (const [row, { cells, line }] of rows.entries())
        tally.write(cells[index]!, line, target, row);
      return { tally, values };
    });
  const metrics = new Map<string, Float64Array>();
  settleMetrics(
    columns.map(({ tally }) => tally),
    file,
    sink,
  );
  for (const { tally, values } of columns) {
    if (!tally.isMetric) continue;
    if (metrics.has(tally.name)) throw duplicateName(tally.name, { file });
    metrics.set(tally.name, values);
  }
  return metrics;
}

function isText(column: string): boolean {
  return NOT_A_METRIC.test(column) || QUESTIONS.includes(column) || REFERENCES.includes(column);
}

/** ragas reports its metrics side by side, so each is a headline. */
function traits(name: string): MetricTraits {
  if (LOWER_IS_BETTER.test(name)) return { better: 'lower', range: [0, 1], role: 'primary' };
  if (PROPORTION.test(name)) return { better: 'higher', range: [0, 1], role: 'primary' };
  return SIMILARITY.test(name) ? { better: 'higher', role: 'primary' } : {};
}
