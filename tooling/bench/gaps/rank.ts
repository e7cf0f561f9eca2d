import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { duration, type Measurement } from '../measure.ts';

/** Gate's time and its floor's at one scale, in milliseconds. */
export interface Timing {
  readonly what: string;
  readonly floor: string;
  readonly times: readonly [gate: number, floor: number];
}

/** Times the same rows at scales 1 and 100, each in a new folder. The widest gap comes first. */
export async function* rankGaps(
  time: (folder: string, scale: number) => Promise<Timing[]>,
): AsyncIterable<Measurement> {
  const timeAt = (scale: number): Promise<Timing[]> => {
    const folder = mkdtempSync(join(tmpdir(), 'gate-bench-'));
    return time(folder, scale).finally(() => rmSync(folder, { recursive: true }));
  };
  const [small, large] = [await timeAt(1), await timeAt(100)];
  const gap = ({ times }: Timing): number => times[0] / times[1];
  const rows = large.map((row, at) => [small[at]!, row] as const);
  for (const sizes of rows.sort((a, b) => gap(b[1]) - gap(a[1]))) {
    const both = (show: (row: Timing) => string): string => sizes.map(show).join(' and ');
    const gaps = both((row) => `${gap(row).toFixed(1)}×`);
    yield {
      what: `${sizes[0].what}, small and large`,
      gate: `${both(({ times }) => duration(times[0]))}: ${gaps} the peer's time`,
      peer: `${sizes[0].floor}: ${both(({ times }) => duration(times[1]))}`,
    };
  }
}
