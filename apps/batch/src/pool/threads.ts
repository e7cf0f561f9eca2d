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

/** A pool of as many threads as were asked for or as help. None, if this thread is enough. */
export async function poolFor(
  { milliseconds, parts }: Work,
  workers: number | undefined,
): Promise<Pool | undefined> {
  const worthwhile = Math.floor(milliseconds / WORTH_A_THREAD);
  if (workers === undefined && worthwhile < 2) return undefined;
  const threads = Math.min(workers ?? Math.min(worthwhile, availableParallelism()), parts);
  return threads < 2 ? undefined : new (await import('./pool.ts')).Pool(threads);
}
