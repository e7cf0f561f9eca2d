import type { Share } from '@gate/algebra';
import type { Report } from '@gate/evidence';
import { type Drops, enumerateDrops } from '@gate/packs';
import type { Job } from '../job.ts';
import { gateOf, importStack } from '../stack-module.ts';

/** All that the shares of one enumeration have in common. Plain data. */
export interface DropJob extends Pick<Job, 'id' | 'policy' | 'stack'> {
  readonly report: Report;
  readonly depth: number;
  readonly family: number | undefined;
}

export async function openDrops(job: DropJob): Promise<Drops> {
  return enumerateDrops(gateOf(job.policy, await importStack(job.stack)), job.report, job);
}

/** A share's rows as JSON Lines. */
export function linesOf(drops: Drops, share: Share): string {
  let lines = '';
  for (const row of drops.rows(share)) lines += `${JSON.stringify(row)}\n`;
  return lines;
}
