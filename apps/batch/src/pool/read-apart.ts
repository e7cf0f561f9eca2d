import { type BigIntStats, statSync } from 'node:fs';
import type { Arm, Results } from '@gate/evidence';
import type { Reading } from './task.ts';
import { poolFor } from './threads.ts';

/** Both arms of a pair, and the policy file that the incumbent's run carries. */
interface ReadApart extends Pick<Results, 'defaultPolicy'> {
  readonly incumbent: Arm;
  readonly candidate: Arm;
}

/** Less than the speed of reading, since a candidate that is read apart cannot follow the incumbent. */
const BYTES_A_MILLISECOND = 100_000;

/**
 * Reads two large files at once, each on its own thread. One file is not divided further, since its
 * digest must be taken in order. Undefined wherever reading them in turn is quicker or could differ,
 * and after any failure, which reading them in turn then explains.
 */
export async function readApart(
  paths: readonly [incumbent: string, candidate: string],
  reading: Reading,
  workers: number | undefined,
): Promise<ReadApart | undefined> {
  const [first, second] = paths.map(statsOfFile);
  if (!first || !second || (first.dev === second.dev && first.ino === second.ino)) return undefined;
  const bytes = Math.min(Number(first.size), Number(second.size));
  const pool = await poolFor({ milliseconds: bytes / BYTES_A_MILLISECOND, parts: 2 }, workers);
  if (!pool) return undefined;
  const [before, after] = await Promise.all(
    paths.map((path) => pool.run({ kind: 'read', path, ...reading }).catch(() => undefined)),
  ).finally(() => pool.close());
  if (before?.arms.length !== 1 || after?.arms.length !== 1) return undefined;
  // Whether a last row named `total` is a case depends on whether the incumbent has that case.
  if (after.notes.some((note) => note.startsWith('the row '))) return undefined;
  return {
    incumbent: before.arms[0]!,
    candidate: after.arms[0]!,
    defaultPolicy: before.defaultPolicy,
  };
}

function statsOfFile(path: string): BigIntStats | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return path !== '-' && stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}
