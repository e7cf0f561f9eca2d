import type { Share } from '@gate/algebra';
import type { ByteDigest } from '@gate/canon';
import type { Candidate, Identity, Results } from '@gate/evidence';
import type { CountedDrops } from '@gate/packs';
import type { DropJob } from '../drops/job.ts';
import type { Job } from '../job.ts';

/** An arm spec, with its digest if it has been read. */
export type Unidentified = readonly [spec: string, known?: ByteDigest];

/** How to read, as plain data. */
export type Reading = Pick<Job, 'read' | 'schedule' | 'stack'>;

/** A piece of work for one thread, as plain data. */
export type Task =
  | { readonly kind: 'start' }
  | { readonly kind: 'judge'; readonly job: Job; readonly candidates: readonly Candidate[] }
  | { readonly kind: 'count' | 'list'; readonly job: DropJob; readonly share: Share }
  | ({ readonly kind: 'identify'; readonly specs: readonly Unidentified[] } & Reading)
  | ({ readonly kind: 'read'; readonly path: string } & Reading);

/** Decisions and rows come back as JSON, which is quicker to read than a structured clone. */
export type Answer<Kind extends Task> = {
  start: undefined;
  judge: string[];
  count: CountedDrops;
  list: string;
  identify: (Identity | undefined)[];
  read: Results;
}[Kind['kind']];
