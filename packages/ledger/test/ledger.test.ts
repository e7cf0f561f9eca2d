import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ledger, SEAL_TYPE, verifyLedger } from '../src/index.ts';
import { isWholeSeries } from '../src/proof/index.ts';
import { coded, edit, notes, open, rehash, tempFile } from './helpers.ts';

const name = fc.constantFrom('a', 'b', `é"'\\😀`);

test('every filter reads what a scan of the entries would give', async () => {
  const { ledger, file } = open();
  const entry = fc.record({
    type: name,
    series: fc.option(name),
    tags: fc.array(name, { maxLength: 3 }),
    data: fc.json({ stringUnit: 'binary', maxDepth: 2 }).map((text) => JSON.parse(text)),
  });
  const entries = await fc.sample(entry, { numRuns: 600 });
  for (let at = 0; at < 600; at += 75) ledger.append(entries.slice(at, at + 75));
  const all = [...ledger.records()];
  expect(all).toMatchObject(JSON.parse(JSON.stringify(entries)));
  expect(all).toEqual(rehash(all));
  expect(verifyLedger(file)).toMatchObject({ valid: true, records: 600, root: ledger.head().root });

  const fields = { type: name, series: name, tag: name, from: fc.nat(650), to: fc.nat(650) };
  await fc.assert(
    fc.property(fc.record(fields, { requiredKeys: [] }), (filter) => {
      const { type, series, tag, from = 0, to = Infinity } = filter;
      const expected = all
        .filter((r) => r.type === (type ?? r.type) && r.series === (series ?? r.series))
        .filter((r) => (!tag || r.tags.includes(tag)) && r.seq >= from && r.seq <= to)
        .map(({ seq }) => seq);
      expect(Array.from(ledger.records(filter), ({ seq }) => seq)).toEqual(expected);
      expect(ledger.find(filter)).toEqual(expected);
      expect(ledger.last(filter)?.seq).toBe(expected.at(-1));
    }),
  );
});

test('large records read back among small ones', () => {
  const { ledger } = open();
  const entries = [...notes(3), ...notes(2, { data: 'é'.repeat(600_000) }), ...notes(300)];
  ledger.append(entries);
  expect([...ledger.records()]).toMatchObject(entries);
});

test('time never runs backwards', () => {
  const times = [5000, 1000, 6000];
  const { ledger } = open({ clock: () => times.shift() });
  for (const note of notes(3)) ledger.append([note]);
  expect(Array.from(ledger.records(), ({ time }) => Date.parse(time))).toEqual([5000, 5000, 6000]);
});

test.each([
  ['not-json', { data: NaN }],
  ['not-json', { data: undefined }],
  ['not-json', { data: JSON.parse('['.repeat(999) + ']'.repeat(999)) }],
  ['bad-entry', { type: '' }],
  ['bad-entry', { type: SEAL_TYPE }],
  ['bad-entry', { series: '' }],
  ['bad-entry', { series: 'a\nb' }],
  ['bad-entry', { tags: ['\ud800'] }],
  ['bad-entry', { data: 'é'.repeat(8 << 20) }],
])('a batch with a bad entry leaves nothing (%s, %#)', (code, fault) => {
  const { ledger } = open();
  expect(() => ledger.append([...notes(100), ...notes(1, fault)])).toThrow(coded(code));
  expect(ledger.append(notes(2))).toEqual({ first: 1, last: 2 });
});

test('a transaction reads its own records, keeps writers out, and is all or nothing', () => {
  const { ledger, file } = open();
  const other = open({ busyTimeout: 20 }, file).ledger;
  const abandoned = () => {
    ledger.append(notes(2));
    expect(() => ledger.append([...notes(100), { type: '' }])).toThrow();
    expect([ledger.head().size, other.head().size]).toEqual([2, 0]);
    expect(() => other.append(notes(1))).toThrow(coded('ledger-busy'));
    throw new Error('abandoned');
  };
  expect(() => ledger.transaction(abandoned)).toThrow('abandoned');
  expect(() => ledger.transaction(async () => ledger.append(notes(1)))).toThrow('async');
  expect(other.append(notes(1))).toEqual({ first: 1, last: 1 });
});

test.each([Infinity, 1500.5, 2 ** 31])('a ledger may wait %d ms for a lock', (busyTimeout) => {
  expect(open({ busyTimeout }).ledger.append(notes(1))).toEqual({ first: 1, last: 1 });
});

test('a reader in mid-stream holds up no writer', () => {
  const { ledger, file } = open({ busyTimeout: 0 });
  ledger.append(notes(300));
  const stream = open({ readOnly: true }, file).ledger.records();
  stream.next();
  ledger.append(notes(1));
  expect([...stream]).toHaveLength(299);
});

test('a seal needs its closing record, fixes the root and refuses later writes', () => {
  const { ledger, file } = open();
  ledger.append([...notes(1100, { series: 's' }), ...notes(1, { series: 't' })]);
  expect(() => ledger.seal('s')).toThrow(coded('bad-entry'));
  const seal = ledger.seal('s', { type: 'end', data: null });
  expect(seal).toMatchObject({ type: SEAL_TYPE, series: 's', data: { size: 1101 } });

  const series = [...ledger.records({ series: 's' })];
  expect(isWholeSeries(series)).toBe(true);
  for (const part of [series.slice(1), series.slice(0, -1), series.with(0, series[1]), [null, 1]]) {
    expect(isWholeSeries(part)).toBe(false);
  }
  expect(() => ledger.append(notes(1, { series: 's' }))).toThrow(coded('series-sealed'));
  expect(() => ledger.seal('s', { type: 'end', data: 1 })).toThrow(coded('series-sealed'));
  ledger.append(notes(1, { series: 't' }));
  expect(verifyLedger(file)).toMatchObject({ valid: true, records: 1104 });
});

test('reading neither creates nor alters a ledger', () => {
  const file = tempFile('odd ?#%.ledger');
  expect(() => new Ledger(file, { readOnly: true })).toThrow(coded('not-a-ledger'));
  expect(() => new Ledger(file, { create: false })).toThrow(coded('not-a-ledger'));
  expect(() => verifyLedger(file)).toThrow(coded('not-a-ledger'));
  expect(existsSync(file)).toBe(false);

  open({}, file).ledger.append(notes(1));
  const before = readFileSync(file);
  expect(() => open({ readOnly: true }, file).ledger.append(notes(1))).toThrow('readonly');
  verifyLedger(file);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(dirname(file))).toEqual(['odd ?#%.ledger']);
});

test.each([
  ['ledger-too-new', (file) => edit(open({}, file).file, 'PRAGMA user_version = 2')],
  ['not-a-ledger', (file) => edit(file, 'CREATE TABLE customers (name)')],
  ['not-a-ledger', (file) => writeFileSync(file, '{"case": "a"}\n')],
  ['not-a-ledger', (file) => writeFileSync(file, 'x')],
])('%s is refused untouched (%#)', (code, make) => {
  const file = tempFile();
  make(file);
  const before = readFileSync(file);
  expect(() => new Ledger(file)).toThrow(coded(code));
  expect(() => verifyLedger(file)).toThrow(coded(code));
  expect(readFileSync(file).equals(before)).toBe(true);
});
