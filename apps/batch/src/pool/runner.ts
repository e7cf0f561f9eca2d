import { setImmediate } from 'node:timers/promises';
import type { Candidate } from '@gate/evidence';
import { type Job, type Judged, openJudge, type Runner } from '../job.ts';
import type { GateOptions } from '../setup.ts';
import { inBatches } from './batches.ts';
import { inOrder, type Lane } from './in-order.ts';
import type { Pool } from './pool.ts';
import { shared } from './shared-memory.ts';
import { threadsFor } from './threads.ts';
import { isLight, millisecondsEach, sampleOf } from './weight.ts';

const TASK_MILLISECONDS = 60;

/**
 * This thread for a small sweep, and otherwise a pool, which starts up while the caller reads. This
 * thread is warm by then, so it takes the place of one of the pool's, unless the work could kill it.
 */
export async function localRunner(
  candidates: readonly Candidate[],
  { workers, stack }: GateOptions,
): Promise<Runner> {
  const parts = candidates.length;
  const work = { milliseconds: millisecondsEach(candidates) * parts, parts };
  const threads = threadsFor(work, workers);
  if (threads < 2) return { run: runHere, close: async () => {} };
  const helps = stack === undefined && sampleOf(candidates).every(isLight);
  const { Pool } = await import('./pool.ts');
  // A thread that finds this one busy must already hold its next task.
  const pool = helps ? new Pool(threads - 1, 2) : new Pool(threads);
  return { run: (job, todo) => runOn(pool, shared(job), todo, helps), close: () => pool.close() };
}

async function* runHere(job: Job, candidates: readonly Candidate[]): AsyncGenerator<Judged> {
  const judge = await openJudge(job);
  for (const candidate of candidates) {
    yield await judge(candidate);
    // Lets signals and timers through.
    await setImmediate();
  }
}

/** What a pool judged stays JSON while it waits for its turn. */
type Waiting = Judged | string;

async function* runOn(
  pool: Pool,
  job: Job,
  candidates: readonly Candidate[],
  helps: boolean,
): AsyncGenerator<Judged> {
  const pooled: Lane<Candidate[], Waiting[]> = (batch) => pool.judge(job, batch);
  const lanes = new Array<typeof pooled>(pool.capacity).fill(pooled);
  if (helps) lanes.push(await laneHere(pool, job));
  const batches = inBatches(candidates, TASK_MILLISECONDS, lanes.length);
  for await (const results of inOrder(batches, lanes))
    for (const result of results) yield typeof result === 'string' ? JSON.parse(result) : result;
}

async function laneHere(pool: Pool, job: Job): Promise<Lane<Candidate[], Waiting[]>> {
  const judge = await openJudge(job);
  return async (batch) => {
    const results: Waiting[] = [];
    for (const candidate of batch) {
      // Lets the pool's messages through.
      await setImmediate();
      if (pool.isClosed) break;
      if (isLight(candidate)) results.push(await judge(candidate));
      else results.push(...(await pool.judge(job, [candidate])));
    }
    return results;
  };
}
