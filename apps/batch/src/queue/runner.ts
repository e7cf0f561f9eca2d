import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serialize } from 'node:v8';
import type { Candidate, Identity } from '@gate/evidence';
import { identify } from '../identify.ts';
import { type Job, type Judge, type Judged, openJudge, type Runner } from '../job.ts';
import { type Identified, identifyAll } from '../pool/identify-all.ts';
import { importStack } from '../stack-module.ts';
import { VERSION } from '../version.ts';
import { Board } from './board.ts';
import { connect, queueError } from './connect.ts';
import type { Order } from './protocol.ts';

/** Where a job's evidence came from, as the user named it. */
interface Sources {
  readonly incumbent: string;
  readonly schedule?: string;
}

const TASKS_AHEAD = 64;
const POLL_MILLISECONDS = 20;

/** Puts a sweep's tasks on a Redis queue, for workers that see the same paths. */
export async function queueRunner(
  url: string,
  sources: Sources,
  tell: (message: string) => void,
): Promise<Runner> {
  const board = new Board(
    await connect(url, { enableOfflineQueue: false, commandTimeout: 10_000 }),
    tell,
  );
  let batches: ReturnType<typeof identifyAll> | undefined;
  const closing = new AbortController();
  const { signal } = closing;

  async function* run(job: Job, candidates: readonly Candidate[]): AsyncGenerator<Judged> {
    const { digest } = await importStack(job.stack);
    const [incumbent] = await identify([[sources.incumbent, job.incumbent.digest]], job);
    const order = { ...orderFor(job, sources, incumbent), stack: digest };
    batches = identifyAll(candidates, job, signal);
    const open: Identified[][] = [];
    let judgeHere: Judge | undefined;

    while (!signal.aborted) {
      const batch = open.length < TASKS_AHEAD ? (await batches.next()).value : undefined;
      if (batch && !signal.aborted) {
        open.push(batch);
        await board.post({
          order,
          candidates: batch.flatMap(([{ name }, identity]) =>
            identity ? [{ name, ...identity }] : [],
          ),
        });
      }
      if (open.length === 0) return;
      const reply = await board.collect();
      if (!reply && !batch) await sleep(POLL_MILLISECONDS);
      for (const [candidate, identity] of reply ? open.shift()! : []) {
        const judged = identity && reply!.shift();
        if (!judged) judgeHere ??= await openJudge(job);
        yield judged ?? (await judgeHere!(candidate));
      }
    }
  }

  return {
    run,
    async close() {
      closing.abort();
      await batches?.return(undefined);
      await board.close();
    },
  };
}

function orderFor(job: Job, sources: Sources, incumbent: Identity | undefined): Order {
  if (!incumbent) {
    throw queueError(
      sources.incumbent,
      'workers cannot read a pipe',
      'save the incumbent on a path that they share',
    );
  }
  const { id, read, family, schedule, policy } = job;
  return {
    version: VERSION,
    id,
    read,
    family,
    incumbent: { spec: incumbent.spec, digest: job.incumbent.digest },
    schedule: schedule && { path: resolve(sources.schedule!), digest: schedule.digest },
    policy: serialize(policy).toString('base64'),
  };
}
