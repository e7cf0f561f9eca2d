import type { Candidate } from '@gate/evidence';
import { millisecondsEach } from './weight.ts';

/**
 * Batches of about `milliseconds` of work, which hides the cost of a message. They are
 * smaller at both ends, so that `lanes` workers start soon and finish together.
 */
export function* inBatches(
  candidates: readonly Candidate[],
  milliseconds: number,
  lanes: number,
): Generator<Candidate[], undefined> {
  const most = milliseconds / millisecondsEach(candidates);
  for (let next = 0; next < candidates.length; ) {
    const count = Math.ceil(
      Math.min(most, 1 + next / lanes, (candidates.length - next) / (2 * lanes)),
    );
    yield candidates.slice(next, next + count);
    next += count;
  }
}
