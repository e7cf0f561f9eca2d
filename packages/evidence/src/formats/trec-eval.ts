import { quote } from '@gate/canon';
import type { MetricTraits } from '../model/report.ts';
import type { ResultSink, Source } from '../reader.ts';
import { mean, sum } from './shared/aggregate.ts';
import { malformed } from './shared/shape.ts';
import { checkTotal } from './shared/totals.ts';

const TOOL = 'trec_eval';
const TOTALS = 'all';
const TEXT_MEASURES = ['runid', 'relstring'];
const HEADLINES = ['map', 'ndcg_cut_10', 'ndcg', 'recip_rank'];
const UNIT_RANGE =
  /^(map|Rprec|bpref|recip_rank|iprec|P|recall|infAP|11pt|ndcg|Rndcg|relative|success|set)(_|$)/;
/** Rows and totals are each rounded to four decimals. */
const ROUNDING = 0.000101;

type Scores = Map<string, number>;

/** The output of `trec_eval -q`: a measure, a query and a value on each line. */
export function read(source: Source, sink: ResultSink): void {
  const queries = scoresByQuery(source);
  const totals = queries.get(TOTALS);
  queries.delete(TOTALS);
  const columns = Map.groupBy(
    [...queries.values()].flatMap((scores) => [...scores]),
    ([name]) => name,
  );

  const arm = sink.arm();
  const names = [...columns.keys()];
  const headline =
    HEADLINES.find((name) => columns.has(name)) ?? names.find((name) => traits(name).better);
  for (const name of names) {
    arm.describeMetric(name, { ...traits(name), role: name === headline ? 'primary' : 'detail' });
  }
  // Another count of relevant documents means other judgements.
  for (const [id, metrics] of queries) {
    arm.add({ case: id, metrics, content: metrics.get('num_rel')?.toString() });
  }

  if (queries.size === 0) sink.note('the file holds totals only; run trec_eval with `-q`');
  if (totals === undefined) {
    // The totals come last. Without them, only a stated schedule shows what is missing.
    if (sink.statedCases() !== undefined) return;
    arm.setRun({ state: 'without totals', complete: false });
    sink.note('the file has no `all` rows, so it may be cut short; keep them, or use `--schedule`');
    return;
  }
  arm.declareSize({ cases: totals.get('num_q') });
  checkTotal(sink, '`num_q`', totals.get('num_q'), queries.size);
  for (const [name, column] of columns) {
    if (traits(name).unusable) continue;
    const values = column.map(([, value]) => value);
    const found = name.startsWith('num_') ? sum(values) : mean(values);
    checkTotal(sink, quote(name), totals.get(name), found, ROUNDING);
  }
}

function scoresByQuery(source: Source): Map<string, Scores> {
  const queries = new Map<string, Scores>();
  for (const [text, line] of source.lines()) {
    const at = { file: source.path, line };
    const [measure = '', query = '', figure = '', ...extra] = text.trim().split(/\s+/);
    if (TEXT_MEASURES.includes(measure)) continue;
    if (figure === '' || extra.length > 0) {
      throw malformed(TOOL, 'expected a measure, a query and a value', at);
    }
    const value = Number(figure);
    if (!Number.isFinite(value) && !/^-?nan$/i.test(figure)) {
      throw malformed(TOOL, `${quote(figure)} is not a number`, at);
    }
    const scores = queries.getOrInsertComputed(query, () => new Map());
    if (scores.has(measure)) {
      throw malformed(TOOL, `query ${quote(query)} has ${quote(measure)} twice`, at);
    }
    scores.set(measure, value);
  }
  if (queries.size === 0) throw malformed(TOOL, 'the file holds no measure', { file: source.path });
  return queries;
}

function traits(measure: string): MetricTraits {
  if (measure.startsWith('gm_')) {
    return { unusable: 'it is a geometric mean, which cannot be averaged per case' };
  }
  if (UNIT_RANGE.test(measure)) return { better: 'higher', range: [0, 1] };
  return /^(num_|unj_|rbp_resid)/.test(measure) ? {} : { better: 'higher' };
}
