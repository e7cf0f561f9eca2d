import { type Candidate, readResults } from '@gate/evidence';
import type { Drops } from '@gate/packs';
import { linesOf, openDrops } from './drops/job.ts';
import { identify } from './identify.ts';
import { type Job, type Judge, openJudge } from './job.ts';
import { recent } from './pool/recent.ts';
import type { Reading, Task } from './pool/task.ts';
import { importStack } from './stack-module.ts';

const judgeFor = recent<Judge>(2);
const dropsFor = recent<Drops>(1);

let latest: Promise<unknown> = Promise.resolve();

/** What each thread of a pool runs. It may hold its next task early, and takes them in turn. */
export default function runInTurn(task: Task): Promise<unknown> {
  const run = (): Promise<unknown> => runTask(task);
  latest = latest.then(run, run);
  return latest;
}

async function runTask(task: Task): Promise<unknown> {
  if (task.kind === 'start') return undefined;
  if (task.kind === 'judge') return judgeAll(task.job, task.candidates);
  if (task.kind === 'identify') return identify(task.specs, task);
  if (task.kind === 'read') return read(task.path, task);
  const drops = await dropsFor(task.job.id, () => openDrops(task.job));
  return task.kind === 'count' ? drops.count(task.share) : linesOf(drops, task.share);
}

async function judgeAll(job: Job, candidates: readonly Candidate[]): Promise<string[]> {
  const judge = await judgeFor(job.id, () => openJudge(job));
  const results: string[] = [];
  for (const candidate of candidates) results.push(JSON.stringify(await judge(candidate)));
  return results;
}

async function read(path: string, { read, schedule, stack }: Reading): Promise<unknown> {
  const { readers } = await importStack(stack);
  const results = await readResults(path, { ...read, readers, schedule });
  return (await import('./pool/moved.ts')).moved(results);
}
