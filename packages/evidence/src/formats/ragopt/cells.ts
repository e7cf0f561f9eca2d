import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import { type Place, quote } from '@gate/canon';
import { digestOf } from '../../input/raw-file.ts';
import { artifactVerifier } from './artifacts.ts';
import { broken, expectSame } from './broken.ts';
import { decode } from './decode.ts';
import { expectKind, openFile } from './folder.ts';
import { CellRecord } from './records.ts';
import type { Run } from './run.ts';
import { compareTimes } from './time.ts';

const CELLS = 'results/cells.jsonl';
const MAX_CELL_BYTES = 16 * 2 ** 20;

/** Each cell with its line, once its link in the chain, identity, outcome and artifact are verified. */
export function* verifiedCells(run: Run): Generator<[CellRecord, number]> {
  const { folder } = run;
  if (!lstatSync(`${folder.path}/${CELLS}`, { throwIfNoEntry: false })) return;
  expectKind(`${folder.path}/results`, 'folder');
  const file = openFile(folder, CELLS);
  const verifyArtifact = artifactVerifier(folder.path);
  let previous = '';
  let expectedLine = 1;
  for (const [text, line] of file.lines()) {
    if (line !== expectedLine)
      throw broken('the line is blank', { file: file.path, line: expectedLine });
    const at = { file: file.path, line };
    const cell = readChained(text, at);
    if (cell.previous_digest !== previous) {
      throw broken('the hash chain breaks here, so a cell was removed, added or moved', at);
    }
    checkIdentity(cell, run, at);
    checkOutcome(cell, at);
    verifyArtifact(cell, at);
    yield [cell, line];
    previous = cell.digest;
    expectedLine++;
  }
  if (!endsCleanly(file.path))
    throw broken('the last line is blank or unfinished', { file: file.path });
}

/** The record is hashed, not the line. Most lines are that record, spelled as ragopt hashes it. */
function readChained(text: string, at: Place): CellRecord {
  if (text.length > MAX_CELL_BYTES) throw broken('the cell is larger than 16 MiB', at);
  const { cell, unsealed } = asWritten(text) ?? unseal(decode(CellRecord, text, at));
  if (digestOf(unsealed) !== cell.digest)
    throw broken('the cell does not match its digest, so it was altered', at);
  return cell;
}

interface Unsealed {
  readonly cell: CellRecord;
  readonly unsealed: string;
}

function unseal(cell: CellRecord): Unsealed {
  return { cell, unsealed: CellRecord.write({ ...cell, digest: '' }) };
}

/** `JSON.parse` is quick but loses spellings, so it counts only if the record spells the line. */
function asWritten(text: string): Unsealed | undefined {
  try {
    const read = unseal(CellRecord.read(JSON.parse(text)));
    const isSpelledAlike = text.slice(0, read.unsealed.length - 2) === read.unsealed.slice(0, -2);
    return isSpelledAlike && text.length === read.unsealed.length + read.cell.digest.length
      ? read
      : undefined;
  } catch {
    return undefined;
  }
}

function checkIdentity(cell: CellRecord, { id, config, cases }: Run, at: Place): void {
  if (!cases.has(cell.case_id)) throw broken(`the suite has no case ${quote(cell.case_id)}`, at);
  if (cell.repeat_index >= config.repeats)
    throw broken(`the run has no repeat ${cell.repeat_index}`, at);
  const isIncumbent = cell.arm === config.incumbent_arm;
  if (!isIncumbent && cell.arm !== config.challenger_arm)
    throw broken(`the run has no arm ${quote(cell.arm)}`, at);
  expectSame('run_id', cell.run_id, id, at);
  expectSame(
    'snapshot_digest',
    cell.snapshot_digest,
    isIncumbent ? config.parent_snapshot : config.child_snapshot,
    at,
  );
  for (const key of ['candidate_id', 'suite_digest', 'policy_digest'] as const) {
    expectSame(key, cell[key], config[key], at);
  }
}

function checkOutcome({ started_at, finished_at, outcome }: CellRecord, at: Place): void {
  if (compareTimes(finished_at, started_at) < 0)
    throw broken('the cell finishes before it starts', at);
  const { completed, contract_valid, abstained, failure } = outcome;
  if (!failure && !completed) throw broken('the cell neither completed nor failed', at);
  if (failure && (completed || contract_valid || abstained)) {
    throw broken('a failed cell cannot be completed, valid or an abstention', at);
  }
}

function endsCleanly(path: string): boolean {
  const ending = Buffer.alloc(64);
  const { size } = lstatSync(path);
  const descriptor = openSync(path, 'r');
  const length = readSync(descriptor, ending, 0, ending.length, Math.max(0, size - ending.length));
  closeSync(descriptor);
  return size === 0 || /\}[ \t\r]*\n$/.test(ending.toString('latin1', 0, length));
}
