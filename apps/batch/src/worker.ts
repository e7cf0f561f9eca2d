import type { Share } from '@gate/algebra';
import { type Candidate, type Results, readResults } from '@gate/evidence';
import type { CountedDrops, Drops } from '@gate/packs';
import { type DropJob, linesOf, openDrops } from './drops/job.ts';
import { type Job, type Judge, type Judged, openJudge } from './job.ts';
import type { Reading } from './pool/read-apart.ts';
import { recent } from './pool/recent.ts';
import { importStack } from './stack-module.ts';

/** A piece of work for one thread, as plain data. */
export type Task =
  | { readonly kind: 'judge'; readonly job: Job; readonly candidates: readonly Candidate[] }
  | { readonly kind: 'count' | 'list'; readonly job: DropJob; readonly share: Share }
  | ({ readonly kind: 'read'; readonly path: string } & Reading);

/** Decisions and rows come back as JSON, which is quicker to read than a structured clone. */
export type Answer<Kind extends Task> = {
  judge: string;
  count: CountedDrops;
  list: string;
  read: Results;
}[Kind['kind']];

const judgeFor = recent<Judge>(2);
const dropsFor = recent<Drops>(1);

export default async function runTask(task: Task): Promise<unknown> {
  if (task.kind === 'judge') return judgeAll(task.job, task.candidates);
  if (task.kind === 'read') return read(task.path, task);
  const drops = await dropsFor(task.job.id, () => openDrops(task.job));
  return task.kind === 'count' ? drops.count(task.share) : linesOf(drops, task.share);
}

async function judgeAll(job: Job, candidates: readonly Candidate[]): Promise<string> {
  const judge = await judgeFor(job.id, () => openJudge(job));
  const results: Judged[] = [];
  for (const candidate of candidates) results.push(await judge(candidate));
  return JSON.stringify(results);
}

async function read(path: string, { read, schedule, stack }: Reading): Promise<unknown> {
  const { readers } = await importStack(stack);
  const results = await readResults(path, { ...read, readers, schedule });
  return (await import('./pool/moved.ts')).moved(results);
}
