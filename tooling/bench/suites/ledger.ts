import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { fileURLToPath } from 'node:url';
import { type Entry, Ledger } from '@gate/ledger';
import { duration, type Measurement, race } from '../measure.ts';

const VERIFY = fileURLToPath(new URL('../ledger/verify.js', import.meta.url));
const MILLION = 1_000_000;

export async function* measure(): AsyncIterable<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), 'gate-bench-'));
  try {
    yield await appends(folder, { batches: 10, size: 1000, fields: 4 });
    yield await appends(folder, { batches: 1, size: 50_000, fields: 4 });
    yield await appends(folder, { batches: 4, size: 500, fields: 250 });
    yield* await million(join(folder, 'million.ledger'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The peer is one prepared insert a record, with no hash and no index, synced just as hard. */
async function appends(
  folder: string,
  { batches, size, fields }: { batches: number; size: number; fields: number },
): Promise<Measurement> {
  const entries = synthetic(size, fields);
  const ledger = new Ledger(join(folder, `${size}.ledger`));
  const bare = new DatabaseSync(join(folder, `${size}.sqlite`));
  bare.exec('PRAGMA synchronous = EXTRA');
  bare.exec('CREATE TABLE records (seq INTEGER PRIMARY KEY, time TEXT, type TEXT, data TEXT)');
  const insert = bare.prepare('INSERT INTO records (time, type, data) VALUES (?, ?, ?)');
  const insertAll = (): void => {
    bare.exec('BEGIN');
    const time = new Date().toISOString();
    for (const { type, data } of entries) insert.run(time, type, JSON.stringify(data));
    bare.exec('COMMIT');
  };
  const repeated = (write: () => unknown) => () => Array.from({ length: batches }, write);
  const [gate, peer] = await race(
    5,
    repeated(() => ledger.append(entries)),
    repeated(() => insertAll()),
  );
  ledger.close();
  bare.close();

  const rate = (time: number): string => `${Math.round((batches * size) / time)}k/s`;
  const bytes = JSON.stringify(entries.at(-1)!.data).length;
  return {
    what: `append records of ${bytes} bytes in batches of ${size}`,
    gate: rate(gate),
    peer: `bare SQLite ${rate(peer)}`,
    target: { text: `half its rate (${(peer / gate).toFixed(2)})`, met: gate <= 2 * peer },
  };
}

async function million(file: string): Promise<Measurement[]> {
  const ledger = new Ledger(file);
  const entries = synthetic(10_000, 4);
  while (ledger.head().size < MILLION) ledger.append(entries);
  let seq = 1;
  const [proving] = await race(101, () => {
    seq += 9001;
    ledger.proveRecord(seq);
  });
  ledger.close();

  let output = '';
  const [verifying] = await race(1, () => {
    output = execFileSync(process.execPath, [VERIFY, file], { encoding: 'utf8' });
  });
  const { valid, records, kilobytes } = JSON.parse(output);
  assert.deepEqual([valid, records], [true, MILLION]);
  const megabytes = Math.round((kilobytes * 1024) / 1e6);
  return [
    {
      what: 'verify a million records, whole process',
      gate: `${duration(verifying)}, ${megabytes} MB`,
      target: { text: 'under 6 s and 200 MB', met: verifying < 6000 && megabytes < 200 },
    },
    { what: 'prove one record of a million', gate: duration(proving) },
  ];
}

function synthetic(count: number, fields: number): Entry[] {
  return Array.from({ length: count }, (_, row) => {
    const members = Array.from({ length: fields }, (_, at) => [
      `field${(at * 7) % fields}`,
      at % 2 ? `candidate-${row}` : (row + at) / 8,
    ]);
    return { type: 'note', data: Object.fromEntries(members) };
  });
}
