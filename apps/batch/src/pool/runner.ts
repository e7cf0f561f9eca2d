import { setImmediate } from 'node:timers/promises';
import type { Candidate } from '@gate/evidence';
import { type Job, type Judged, openJudge, type Runner } from '../job.ts';
import { inBatches, millisecondsEach } from './batches.ts';
import type { Pool } from './pool.ts';
import { shared } from './shared-memory.ts';
import { poolFor } from './threads.ts';

const TASK_MILLISECONDS = 60;

/** This thread for a small sweep, and otherwise a pool, which starts up while the caller reads. */
export async function localRunner(
  candidates: readonly Candidate[],
  workers: number | undefined,
): Promise<Runner> {
  const parts = candidates.length;
  const pool = await poolFor(
    { milliseconds: millisecondsEach(candidates) * parts, parts },
    workers,
  );
  if (!pool) return { run: runHere, close: async () => {} };
  return { run: (job, todo) => runOn(pool, shared(job), todo), close: () => pool.close() };
}

async function* runHere(job: Job, candidates: readonly Candidate[]): AsyncGenerator<Judged> {
  const judge = await openJudge(job);
  for (const candidate of candidates) {
    yield await judge(candidate);
    // Lets signals and timers through.
    await setImmediate();
  }
}

async function* runOn(
  pool: Pool,
  job: Job,
  candidates: readonly Candidate[],
): AsyncGenerator<Judged> {
  const batches = inBatches(candidates, TASK_MILLISECONDS, pool.size);
  for await (const results of pool.inOrder(batches, (batch) => pool.judge(job, batch)))
    for (const text of results) yield JSON.parse(text);
}
