import { randomUUID } from 'node:crypto';
import { type Candidate, findCandidates, readArm } from '@gate/evidence';
import type { SweepLine } from '@gate/packs';
import type { Job, Judged, Runner } from './job.ts';
import { withoutSharedMisfit } from './misfit.ts';
import { readApart } from './pool/read-apart.ts';
import { localRunner } from './pool/runner.ts';
import { ranked } from './rank.ts';
import { outputsIn } from './resume/out-folder.ts';
import { resumable } from './resume/resumable.ts';
import {
  DEFAULT_POLICY,
  defaultPolicy,
  type GateOptions,
  namedPolicy,
  readOptionsOf,
  scheduleOf,
} from './setup.ts';
import { importStack } from './stack-module.ts';

/** Options for {@link sweep}. */
export interface SweepOptions extends GateOptions {
  readonly incumbent: string;
  /** Files, folders of them and globs. With none, they are the other arms of the incumbent's file. */
  readonly candidates?: readonly string[];
  /** Paths that are no candidates, such as reports. The policy and the schedule never are. */
  readonly exclude?: readonly string[];
  /** A `redis://` URL. The tasks go there, for `serveQueue`, in place of a local pool. */
  readonly queue?: string;
  /** A folder for `decisions.jsonl` and `summary.json`. Work that is already there is not redone. */
  readonly out?: string;
  /** Puts the promoted first, ordered by these metrics. Lines then come only at the end. */
  readonly rank?: readonly string[];
  /** Stops the sweep, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears of every candidate before any is judged. */
  readonly onCandidate?: (candidate: Candidate) => void;
  readonly onProgress?: (done: number, total: number) => void;
  /** Hears what a person would want to know while they wait. */
  readonly onNotice?: (message: string) => void;
}

/**
 * One line for each candidate, in a stable order, and the same for any number of workers. A
 * candidate that cannot be read or judged is a HOLD with an `error`.
 *
 * @throws GateError if the policy, the schedule or the incumbent cannot be used.
 */
export async function* sweep(options: SweepOptions): AsyncGenerator<SweepLine> {
  const { incumbent, stack, rank = [] } = options;
  const module = await importStack(stack);
  const read = readOptionsOf(options);
  const reading = { ...read, readers: module.readers };
  const inputs = [options.policy ?? DEFAULT_POLICY, options.schedule, stack].filter(
    (path) => typeof path === 'string',
  );
  const exclude = [
    ...inputs,
    ...(options.exclude ?? []),
    ...(options.out === undefined ? [] : outputsIn(options.out)),
  ];
  const candidates = await findCandidates(incumbent, options.candidates ?? [], {
    ...reading,
    exclude,
  });
  for (const candidate of candidates) options.onCandidate?.(candidate);
  const runner = await startRunner(candidates, options);
  try {
    const schedule = scheduleOf(options);
    const policy = (await namedPolicy(options)) ?? (await defaultPolicy(module, undefined));
    const [lone] = candidates.length === 1 && options.queue === undefined ? candidates : [];
    const apart =
      lone && (await readApart([incumbent, lone.spec], { read, schedule, stack }, options.workers));
    if (apart) candidates[0] = { ...lone, arm: apart.candidate };
    const job: Job = {
      id: randomUUID(),
      policy,
      schedule,
      incumbent: apart?.incumbent ?? (await readArm(incumbent, { ...reading, schedule })),
      read,
      stack,
      family: Math.max(options.family ?? 1, candidates.length),
    };
    const results = watched(runner.run(job, candidates), candidates.length, options);
    const lines = withoutSharedMisfit(results, (file) =>
      candidates.some(({ spec, arm }) => (arm?.file ?? spec) === file),
    );
    yield* rank.length > 0 ? ranked(lines, rank) : lines;
  } finally {
    await runner.close();
  }
}

async function startRunner(
  candidates: readonly Candidate[],
  options: SweepOptions,
): Promise<Runner> {
  const { queue, out, workers, onNotice = () => {} } = options;
  const runner =
    queue === undefined
      ? await localRunner(candidates, options)
      : await (await import('./queue/runner.ts')).queueRunner(queue, options, onNotice);
  return out === undefined ? runner : resumable(runner, out, workers, onNotice);
}

/** Reports progress, and stops on the signal without waiting for another thread. */
async function* watched(
  results: AsyncIterable<Judged>,
  total: number,
  { signal, onProgress }: SweepOptions,
): AsyncGenerator<Judged> {
  const iterator = results[Symbol.asyncIterator]();
  for (let done = 0; done < total; done++) {
    onProgress?.(done, total);
    signal?.throwIfAborted();
    yield await new Promise<Judged>((resolve, reject) => {
      const abort = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      iterator
        .next()
        .then(({ value }) => resolve(value), reject)
        .finally(() => signal?.removeEventListener('abort', abort));
    });
  }
  onProgress?.(total, total);
}
