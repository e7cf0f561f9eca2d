import type { SweepLine } from '@gate/packs';
import { count } from './numbers.ts';

/** How a sweep came out. Those `unreadable` are also among those `held`. */
export interface SweepCounts {
  candidates: number;
  promoted: number;
  held: number;
  rolledBack: number;
  unreadable: number;
}

const COUNTERS = { PROMOTE: 'promoted', HOLD: 'held', ROLLBACK: 'rolledBack' } as const;

/** The counts of an empty sweep. */
export function noCounts(): SweepCounts {
  return { candidates: 0, promoted: 0, held: 0, rolledBack: 0, unreadable: 0 };
}

/** Adds one line to the counts. */
export function countLine(counts: SweepCounts, line: SweepLine): void {
  counts.candidates++;
  counts[COUNTERS[line.outcome]]++;
  if ('error' in line) counts.unreadable++;
}

/** How a count is coloured. `0 PROMOTE` is `plain`, since green would read as good news. */
export type Tone = SweepLine['outcome'] | 'plain';

/** The number of each outcome that occurred, and always of PROMOTE. */
export function outcomeCounts(counts: SweepCounts): [Tone, string][] {
  const unreadable = counts.unreadable > 0 ? ` (${count(counts.unreadable)} unreadable)` : '';
  const all: [Tone, string][] = [
    [counts.promoted > 0 ? 'PROMOTE' : 'plain', `${count(counts.promoted)} PROMOTE`],
  ];
  if (counts.held > 0) all.push(['HOLD', `${count(counts.held)} HOLD${unreadable}`]);
  if (counts.rolledBack > 0) all.push(['ROLLBACK', `${count(counts.rolledBack)} ROLLBACK`]);
  return all;
}
