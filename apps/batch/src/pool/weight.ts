import { globSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import type { Candidate } from '@gate/evidence';

const SAMPLED = 16;
const LIGHT_BYTES = 2 ** 25;
/** Heap to keep for a file of as many arms as are allowed, and for each byte of the densest JSON. */
const HEAP = { fixed: 2 ** 30, aByte: 64 };

let lightBytes: number | undefined;

/** A few candidates, evenly spread. */
export function sampleOf(candidates: readonly Candidate[]): Candidate[] {
  const step = Math.ceil(candidates.length / SAMPLED);
  return candidates.filter((_, index) => index % step === 0);
}

/** Whether it is lines, and few enough that they neither hold a thread for long nor fill its heap. */
export function isLight({ spec, arm }: Candidate): boolean {
  if (arm) return true;
  lightBytes ??= (getHeapStatistics().heap_size_limit - HEAP.fixed) / HEAP.aByte;
  const stats = /\.(?:jsonl|ndjson|[ct]sv)$/i.test(spec) ? statsOf(spec) : undefined;
  return stats?.isFile() === true && stats.size < Math.min(lightBytes, LIGHT_BYTES);
}

/** The rough cost of one candidate, from the sizes of a few. It never affects a result. */
export function millisecondsEach(candidates: readonly Candidate[]): number {
  const sample = sampleOf(candidates);
  const bytes = sample.reduce((total, candidate) => total + sizeOf(candidate), 0);
  return 0.5 + bytes / Math.max(1, sample.length) / 300_000;
}

function sizeOf({ spec, arm }: Candidate): number {
  if (arm) return arm.states.length * 30;
  const stats = statsOf(spec);
  if (stats?.isFile()) return stats.size;
  const shards = stats?.isDirectory()
    ? globSync('*', { cwd: spec }).map((name) => join(spec, name))
    : spec.split('+');
  return shards.reduce((total, path) => total + (statsOf(path)?.size ?? 0), 0);
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
