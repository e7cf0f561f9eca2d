import { basename } from 'node:path';
import { GateError } from '@gate/canon';
import * as z from 'zod';
import type { Source } from '../../reader.ts';
import { rowKeys } from '../shared/outline.ts';
import { anyObject, readShaped } from '../shared/shape.ts';
import { RESULTS_FILE, SAMPLES_FILE } from './files.ts';

/** What the tool is called in messages. */
export const TOOL = 'lm-evaluation-harness';

const byTask = <Value extends z.ZodType>(value: Value) =>
  z
    .record(z.string(), value)
    .default({})
    .transform((tasks) => new Map(Object.entries(tasks)));

const Results = z.object({
  results: byTask(anyObject),
  configs: byTask(
    z.object({
      metric_list: z
        .array(z.object({ metric: z.string(), aggregation: z.unknown().optional() }))
        .nullish(),
    }),
  ),
  higher_is_better: byTask(anyObject),
  'n-samples': byTask(z.object({ original: z.int().min(0), effective: z.int().min(0) })),
});
export type Results = z.infer<typeof Results>;

/** The files of one run. */
interface Run {
  readonly results?: Results;
  /** Each task's samples. A task that only the results name has none. A renamed file's task is ''. */
  readonly tasks: ReadonlyMap<string, Source | undefined>;
}

/** A folder or a results file stands for the whole run, and a samples file for its task. */
export function findRun(source: Source): Run {
  if (source.isFolder) return wholeRun(source, onlyTime(source));
  const name = basename(source.path);
  if (!rowKeys(source).has('doc_id')) return wholeRun(source, timeOf(name));
  const { task = '', time } = SAMPLES_FILE.exec(name)?.groups ?? {};
  return { results: resultsAt(source, time), tasks: new Map([[task, source]]) };
}

function wholeRun(source: Source, time: string | undefined): Run {
  const tasks = new Map<string, Source | undefined>();
  for (const name of time === undefined ? [] : source.list()) {
    const file = SAMPLES_FILE.exec(name)?.groups;
    if (file && file.time === time) tasks.set(file.task!, source.open(name));
  }
  if (tasks.size === 0) {
    throw new GateError({
      code: 'no-cases',
      cause: 'the results hold only totals, and no `samples_<task>_<time>.jsonl` has their time',
      remedy: `run ${TOOL} with \`--log_samples\`, and keep its file names`,
      at: { file: source.path },
    });
  }
  const results = source.isFolder ? resultsAt(source, time) : readShaped(Results, source, TOOL);
  for (const task of results?.['n-samples'].keys() ?? []) tasks.set(task, tasks.get(task));
  return { results, tasks };
}

function resultsAt(source: Source, time: string | undefined): Results | undefined {
  if (time === undefined) return undefined;
  const name = source.list().find((name) => RESULTS_FILE.exec(name)?.groups?.time === time);
  return name === undefined ? undefined : readShaped(Results, source.open(name), TOOL);
}

function onlyTime(folder: Source): string | undefined {
  const times = new Set(folder.list().flatMap((name) => timeOf(name) ?? []));
  if (times.size <= 1) return [...times][0];
  throw new GateError({
    code: 'several-runs',
    cause: `the folder holds ${times.size} runs`,
    remedy: 'name the `results_<time>.json` of the one you mean',
    at: { file: folder.path },
  });
}

function timeOf(name: string): string | undefined {
  return (RESULTS_FILE.exec(name) ?? SAMPLES_FILE.exec(name))?.groups?.time;
}
