import type { Connection } from './connection.ts';
import { Damage } from './errors.ts';
import { Frontier } from './proof/frontier.ts';
import { joinNodes } from './row.ts';

/** The stored Merkle tree as it stood at `size` records, read in logarithmic time. */
export function frontierAt(connection: Connection, size: number): Frontier {
  return frontierOver(connection, 0, size);
}

/** RFC 9162, 2.1.3.1. `index` counts from 0, and is below `size`. */
export function inclusionPath(connection: Connection, index: number, size: number): string[] {
  return descend(connection, size, index, (start, end) => end - start === 1).path;
}

/** RFC 9162, 2.1.4.1, for 0 < `oldSize` <= `size`. */
export function consistencyPath(connection: Connection, oldSize: number, size: number): string[] {
  const { start, path } = descend(connection, size, oldSize - 1, (_, end) => end === oldSize);
  return start === 0 ? path : [frontierOver(connection, start, oldSize).root(), ...path];
}

/** Walks from the root towards a leaf, and gives the siblings that it passed, the lowest first. */
function descend(
  connection: Connection,
  size: number,
  leaf: number,
  hasArrived: (start: number, end: number) => boolean,
): { start: number; path: string[] } {
  const path: string[] = [];
  let [start, end] = [0, size];
  while (!hasArrived(start, end)) {
    const middle = start + 2 ** heightWithin(end - start - 1);
    const [from, to] = leaf < middle ? [middle, end] : [start, middle];
    path.unshift(frontierOver(connection, from, to).root());
    [start, end] = leaf < middle ? [start, middle] : [middle, end];
  }
  return { start, path };
}

/** The full subtrees that make up the leaves from `start` up to, but not including, `end`. */
function frontierOver(connection: Connection, start: number, end: number): Frontier {
  const peaks: string[] = [];
  for (let seq = start; seq < end; ) {
    const height = heightWithin(end - seq);
    seq += 2 ** height;
    const [peak = ''] =
      connection.get<[string]>(
        'SELECT substr(hash || subtrees, ?, 64) FROM records WHERE seq = ?',
        [1 + 64 * height, seq],
      ) ?? [];
    if (!/^[0-9a-f]{64}$/.test(peak))
      throw new Damage(connection.file, seq, 'its tree node is lost');
    peaks.push(peak);
  }
  return new Frontier(joinNodes, end - start, peaks);
}

/** The height of the largest full tree with no more than this many leaves. */
function heightWithin(leaves: number): number {
  return leaves.toString(2).length - 1;
}
