import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GATE, workspace } from './gate.ts';
import { TINY_RUN } from './tiny-run.ts';

const FILES = { ...TINY_RUN, 'runs/bad.csv': 'case,score\na,0\n' };
const CHECK = ['check', 'old.csv', 'runs/good.csv'];
const SWEEP = ['sweep', 'old.csv', 'runs'];

test('a ledger shows a rerun, is no candidate, and replays from anywhere', () => {
  const { gate, dir, write } = workspace(FILES);
  const env = { ...process.env, GATE_LEDGER: join(dir, 'runs/gate.ledger') };
  expect(gate(CHECK, { env }).stdout).toMatch(/as record 1\.\n$/);
  const rerun = gate(CHECK, { env });
  for (const text of [rerun.stdout, rerun.stderr]) expect(text).toContain('1 earlier attempt by');

  const recorded = gate([...SWEEP, '--format', 'jsonl'], { env });
  expect(recorded.stdout).not.toContain('gate.ledger');
  expect(recorded.stderr).toContain('1 candidate had earlier attempts: good (2)');

  const replay = () => gate(['ledger', 'replay'], { env, cwd: tmpdir() });
  expect(replay()).toMatchObject({ status: 0, stdout: expect.stringContaining('4 of 4') });
  write('runs/bad.csv', 'case,score\na,3\n');
  expect(replay()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('was HOLD, is PROMOTE'),
  });
});

test('a candidate on standard input starts a ledger', () => {
  const { gate } = workspace(FILES);
  const { status, stdout } = gate('check old.csv - -p gate.yaml --ledger gate.ledger'.split(' '), {
    input: FILES['runs/good.csv'],
    // pnpm's own search path would hide a library that is not found from where it lies.
    env: { ...process.env, NODE_PATH: '' },
  });
  expect(stdout).toContain('as record 1.');
  expect(status).toBe(0);
});

test.each([[CHECK], [SWEEP]])(
  '%s prints the same JSON with a ledger, and no verdict if recording fails',
  (args) => {
    const { gate, dir } = workspace(FILES);
    const json = [...args, '--format', 'json'];
    const { stdout } = gate(json, { env: { GATE_LEDGER: '' } });
    expect(gate([...json, '--ledger', 'gate.ledger'])).toMatchObject({ status: 0, stdout });
    expect(gate([...json, '--ledger', 'old.csv'])).toMatchObject({ status: 2, stdout: '' });
    const command = [process.execPath, GATE, ...json, '--ledger', 'gate.ledger'];
    const fullDisk = spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', ...command], {
      cwd: dir,
      encoding: 'utf8',
    });
    expect(fullDisk).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('room'),
    });
  },
);
