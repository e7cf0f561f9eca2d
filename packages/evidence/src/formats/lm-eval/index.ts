import { quote } from '@gate/canon';
import type { MetricTraits } from '../../model/report.ts';
import type { ArmSink, ResultSink, Source } from '../../reader.ts';
import { mean, sum } from '../shared/aggregate.ts';
import { checkTotal, noteLimit } from '../shared/totals.ts';
import { type Document, readDocuments } from './documents.ts';
import { findRun, type Results } from './run.ts';

const PROPORTIONS = ['acc', 'acc_norm', 'exact_match'];

interface Task {
  readonly name: string;
  readonly documents: ReadonlyMap<number, Document>;
  readonly metrics: ReadonlyMap<string, MetricTraits>;
}

/** An lm-evaluation-harness run, or one task of it. A case is `task/doc_id`, in the group `task`. */
export function read(source: Source, sink: ResultSink): void {
  const { results, tasks: files } = findRun(source);
  const tasks = Array.from(files, ([name, file]): Task => {
    const documents = file ? readDocuments(file) : new Map();
    return { name, documents, metrics: describe(name, documents, results) };
  });
  const arm = sink.arm();
  const uses = Map.groupBy(
    tasks.flatMap(({ metrics }) => [...metrics]),
    ([name]) => name,
  );
  for (const [name, all] of uses) arm.describeMetric(name, merged(all.map(([, traits]) => traits)));
  for (const task of tasks) addTask(task, arm);

  if (results === undefined) {
    sink.note('no results file has the time in this name, so a `--limit` would not show');
    return;
  }
  const sizeOf = ({ name }: Task): number => results['n-samples'].get(name)?.original ?? 0;
  arm.declareSize({ cases: sum(tasks.map(sizeOf)) });
  for (const task of tasks) {
    for (let id = 0; id < sizeOf(task); id++) {
      if (!task.documents.has(id)) arm.declareCase(`${task.name}/${id}`, [task.name]);
    }
    checkTotals(task, results, sink);
  }
}

function addTask({ name, documents, metrics }: Task, arm: ArmSink): void {
  const [prefix, groups] = name === '' ? ['', []] : [`${name}/`, [name]];
  for (const [id, { content, line, scores }] of documents) {
    const usable = [...scores].filter(([metric]) => !metrics.get(metric)!.unusable);
    arm.add({ case: `${prefix}${id}`, groups, content, metrics: usable }, line);
  }
}

/** A task's headline is its first usable metric under its first filter. */
function describe(
  task: string,
  documents: ReadonlyMap<number, Document>,
  results: Results | undefined,
): Map<string, MetricTraits> {
  const isNumeric = new Map<string, boolean>();
  for (const { scores } of documents.values()) {
    for (const [name, value] of scores) {
      isNumeric.set(name, isNumeric.get(name) !== false && value !== undefined);
    }
  }
  const described = new Map<string, MetricTraits>();
  let role: MetricTraits['role'] = 'primary';
  for (const [name, numeric] of isNumeric) {
    const metric = name.slice(0, name.lastIndexOf(','));
    if (numeric && isAveraged(task, metric, results)) {
      described.set(name, {
        role,
        ...direction(metric, results?.higher_is_better.get(task)?.[metric]),
      });
      role = 'detail';
    } else {
      described.set(name, {
        unusable: 'it is computed over the whole corpus, and cannot be averaged per case',
      });
    }
  }
  return described;
}

/** A row's `perplexity` is a number, but a log-likelihood, which runs the other way. */
function isAveraged(task: string, metric: string, results: Results | undefined): boolean {
  const config = results?.configs.get(task)?.metric_list?.find((entry) => entry.metric === metric);
  const aggregation = config?.aggregation ?? (metric === 'perplexity' ? metric : 'mean');
  // A task's own function is stored as source text. If it is no mean, the totals show that.
  const isBuiltIn = typeof aggregation === 'string' && /^\w+$/.test(aggregation);
  return !isBuiltIn || aggregation.endsWith('mean');
}

function direction(metric: string, isHigherBetter: unknown): MetricTraits {
  if (isHigherBetter === false) return { better: 'lower' };
  if (PROPORTIONS.includes(metric)) return { better: 'higher', range: [0, 1] };
  return isHigherBetter === true ? { better: 'higher' } : {};
}

/** The traits of a metric that several tasks share. */
function merged(all: readonly MetricTraits[]): MetricTraits {
  const usable = all.filter(({ unusable }) => !unusable);
  const lead = usable.find(({ role }) => role === 'primary') ?? usable[0] ?? all[0]!;
  return usable.every(({ better }) => better === lead.better) ? lead : { role: lead.role };
}

function checkTotals({ name, documents, metrics }: Task, results: Results, sink: ResultSink): void {
  const size = results['n-samples'].get(name);
  if (size) noteLimit(sink, quote(name), size.effective, size.original);
  checkTotal(sink, `the cases of ${quote(name)}`, size?.effective, documents.size);
  for (const [metric, { unusable }] of metrics) {
    if (unusable) continue;
    const found = mean(Array.from(documents.values(), ({ scores }) => scores.get(metric)));
    checkTotal(
      sink,
      `${quote(metric)} of ${quote(name)}`,
      results.results.get(name)?.[metric],
      found,
    );
  }
}
