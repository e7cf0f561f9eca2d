import { availableParallelism } from 'node:os';
import type { Pool } from './pool.ts';

/** A thread must have this much to do, in milliseconds, to repay starting it. */
const WORTH_A_THREAD = 150;

/** Some work, as roughly as it can be known. It never affects a result. */
interface Work {
  readonly milliseconds: number;
  /** The most threads that it could occupy. */
  readonly parts: number;
}

/** As many as were asked for, or as help. */
export function threadsFor({ milliseconds, parts }: Work, workers: number | undefined): number {
  const worthwhile = Math.floor(milliseconds / WORTH_A_THREAD);
  if (workers === undefined && worthwhile < 2) return 1;
  return Math.min(workers ?? Math.min(worthwhile, availableParallelism()), parts);
}

/** A pool of that many threads. None, if this thread is enough. */
export async function poolFor(work: Work, workers: number | undefined): Promise<Pool | undefined> {
  const threads = threadsFor(work, workers);
  return threads < 2 ? undefined : new (await import('./pool.ts')).Pool(threads);
}
