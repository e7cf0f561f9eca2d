import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restoreLedger, verifyLedger } from '../src/index.ts';
import { coded, edit, notes, open, rehash, tempFile } from './helpers.ts';

/** Records 1 to 8 are in a series, 9 closes it, 10 seals it, and 11 and 12 stand alone. */
function sample() {
  let now = 0;
  const { ledger, file } = open({ clock: () => ++now * 1000 });
  ledger.append(notes(3, { series: 'sample-series' }));
  ledger.append(notes(5, { series: 'sample-series', tags: ['t'] }));
  ledger.seal('sample-series', { type: 'end', data: null });
  ledger.append(notes(2));
  return { ledger, file, head: ledger.head(), records: [...ledger.records()] };
}

test.each([
  `UPDATE records SET data = '{"n":9}' WHERE seq = 4`,
  `UPDATE records SET data = data || ' ' WHERE seq = 4`,
  `UPDATE records SET data = data || char(31) WHERE seq = 4`,
  `UPDATE records SET data = CAST(x'ff00' AS TEXT) WHERE seq = 4`,
  `UPDATE records SET time = '1970-01-01T00:00:01.000Z' WHERE seq = 4`,
  `UPDATE records SET type = 'gate.decision' WHERE seq = 4`,
  `UPDATE records SET series = '' WHERE seq = 4`,
  `UPDATE records SET tags = '[]' WHERE seq = 4`,
  `UPDATE records SET hash = upper(hash) WHERE seq = 4`,
  `UPDATE records SET subtrees = hash || hash WHERE seq = 4`,
  'UPDATE records SET seq = 40 WHERE seq = 4',
  'UPDATE records SET seq = -seq WHERE seq IN (4, 5); UPDATE records SET seq = 9 + seq WHERE seq < 0',
  `UPDATE records SET data = '9' WHERE seq = 4; UPDATE records SET seq = 1 << 60 WHERE seq = 12`,
  'DELETE FROM records WHERE seq = 4',
  'DELETE FROM tagged WHERE seq = 4',
])('record 4 is named after %s', (sql) => {
  const { file } = sample();
  edit(file, sql);
  expect(verifyLedger(file)).toMatchObject({ valid: false, checked: 'chain', broken: { seq: 4 } });
});

test.each([
  `INSERT INTO tagged VALUES ('t', 1)`,
  `INSERT INTO tagged VALUES ('t', 13)`,
  'UPDATE records SET seq = 0 WHERE seq = 12',
  'UPDATE records SET seq = 9007199254740993 WHERE seq = 12',
  `UPDATE records SET data = data || char(0) || 'hidden' WHERE seq = 12`,
  'DROP TABLE records',
  'DROP INDEX records_by_type',
  'CREATE TRIGGER lose BEFORE INSERT ON records BEGIN SELECT RAISE(IGNORE); END',
])('the ledger is invalid after %s', (sql) => {
  const { file } = sample();
  edit(file, sql);
  expect(verifyLedger(file).valid).toBe(false);
});

test('bad bytes do not pass for the replacement character that a record held', () => {
  const { ledger, file } = sample();
  ledger.append([{ type: 'note', data: 'x\ufffdy' }]);
  expect(verifyLedger(file).valid).toBe(true);
  edit(file, `UPDATE records SET data = CAST(x'2278ff7922' AS TEXT) WHERE seq = 13`);
  expect(verifyLedger(file)).toMatchObject({ valid: false, broken: { seq: 13 } });
});

test('an edit to an index, or a file cut short, is found', () => {
  const { file } = sample();
  const bytes = readFileSync(file);
  bytes.write('z', bytes.lastIndexOf('sample-series'));
  writeFileSync(file, bytes);
  expect(verifyLedger(file).valid).toBe(false);
  truncateSync(file, 5000);
  expect(verifyLedger(file).valid).toBe(false);
});

test("SQLite's own upkeep leaves a ledger valid", () => {
  const { file, head } = sample();
  edit(file, 'VACUUM; ANALYZE');
  expect(verifyLedger(file, head).valid).toBe(true);
});

test('an edited record is neither read nor built upon', () => {
  const { ledger, file } = sample();
  edit(file, `UPDATE records SET data = '0' WHERE seq = 12`);
  expect(() => [...ledger.records()]).toThrow('record 12');
  expect(() => ledger.append(notes(1))).toThrow(coded('ledger-damaged'));
});

test('truncation shows only against a checkpoint', () => {
  const { file, head } = sample();
  edit(file, 'DELETE FROM records WHERE seq > 10');
  expect(verifyLedger(file)).toMatchObject({ valid: true, checked: 'chain', records: 10 });
  expect(verifyLedger(file, head)).toMatchObject({ checked: 'checkpoint', broken: { seq: 11 } });
});

test('a rehashed ledger shows only against a checkpoint', async () => {
  const { records, head } = sample();
  const file = tempFile();
  await restoreLedger(file, rehash(records.with(10, { ...records[10], data: 'rewritten' })));
  expect([verifyLedger(file).valid, verifyLedger(file, head).valid]).toEqual([true, false]);
});

test('a restored ledger has the same records, and may grow past its checkpoint', async () => {
  const { records, head } = sample();
  const file = tempFile();
  expect(await restoreLedger(file, records)).toEqual(head);
  const { ledger } = open({}, file);
  expect([...ledger.records()]).toEqual(records);
  ledger.append(notes(1));
  expect(verifyLedger(file, head)).toMatchObject({ valid: true, records: 13 });
  await expect(restoreLedger(file, records)).rejects.toThrow(coded('ledger-not-empty'));
});

const change = (records, at, fields) => records.with(at, { ...records[at], ...fields });

test.each([
  ['record 3: its hash', (all) => change(all, 2, { data: 0 })],
  ['record 3: its fields', (all) => change(all, 2, { extra: 0 })],
  ['record 3: it does not follow', (all) => change(all, 2, { prev: all[0].hash })],
  ['record 3: it is missing', (all) => all.toSpliced(2, 1)],
  ['record 3: it is not', (all) => all.with(2, null)],
  ['record 12: its time', (all) => rehash(change(all, 11, { time: all[0].time }))],
  ['record 12: its time', (all) => rehash(change(all, 11, { time: 'later' }))],
  ['record 9: its seal', (all) => rehash(all.toSpliced(2, 1))],
  ['is sealed', (all) => rehash([...all, all[0]])],
])('restoring keeps nothing when %s', async (message, spoil) => {
  const file = tempFile();
  await expect(restoreLedger(file, spoil(sample().records))).rejects.toThrow(message);
  expect(existsSync(file)).toBe(false);
});

test('a write to a sealed series is found even with the right hashes', () => {
  const { ledger, file, records } = sample();
  const [late] = rehash([...records, { ...records[11], series: 'sample-series' }]).slice(-1);
  ledger.close();
  edit(
    file,
    `INSERT INTO records SELECT 13, time, type, 'sample-series', tags, '${late.hash.slice(7)}', '', data
      FROM records WHERE seq = 12`,
  );
  expect(verifyLedger(file).broken).toEqual({ seq: 13, cause: 'it was added to a sealed series' });
});
