import { deserialize } from 'node:v8';
import type { Digest } from '@gate/canon';
import { identifyArm, readArm, readSchedule } from '@gate/evidence';
import type { Job, Judged } from '../job.ts';
import type { Pool } from '../pool/pool.ts';
import { recent } from '../pool/recent.ts';
import { shared } from '../pool/shared-memory.ts';
import { importStack } from '../stack-module.ts';
import { VERSION } from '../version.ts';
import type { Order, Reply, Ticket } from './protocol.ts';

/** Judges tickets on a pool. It throws for one whose inputs this machine does not have exactly. */
export async function fulfiller(
  pool: Pool,
  stack: string | undefined,
): Promise<(ticket: Ticket) => Promise<Reply>> {
  const module = await importStack(stack);
  const jobFor = recent<Job>(4);

  async function loadJob({ id, read, family, policy, ...order }: Order): Promise<Job> {
    if (order.stack !== undefined && order.stack !== module.digest) {
      throw new Error("the worker was not started with the sweep's --stack");
    }
    const schedule = order.schedule && readSchedule(order.schedule.path);
    if (schedule) requireSame(order.schedule!.path, schedule.digest, order.schedule!.digest);
    const readers = order.stack && module.readers;
    const incumbent = await readArm(order.incumbent.spec, { ...read, readers, schedule });
    requireSame(order.incumbent.spec, incumbent.digest, order.incumbent.digest);
    const job = { id, read, family, incumbent, schedule, stack: order.stack && stack };
    return shared({ ...job, policy: deserialize(Buffer.from(policy, 'base64')) });
  }

  return async ({ order, candidates }) => {
    if (order.version !== VERSION) {
      throw new Error(`the sweep runs Gate ${order.version}, and the worker runs ${VERSION}`);
    }
    const job = await jobFor(order.id, () => loadJob(order));
    const options = { ...job.read, readers: order.stack && module.readers, schedule: job.schedule };
    const results = await pool.judge(job, candidates);
    const reply: Reply = [];
    for (const [index, { spec, digest }] of candidates.entries()) {
      const judged: Judged = JSON.parse(results[index]!);
      const { line } = judged;
      const found =
        'error' in line ? (await identifyArm(spec, options))?.digest : line.evidence.candidate;
      requireSame(spec, found, digest);
      reply.push('error' in line && !judged.fatal ? null : judged);
    }
    return reply;
  };
}

function requireSame(path: string, found: Digest | undefined, wanted: Digest): void {
  if (found !== wanted)
    throw new Error(`${path} is not the same on the worker as it was for the sweep`);
}
