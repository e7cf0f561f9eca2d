import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GATE, workspace } from './gate.ts';
import { files, linesOf, SWEEP, stack } from './sweep-files.ts';

test('each line equals a check in the same family, for any number of workers', () => {
  const { gate } = workspace(files);
  const alone = gate([...SWEEP, '--workers', '1']);
  expect(gate([...SWEEP, '--workers', '3'])).toMatchObject({
    status: 0,
    stdout: alone.stdout,
    stderr: '',
  });
  const lines = linesOf(alone);
  expect(lines.map(({ candidate, outcome }) => `${candidate} ${outcome}`)).toEqual([
    'a PROMOTE',
    'b HOLD',
    'c HOLD',
    'd PROMOTE',
  ]);
  expect(lines[1].error).toMatch(/b.jsonl:1/);
  const check = (...flags) =>
    JSON.parse(
      gate(['check', 'runs/old.jsonl', 'runs/c.jsonl', '--format', 'json', ...flags]).stdout,
    );
  expect(lines[2]).toEqual(check('--family', '4'));
  expect(check().outcome).toBe('PROMOTE');
});

test('a sweep that promotes nothing exits 1', () => {
  expect(workspace(files).gate(['sweep', 'runs/d.jsonl', 'runs/*.jsonl']).status).toBe(1);
});

test('ranking puts the promoted first and marks the Pareto front', () => {
  const lines = linesOf(workspace(files).gate([...SWEEP, '--rank', 'solved,cost']));
  expect(lines.map(({ candidate, rank, pareto }) => [candidate, rank, pareto])).toEqual([
    ['d', 1, true],
    ['a', 2, false],
    ['b', undefined, undefined],
    ['c', undefined, undefined],
  ]);
});

test('a fault of the policy is an error of the sweep, and not of each candidate', () => {
  const { gate } = workspace({
    ...files,
    'gate.yaml': files['gate.yaml'].replace('metric: solved', 'metric: solve'),
  });
  expect(gate(SWEEP)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/gate.yaml:4:.*`solved`/),
  });
});

test("a dead worker costs only the candidate that killed it, under a team's own stack", () => {
  const { gate } = workspace({
    ...files,
    'own.mjs': stack("if (candidate.name === 'a') process.exit(0); return true;"),
  });
  const lines = linesOf(
    gate([...SWEEP, '--stack', 'own.mjs', '-p', 'gate.yaml', '--workers', '2']),
  );
  expect(lines.map((line) => line.outcome)).toEqual(['HOLD', 'HOLD', 'HOLD', 'PROMOTE']);
  expect(lines[0].error).toMatch(/worker died/);
  expect(lines[3].policy.name).toBe('p+own');
});

test('a stack adds to the gate.yaml that is there, and stands alone without one', () => {
  const { 'gate.yaml': policy, ...runs } = files;
  const outcomes = (more) =>
    linesOf(
      workspace({ ...runs, ...more, 'own.mjs': stack('return true;') }).gate([
        ...SWEEP,
        '--stack',
        'own.mjs',
      ]),
    ).map((line) => line.outcome);
  expect(outcomes({ 'gate.yaml': policy })).toEqual(['PROMOTE', 'HOLD', 'HOLD', 'PROMOTE']);
  expect(outcomes({})).toEqual(['PROMOTE', 'HOLD', 'PROMOTE', 'PROMOTE']);
});

test('Ctrl-C stops busy workers, and leaves whole lines and no report', async () => {
  const { dir } = workspace({
    ...files,
    'own.mjs': stack("while (candidate.name === 'd'); return true;"),
  });
  const before = readdirSync(dir);
  const child = spawn(
    process.execPath,
    [GATE, ...SWEEP, '--stack', 'own.mjs', '--workers', '2', '--write', 'out.json'],
    { cwd: dir },
  );
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(linesOf({ stdout })[0].candidate).toBe('a');
  expect(readdirSync(dir)).toEqual(before);
});

test.each([
  [['sweep', 'runs/old.jsonl', 'runs/a.jsonl', '--format', 'jsonl']],
  [['check', 'runs/old.jsonl', 'runs/a.jsonl', '--format', 'json']],
])('output that is cut short in its last write is an error: %j', (args) => {
  const { dir } = workspace(files);
  const script = 'ulimit -f 1 && exec "$@" > out';
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', script, 'sh', process.execPath, GATE, ...args],
    {
      cwd: dir,
      encoding: 'utf8',
    },
  );
  expect(stderr).toContain('standard output: cannot be written');
  expect(status).toBe(2);
});
