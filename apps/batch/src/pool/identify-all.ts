import type { Candidate, Identity } from '@gate/evidence';
import { identify } from '../identify.ts';
import { inBatches } from './batches.ts';
import { inOrder, type Lane } from './in-order.ts';
import { shared } from './shared-memory.ts';
import type { Reading, Unidentified } from './task.ts';
import { threadsFor } from './threads.ts';
import { millisecondsEach } from './weight.ts';

/** A candidate, and what it names if that can be known. */
export type Identified = readonly [Candidate, Identity | undefined];

/** How long a batch would take to judge, which suits a task on the queue. */
const BATCH_MILLISECONDS = 200;
/** Hashing takes a third as long as judging, but its threads may take cores from those that judge. */
const SHARE_OF_JUDGING = 0.1;

/** Takes the candidates' digests, a batch at a time and in order, on as many threads as help. */
export async function* identifyAll(
  candidates: readonly Candidate[],
  { read, schedule, stack }: Reading,
  signal: AbortSignal,
  workers?: number,
): AsyncGenerator<Identified[], undefined> {
  const parts = candidates.length;
  const milliseconds = SHARE_OF_JUDGING * millisecondsEach(candidates) * parts;
  const helpers = threadsFor({ milliseconds, parts }, workers) - 1;
  const pool = helpers > 0 ? new (await import('./pool.ts')).Pool(helpers, 2) : undefined;
  const stop = (): void => void pool?.close();
  signal.addEventListener('abort', stop);
  try {
    const reading = { read, schedule: pool ? shared(schedule) : schedule, stack };
    const here = laneOf((specs) => identify(specs, reading, signal));
    const pooled = laneOf((specs) => pool!.runOrRetry({ kind: 'identify', specs, ...reading }));
    const lanes = [here, ...new Array<typeof pooled>(pool?.capacity ?? 0).fill(pooled)];
    yield* inOrder(inBatches(candidates, BATCH_MILLISECONDS, 2), lanes);
  } finally {
    signal.removeEventListener('abort', stop);
    await pool?.close();
  }
}

function laneOf(
  identities: Lane<Unidentified[], (Identity | undefined)[]>,
): Lane<Candidate[], Identified[]> {
  return async (batch) => {
    const found = await identities(batch.map(({ spec, arm }) => [spec, arm?.digest]));
    return batch.map((candidate, at) => [candidate, found[at]]);
  };
}
