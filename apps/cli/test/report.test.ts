import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decision, seal, sweep, unreadable } from '../../../packages/render/test/samples.ts';
import { emitSweep } from '../src/output.ts';
import { GATE, workspace } from './gate.ts';
import { TINY_RUN } from './tiny-run.ts';

const json = (value) => JSON.stringify(value, null, 2);
const jsonl = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

test.each([
  ['d.json', json(decision('a', 0.05)), 0, 'PROMOTE'],
  ['d.json', `\ufeff${json(decision()).replaceAll('\n', '\r\n')}`, 1, 'HOLD'],
  ['d.json', json(decision('a', -0.12)), 3, 'ROLLBACK'],
  ['s.jsonl', jsonl([decision('a', -0.12)]), 1, '0 PROMOTE, 1 ROLLBACK'],
  [
    's.out',
    jsonl([{ ...decision('a', 0.05), rank: 1, pareto: true }, unreadable()]),
    0,
    '1 PROMOTE',
  ],
])('exits as the original run did (%#)', (file, content, status, start) => {
  const run = workspace({ [file]: content }).gate(['report', file]);
  expect([run.status, run.stdout.slice(0, start.length)]).toEqual([status, start]);
});

test('one run writes every format, and a second replaces them', () => {
  const { dir, gate } = workspace({ 's.jsonl': jsonl([...sweep(12), unreadable()]) });
  const names = ['o.csv', 'o.html', 'o.json', 'o.jsonl', 'o.xml', 'markdown=o.note', 'text=o.log'];
  const args = ['report', 's.jsonl', ...names.flatMap((name) => ['--write', name])];
  const read = (name) => readFileSync(join(dir, name), 'utf8');
  expect(gate(args).stdout).toBe(read('o.log'));
  expect(gate(args).status).toBe(0);
  expect(readdirSync(dir)).toHaveLength(names.length + 1);
  expect(gate(['report', 'o.json', '--format', 'jsonl']).stdout).toBe(read('s.jsonl'));
  expect(read('o.note')).toContain('## 2 PROMOTE');
  expect(read('o.html')).toContain('<title>2 PROMOTE');
});

test.each([
  [
    'line 2 edited',
    jsonl([decision(), { ...decision(), outcome: 'PROMOTE' }]),
    /f:2: .*its digest/,
  ],
  ['milder than a check', json(seal({ ...decision(), outcome: 'PROMOTE' })), /milder/],
  ['a rank on a HOLD', json({ ...decision(), rank: 1 }), /ranked but not promoted/],
  ['a promoted error', json({ ...unreadable(), outcome: 'PROMOTE' }), /f: outcome: /],
  ['a later version', json(seal({ ...decision(), apiVersion: 'gate.decision/v2' })), /apiVersion/],
  ['a bad field', json(seal({ ...decision(), checks: [{}] })), /checks\.0\.name/],
  [
    'a line removed',
    json({ apiVersion: 'gate.sweep/v1', decisions: [decision()], counts: { candidates: 2 } }),
    /counts 2 candidates but holds 1/,
  ],
  ['cut short', jsonl([decision(), decision()]).slice(0, -9), /f:2: .*not complete JSON/],
  ['empty', '', /is empty/],
])('refuses a file and prints nothing of it: %s', (_, content, message) => {
  const run = workspace({ f: content }).gate(['report', 'f', '--format', 'csv']);
  expect([run.status, run.stdout]).toEqual([2, '']);
  expect(run.stderr).toMatch(message);
});

test.each([
  ['d.json', /is an input/],
  ['link.json', /is an input/],
  ['results.csv', /not a Gate report/],
  ['d.json/o.md', /ENOTDIR/],
  ['text=.', /not a regular file/],
  ['o.pdf', /names no format/],
  ['pdf=o', /no format `pdf`/],
  ['./first.md', /twice/],
])('--write %s is refused before anything is written', (target, message) => {
  const { dir, gate } = workspace({ 'd.json': json(decision()), 'results.csv': 'case,x\na,1\n' });
  symlinkSync('d.json', join(dir, 'link.json'));
  const run = gate(['report', 'd.json', '--write', 'first.md', '--write', target]);
  expect([run.status, run.stdout]).toEqual([2, '']);
  expect(run.stderr).toMatch(message);
  expect(readdirSync(dir)).toHaveLength(3);
});

test('--write makes its folder, and shares it with --out', () => {
  const { dir, gate } = workspace(TINY_RUN);
  const args = ['sweep', 'old.csv', 'runs', '--out', 'a/b', '--write'];
  expect(gate([...args, 'a/b/summary.json']).stderr).toContain('another output');
  expect(gate([...args, 'a/b/o.md']).status).toBe(0);
  expect(readdirSync(join(dir, 'a/b'))).toEqual(['decisions.jsonl', 'o.md', 'summary.json']);
});

test('--write never replaces a ledger that the same run creates', () => {
  const args = ['check', 'old.csv', 'runs/good.csv', '--ledger', 'l.json', '--write', './l.json'];
  expect(workspace(TINY_RUN).gate(args)).toMatchObject({ status: 2, stdout: '' });
});

test('--write takes an input that is a pipe', () => {
  const { dir } = workspace({ 'd.json': json(decision()) });
  const script = 'cat d.json | "$@" report /dev/stdin --write o.md';
  const run = spawnSync('sh', ['-c', script, 'sh', process.execPath, GATE], { cwd: dir });
  expect(run.status).toBe(1);
  expect(readFileSync(join(dir, 'o.md'), 'utf8')).toContain('HOLD');
});

test('a sweep that fails midway leaves earlier files as they were', async () => {
  const { dir } = workspace({ 'o.jsonl': 'earlier' });
  async function* lines() {
    yield decision();
    throw new Error('stopped');
  }
  const write = [{ format: 'jsonl', file: join(dir, 'o.jsonl') }];
  await expect(emitSweep(lines(), { format: 'text', write })).rejects.toThrow('stopped');
  expect(readdirSync(dir)).toEqual(['o.jsonl']);
  expect(readFileSync(write[0].file, 'utf8')).toBe('earlier');
});

test('a reader that leaves early costs neither the files nor the exit code', async () => {
  const { dir } = workspace({
    's.jsonl': jsonl([...Array(300).fill(decision()), decision('a', 0.05)]),
  });
  const args = [GATE, 'report', 's.jsonl', '--format', 'jsonl', '--write', 'o.csv'];
  const child = spawn(process.execPath, args, { cwd: dir });
  child.stdout.once('data', () => child.stdout.destroy());
  expect((await once(child, 'exit'))[0]).toBe(0);
  expect(readFileSync(join(dir, 'o.csv'), 'utf8').split('\n')).toHaveLength(303);
});

test('colour is off in a pipe and under NO_COLOR', () => {
  const { gate } = workspace({ 'd.json': json(decision()) });
  const coloured = (env) => gate(['report', 'd.json'], { env }).stdout.includes('\u001b');
  const environments = [{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }];
  expect(environments.map(coloured)).toEqual([false, true, false]);
});

test('a decision is read from a pipe, and verified as a file is', () => {
  const { gate } = workspace();
  const input = json(decision());
  expect(gate(['report', '-', '--format', 'json'], { input }).stdout).toContain('gate.decision/v1');
  const edited = gate(['report', '-'], {
    input: input.replace('"family":', '"extra":1,"family":'),
  });
  expect([edited.status, edited.stderr]).toEqual([2, expect.stringContaining('standard input')]);
});
