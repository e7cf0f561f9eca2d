import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readArm } from '@gate/evidence';
import { definePolicy } from '@gate/packs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { identify } from '../src/identify.ts';
import { sweep } from '../src/index.ts';
import { Pool } from '../src/pool/pool.ts';
import { isLight } from '../src/pool/weight.ts';

// Threads inherit the test runner's preference for TypeScript source, so they run the bundle.
const worker = vi.hoisted(() => ({ WORKER_FILE: '' }));
vi.mock('../src/worker-file.ts', () => worker);
beforeEach(() => {
  worker.WORKER_FILE = new URL('../../cli/dist/worker.js', import.meta.url).href;
});

const policy = definePolicy({
  apiVersion: 'gate.policy/v1',
  name: 'test',
  rules: [{ id: 'better', metric: 'score', of: 'delta', above: 0 }],
});
const rows = (score) => `case,score\na,${score}\nb,${score}\n`;

function folderOf(files) {
  const dir = mkdtempSync(join(tmpdir(), 'gate-pool-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  return (name = '') => join(dir, name);
}

test('only a modest file of lines is light', () => {
  const files = ['a.csv', 'b.JSONL', 'c.csv.gz', 'd.eval', 'e.json', 'large.csv'];
  const at = folderOf(Object.fromEntries(files.map((name) => [name, ''])));
  truncateSync(at('large.csv'), 2 ** 25);
  mkdirSync(at('folder.csv'));
  const names = [...files, 'folder.csv', 'missing.csv'];
  expect(names.filter((name) => isLight({ name, spec: at(name) }))).toEqual(['a.csv', 'b.JSONL']);
});

test('this thread takes light candidates, and leaves any other to the pool', async () => {
  // Every fourth of 64 is sampled, so the packed ones go unseen until their turn.
  const runs = Array.from({ length: 64 }, (_, at) =>
    at % 2 === 0
      ? [`run-${100 + at}.csv`, rows(at % 3)]
      : [`run-${100 + at}.csv.gz`, gzipSync(rows(at % 3))],
  );
  const at = folderOf({ 'old.csv': rows(1), ...Object.fromEntries(runs) });
  async function swept(workers) {
    const lines = [];
    const options = { incumbent: at('old.csv'), candidates: [at()], policy, workers };
    for await (const line of sweep(options)) lines.push(JSON.stringify(line));
    return lines;
  }
  const judge = vi.spyOn(Pool.prototype, 'judge');
  onTestFinished(() => judge.mockRestore());
  expect(await swept(2)).toEqual(await swept(1));
  const pooled = judge.mock.calls.flatMap(([, batch]) => batch.map(({ spec }) => spec));
  expect(pooled.filter((spec) => spec.endsWith('.gz'))).toHaveLength(32);
  expect(pooled.length).toBeLessThan(64);
});

test('a task that waited on a thread that died is not blamed', async () => {
  const at = folderOf({
    'old.csv': rows(1),
    'new.csv': rows(2),
    'own.mjs': `export default { phases: [{ name: 'hard', checks: [{ name: 'own',
      judge: ({ candidate }) => candidate.name !== 'killer' || process.exit() }] }] };`,
  });
  const incumbent = await readArm(at('old.csv'));
  const job = { id: 'job', incumbent, read: {}, policy, stack: at('own.mjs'), family: 1 };
  const pool = new Pool(1, 2);
  onTestFinished(() => pool.close());
  const results = await Promise.all(
    ['killer', 'bystander'].map((name) => pool.judge(job, [{ name, spec: at('new.csv') }])),
  );
  expect(results.flat().map((text) => JSON.parse(text))).toMatchObject([
    { line: { outcome: 'HOLD' }, fatal: true },
    { line: { outcome: 'PROMOTE' } },
  ]);
});

test('threads that cannot start end a sweep with the cause', async () => {
  const at = folderOf({ 'old.csv': rows(1), 'a.csv': rows(2), 'b.csv': rows(0), 'c.csv': rows(3) });
  worker.WORKER_FILE = at('missing.js');
  const lines = sweep({ incumbent: at('old.csv'), candidates: [at()], policy, workers: 2 });
  await expect(lines.next()).rejects.toThrow(/a worker thread could not start: .*missing/);
});

test('taking digests stops at its signal, in the middle of a batch', async () => {
  const stopping = new AbortController();
  const specs = Array.from({ length: 5 }, () => [import.meta.filename]);
  const identities = identify(specs, { read: {} }, stopping.signal);
  setImmediate(() => stopping.abort(new Error('stopped')));
  await expect(identities).rejects.toThrow('stopped');
});
