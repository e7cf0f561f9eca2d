import assert from 'node:assert/strict';
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Ledger, type Receipt, verifyLedger } from '@gate/ledger';
import { inScratch } from '../scratch.ts';

interface Acknowledgement extends Receipt {
  readonly writer: string;
  readonly batch: number;
}

interface Written {
  readonly writer: string;
  readonly batch: number;
  readonly index: number;
  readonly size: number;
}

interface Run {
  readonly acknowledged: Acknowledgement[];
  readonly error: string;
}

const WRITER = fileURLToPath(new URL('writer.js', import.meta.url));
const KILLED_AT_ONCE = 2;

/** Writers start together on a missing file, so they also race to create it. */
export function concurrentWriters(writers: number, batches: number): Promise<void> {
  return withFile(async (file) => {
    const runs = await Promise.all(
      Array.from({ length: writers }, (_, writer) => outcomeOf(start(file, `w${writer}`, batches))),
    );
    for (const { acknowledged, error } of runs) {
      assert.deepEqual([error, acknowledged.length], ['', batches]);
    }
    requireNothingLost(file, runs);
  });
}

/** Each writer is killed a random while after its first batch, and a reader comes next. */
export function killedWriters(kills: number): Promise<void> {
  return withFile(async (file) => {
    const runs: Run[] = [];
    const kill = (offset: number): Promise<Run> => {
      const child = start(file, `w${runs.length + offset}`, Infinity);
      child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), Math.random() * 20));
      return outcomeOf(child);
    };
    while (runs.length < kills) {
      runs.push(
        ...(await Promise.all(Array.from({ length: KILLED_AT_ONCE }, (_, at) => kill(at)))),
      );
      assert.equal(verifyLedger(file).valid, true);
    }
    for (const { error } of runs) assert.equal(error, '');
    requireNothingLost(file, runs);
  });
}

/** A limit on file size, in blocks of 512 bytes, stands in for the end of the disk. */
export function fullDisk(limits: readonly number[]): Promise<void> {
  return withFile(async (file) => {
    const runs: Run[] = [];
    for (const blocks of limits) {
      const limited = ['-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath];
      const run = await outcomeOf(
        spawn('sh', [...limited, WRITER, file, `w${blocks}`, 'Infinity']),
      );
      assert.equal(run.error, 'ledger-storage');
      runs.push(run);
      requireNothingLost(file, runs);
    }
    const recovered = await outcomeOf(start(file, 'with-room', 1));
    assert.equal(recovered.error, '');
    requireNothingLost(file, [...runs, recovered]);
  });
}

/** The ledger verifies, each acknowledged batch is where its receipt says, and none is partial. */
function requireNothingLost(file: string, runs: readonly Run[]): void {
  const verification = verifyLedger(file);
  assert.equal(verification.valid, true, JSON.stringify(verification));
  const ledger = new Ledger(file, { readOnly: true });
  const written = Array.from(ledger.records(), ({ data }) => data as Written);
  ledger.close();

  const acknowledged = runs.flatMap((run) => run.acknowledged);
  assert.ok(acknowledged.length > 0, 'nothing was acknowledged');
  for (const { writer, batch, first, last } of acknowledged) {
    const found = written[first - 1];
    assert.deepEqual(
      [found?.writer, found?.batch, found?.index, found?.size],
      [writer, batch, 0, last - first + 1],
    );
  }
  for (const [at, record] of written.entries()) {
    const end = written[at - record.index + record.size - 1];
    assert.deepEqual(end, { ...record, index: record.size - 1 });
  }
}

function start(file: string, writer: string, batches: number): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [WRITER, file, writer, String(batches)]);
}

async function outcomeOf(child: ChildProcessWithoutNullStreams): Promise<Run> {
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  const [error] = await Promise.all([text(child.stderr), once(child, 'close')]);
  const lines = printed.split('\n').slice(0, -1);
  return { acknowledged: lines.map((line) => JSON.parse(line)), error };
}

function withFile(scenario: (file: string) => Promise<void>): Promise<void> {
  return inScratch((folder) => scenario(join(folder, 'gate.ledger')));
}
