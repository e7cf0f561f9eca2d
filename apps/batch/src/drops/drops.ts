import { randomUUID } from 'node:crypto';
import { countSubsets, type Share } from '@gate/algebra';
import { addDrops, type CountedDrops, type Drops, enumerateDrops } from '@gate/packs';
import { type CheckOptions, loadCheck } from '../check.ts';
import { inOrder } from '../pool/in-order.ts';
import type { Pool } from '../pool/pool.ts';
import { shared } from '../pool/shared-memory.ts';
import { poolFor } from '../pool/threads.ts';
import { type DropJob, linesOf } from './job.ts';

/** Options for {@link drops}. */
export interface DropsOptions extends CheckOptions {
  /** How many pairs each dropped set holds. @defaultValue 1 */
  readonly depth?: number;
}

/** Every drop of one pair of files. The results are the same for any number of workers. */
export interface PooledDrops extends Pick<Drops, 'outcome' | 'omitted'> {
  count(): Promise<CountedDrops>;
  /** The rows as JSON Lines, many lines at a time. */
  lines(): AsyncIterable<string>;
}

const SETS_A_COUNT = 200_000;
const SETS_A_LISTING = 5000;
/** A small job may still be slow, where a team's own check is evaluated again for each set. */
const FEWEST_SHARES = 32;

/**
 * Reads two arms, and divides their drops among as many threads as help.
 *
 * @throws GateError for input that cannot be used, and past 100 million sets.
 */
export async function drops(options: DropsOptions): Promise<PooledDrops> {
  const { depth = 1, family, stack, workers } = options;
  const { gate, policy, report } = await loadCheck(options);
  const job: DropJob = { id: randomUUID(), policy, stack, report, depth, family };
  const own = enumerateDrops(gate, report, job);

  /** This thread starts, and hands the rest to a pool once its pace shows that to be worthwhile. */
  async function* spread<Result>(
    setsEach: number,
    here: (share: Share) => Result,
    elsewhere: (pool: Pool, job: DropJob, share: Share) => Promise<Result>,
  ): AsyncGenerator<Result> {
    const shares = divide(report.pairs.size, depth, setsEach);
    let milliseconds = 0;
    for (const [done, share] of shares.entries()) {
      const parts = shares.length - done;
      // At depth 1, each thread would first repeat work that is as large as the enumeration.
      const pool =
        depth > 1 && (await poolFor({ milliseconds: milliseconds * parts, parts }, workers));
      if (pool) {
        const sharedJob = shared(job);
        try {
          const lane = (rest: Share): Promise<Result> => elsewhere(pool, sharedJob, rest);
          return yield* inOrder(shares.slice(done), new Array(pool.capacity).fill(lane));
        } finally {
          await pool.close();
        }
      }
      const start = performance.now();
      const result = here(share);
      // The first share also pays for warming up.
      if (done > 0) milliseconds = performance.now() - start;
      yield result;
    }
  }

  return {
    outcome: own.outcome,
    omitted: own.omitted,
    async count() {
      let total = own.count({ from: 0, to: 0 });
      const counts = spread(SETS_A_COUNT, own.count, (pool, job, share) =>
        pool.runOrRetry({ kind: 'count', job, share }),
      );
      for await (const counted of counts) total = addDrops(total, counted);
      return total;
    },
    lines: () =>
      spread(
        SETS_A_LISTING,
        (share) => linesOf(own, share),
        (pool, job, share) => pool.runOrRetry({ kind: 'list', job, share }),
      ),
  };
}

/** Shares of about equal size, in order. None is empty. */
function divide(size: number, depth: number, setsEach: number): Share[] {
  const wanted = Math.min(setsEach, countSubsets(size, depth) / FEWEST_SHARES);
  const shares: Share[] = [];
  for (let to = 0; to <= size - depth; ) {
    const from = to;
    for (let sets = 0; sets < wanted && to <= size - depth; to++)
      sets += countSubsets(size - to - 1, depth - 1);
    shares.push({ from, to });
  }
  return shares;
}
