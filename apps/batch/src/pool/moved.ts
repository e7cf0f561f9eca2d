import type { Results } from '@gate/evidence';
import { move, transferableSymbol, valueSymbol } from 'piscina';

/** A small array may share its memory with others, and costs little to copy. */
const LEAST_BYTES = 2 ** 20;

/** Results that leave this thread with their memory, so that a huge arm is never held twice. */
export function moved(results: Results): unknown {
  const columns = results.arms.flatMap(({ cases, caseOf, repeatOf, states, metrics }) => [
    cases.bytes,
    cases.offsets,
    caseOf,
    repeatOf,
    states,
    ...metrics.values(),
  ]);
  const buffers = new Set(columns.map(({ buffer }) => buffer));
  return move({
    [transferableSymbol]: [...buffers].filter(({ byteLength }) => byteLength >= LEAST_BYTES),
    [valueSymbol]: results,
  });
}
