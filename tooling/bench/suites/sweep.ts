import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Measurement } from '../measure.ts';
import { CONFIDENCE, THRESHOLDS } from '../sweep/gates.ts';
import { versusDuckdb } from '../sweep/versus.ts';

const SIZE = { candidates: 400, cases: 20_000 };

export async function* measure(): AsyncIterable<Measurement> {
  for (const gate of [THRESHOLDS, CONFIDENCE]) {
    yield versusDuckdb({ name: 'JSONL', format: 'jsonl', ...SIZE }, gate, 2);
    yield versusDuckdb({ name: 'CSV', format: 'csv', ...SIZE }, gate, 2);
  }
  const ledger = (): string[] => [
    '--ledger',
    join(mkdtempSync(join(tmpdir(), 'gate-bench', 'ledger-')), 'ledger.db'),
  ];
  yield versusDuckdb(
    { name: 'JSONL', format: 'jsonl', ...SIZE },
    { ...CONFIDENCE, name: 'confidence rules and a ledger' },
    2,
    ledger,
  );
  yield versusDuckdb({ name: 'JSONL', format: 'jsonl', ...SIZE, candidates: 2000 }, CONFIDENCE, 2);
  for (const shape of [
    { name: 'JSONL, shuffled rows', format: 'jsonl', shuffled: true },
    { name: 'CSV, shuffled rows', format: 'csv', shuffled: true },
    { name: 'JSONL, nested metrics', format: 'jsonl', nested: true },
    { name: 'JSONL, 17 digits', format: 'jsonl', fullDigits: true },
    { name: 'CSV, 17 digits', format: 'csv', fullDigits: true },
  ] as const) {
    yield versusDuckdb({ ...shape, ...SIZE }, THRESHOLDS, 1);
  }
}
