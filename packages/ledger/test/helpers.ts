import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { canonicalJson } from '@gate/canon';
import { expect, onTestFinished } from 'vitest';
import { Ledger } from '../src/index.ts';

export function tempFile(name = 'gate.ledger') {
  const folder = mkdtempSync(join(tmpdir(), 'gate-ledger-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

export function open(options = {}, file = tempFile()) {
  const ledger = new Ledger(file, options);
  onTestFinished(() => ledger.close());
  return { ledger, file };
}

export const notes = (count, more = {}) =>
  Array.from({ length: count }, (_, n) => ({ type: 'note', data: { n }, ...more }));

/** Edits the file behind the ledger's back. */
export function edit(file, sql) {
  const database = new DatabaseSync(file, { defensive: false });
  database.exec(sql);
  database.close();
}

export const coded = (code) => expect.objectContaining({ code });

export const sha256 = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();

/** Gives edited records the sequence numbers and hashes of a sound chain. */
export function rehash(records) {
  let prev = `sha256:${'0'.repeat(64)}`;
  return records.map(({ hash: _, ...record }, at) => {
    const fields = { ...record, seq: at + 1, prev };
    prev = `sha256:${sha256('\0gate.record/v1\n', canonicalJson(fields)).toString('hex')}`;
    return { ...fields, hash: prev };
  });
}
