import { type Stats, statSync } from 'node:fs';
import type { Candidate } from '@gate/evidence';

const SAMPLED = 16;
const LIGHT_BYTES = 2 ** 25;

/** A few candidates, evenly spread. */
export function sampleOf(candidates: readonly Candidate[]): Candidate[] {
  const step = Math.ceil(candidates.length / SAMPLED);
  return candidates.filter((_, index) => index % step === 0);
}

/** Whether reading it cannot exhaust the heap, as a large document, an archive or a folder might. */
export function isLight({ spec, arm }: Candidate): boolean {
  if (arm) return true;
  const stats = /\.(?:jsonl?|ndjson|[ct]sv)$/i.test(spec) ? statsOf(spec) : undefined;
  return stats?.isFile() === true && stats.size < LIGHT_BYTES;
}

/** The rough cost of one candidate, from the sizes of a few. It never affects a result. */
export function millisecondsEach(candidates: readonly Candidate[]): number {
  const sample = sampleOf(candidates);
  const bytes = sample.reduce((total, candidate) => total + sizeOf(candidate), 0);
  return 0.5 + bytes / Math.max(1, sample.length) / 300_000;
}

function sizeOf({ spec, arm }: Candidate): number {
  return arm ? arm.states.length * 30 : (statsOf(spec)?.size ?? 0);
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
