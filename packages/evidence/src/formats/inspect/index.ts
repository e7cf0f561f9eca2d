import { quote } from '@gate/canon';
import type { MetricTraits } from '../../model/report.ts';
import type { ArmSink, ResultSink, Source } from '../../reader.ts';
import { mean, sum } from '../shared/aggregate.ts';
import { metadataGroups } from '../shared/metadata-groups.ts';
import { checkTotal, noteLimit } from '../shared/totals.ts';
import { COST } from '../shared/traits.ts';
import { type Log, readLog, type Sample } from './log.ts';
import { type Score, scoresOf } from './scores.ts';

const COSTS: Record<string, (sample: Sample) => number | null | undefined> = {
  total_tokens: (sample) => usage(sample, 'total_tokens'),
  total_cost: (sample) => usage(sample, 'total_cost'),
  total_time: (sample) => sample.total_time,
  working_time: (sample) => sample.working_time,
};

/** An Inspect AI log. A sample is a case, and epoch 1 is repeat 0. */
export async function read(source: Source, sink: ResultSink): Promise<void> {
  const log = await readLog(source);
  const samples = log.samples ?? [];
  const finished = samples.filter((sample) => !sample.errored);
  const scores = scoresOf(finished, Object.keys(COSTS), source.path);
  const costs = Object.entries(COSTS).filter(([, of]) =>
    finished.some((sample) => of(sample) != null),
  );

  const arm = sink.arm();
  const usable = scores.filter(({ values }) => values.size > 0);
  const headline =
    log.results?.scores.flatMap((total) => usable.filter((score) => isOf(total, score)))[0] ??
    usable[0];
  for (const score of scores) {
    const role = score === headline ? 'primary' : 'detail';
    arm.describeMetric(score.metric, { role, ...traits(score, log) });
  }
  for (const [name] of costs) arm.describeMetric(name, COST);

  const metadata = new Map(samples.map((sample) => [sample.id, sample.metadata ?? {}]));
  const groupsOf = metadataGroups([...metadata.values()]);
  for (const sample of samples) {
    const { id, epoch, errored, content } = sample;
    const metrics = [
      ...usable.map(({ metric, values }) => [metric, values.get(sample)] as const),
      ...costs.map(([name, of]) => [name, of(sample)] as const),
    ];
    const groups = groupsOf(metadata.get(id)!);
    arm.add({
      case: id,
      repeat: epoch - 1,
      groups,
      content,
      errored,
      metrics: errored ? [] : metrics,
    });
  }
  declareRun(log, arm);
  noteGaps(log, sink);
  checkTotals(log, usable, sink);
}

type Total = NonNullable<Log['results']>['scores'][number];

function isOf(total: Total, { scorer, key }: Score): boolean {
  return total.name === key && (total.scorer ?? scorer) === scorer;
}

function traits(score: Score, { results }: Log): MetricTraits {
  if (score.values.size === 0) return { unusable: 'its values are labels or lists, not numbers' };
  if (score.isGraded) return { better: 'higher', range: [0, 1] };
  const isAccuracy = results?.scores.some((total) => isOf(total, score) && total.metrics.accuracy);
  return isAccuracy ? { better: 'higher' } : {};
}

function usage(sample: Sample, field: 'total_tokens' | 'total_cost'): number | undefined {
  const spent = Object.values(sample.model_usage ?? {}).map((model) => model[field]);
  return spent.length === 0 || spent.some((value) => value == null)
    ? undefined
    : sum(spent as number[]);
}

function declareRun({ status, invalidated, eval: { dataset, config } }: Log, arm: ArmSink): void {
  const state = invalidated ? 'invalidated' : status;
  arm.setRun({ state, complete: state === 'success' });
  arm.declareSize({ cases: dataset.samples ?? undefined, repeats: config.epochs ?? undefined });
  for (const id of dataset.sample_ids ?? []) arm.declareCase(id);
}

function noteGaps({ samples, eval: { dataset, config } }: Log, sink: ResultSink): void {
  if (dataset.sample_ids)
    noteLimit(sink, 'the run', dataset.sample_ids.length, dataset.samples ?? 0);
  const errors = samples?.filter((sample) => sample.errored).length;
  if (errors)
    sink.note(
      `${errors} of ${samples?.length} samples errored, which Inspect's own figures do not show`,
    );
  for (const reducer of config.epochs_reducer ?? []) {
    if (reducer === 'mean') continue;
    sink.note(`Inspect reduced epochs with ${quote(reducer)}, whereas Gate keeps each as a repeat`);
  }
}

function checkTotals(log: Log, scores: readonly Score[], sink: ResultSink): void {
  checkTotal(sink, '`total_samples`', log.results?.total_samples, log.samples?.length ?? 0);
  for (const total of log.results?.scores ?? []) {
    if ((total.reducer ?? log.eval.config.epochs_reducer?.[0] ?? 'mean') !== 'mean') continue;
    const values = scores.find((score) => isOf(total, score))?.values ?? [];
    const epochs = [...Map.groupBy(values, ([sample]) => sample.id).values()];
    const found = mean(epochs.map((marks) => mean(marks.map(([, value]) => value))));
    checkTotal(
      sink,
      quote(total.name),
      (total.metrics.accuracy ?? total.metrics.mean)?.value,
      found,
    );
  }
}
