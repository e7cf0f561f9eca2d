import type { Measurement } from '../measure.ts';
import { THRESHOLDS } from '../sweep/gates.ts';
import { versusDuckdb } from '../sweep/versus.ts';

const SIZE = { format: 'jsonl', candidates: 200, cases: 20_000 } as const;

/** Files unlike those that the reader was tuned on. */
export async function* measure(): AsyncIterable<Measurement> {
  for (const shape of [
    { name: 'long non-ASCII ids', longIds: true },
    { name: '1,000 groups', groups: 1000 },
    { name: '50 metrics', extraMetrics: 46, candidates: 50 },
    { name: '5 repeats', repeats: 5, cases: 4000 },
    { name: 'long text', longText: true, candidates: 50 },
    { name: 'long text', longText: true },
    { name: 'quoted CSV', format: 'csv', quoted: true },
  ] as const) {
    yield versusDuckdb({ ...SIZE, ...shape }, THRESHOLDS, 1);
  }
  yield versusDuckdb({ ...SIZE, name: 'changing key order', changingKeys: true }, THRESHOLDS, 0.67);
}
