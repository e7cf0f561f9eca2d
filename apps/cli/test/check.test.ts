import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './gate.ts';

const csv = (scores) =>
  `case,score\n${scores.map((score, index) => `c${index},${score}\n`).join('')}`;
const policy = (rest = '') =>
  `apiVersion: gate.policy/v1\nname: p\nrules:\n  - { id: no-worse, metric: score, of: delta, atLeast: 0${rest} }\n`;
const files = {
  'gate.yaml': policy(),
  'old.csv': csv([1, 0, 0]),
  'up.csv': csv([0, 1, 0]),
  'down.csv': csv([0, 0, 0]),
};

test('the exit code is the outcome, and the text leads with it', () => {
  const { gate } = workspace({ ...files, 'strict.yaml': policy(', onFail: ROLLBACK') });
  expect(gate(['check', 'old.csv', 'up.csv'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^PROMOTE/),
  });
  expect(gate(['check', 'old.csv', 'down.csv'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^HOLD.*no-worse.*c0 /s),
  });
  expect(gate(['check', 'old.csv', 'down.csv', '-p', 'strict.yaml']).status).toBe(3);
});

test('empty files, and a file that lacks one of its arms, hold', () => {
  const { gate } = workspace({
    ...files,
    'a.jsonl': '',
    'b.jsonl': '\n',
    'both.csv': 'case,arm,score\nc0,incumbent,1\n',
  });
  for (const arms of [['a.jsonl', 'b.jsonl'], ['old.csv', 'a.jsonl'], ['both.csv']]) {
    expect(gate(['check', ...arms])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('complete_pairing (insufficient)'),
    });
  }
});

test('a question stays out of the decision unless it is asked for', () => {
  const asked = (score) => `question,score\nWhat is my salary?,${score}\nq2,${score}\n`;
  const { gate } = workspace({ ...files, 'a.csv': asked(1), 'b.csv': asked(0) });
  const decision = (...flags) =>
    gate(['check', 'a.csv', 'b.csv', '--format', 'json', ...flags]).stdout;
  expect(decision()).toMatch(/"case": "[0-9a-f]{12}".*"case": "q2"/s);
  expect(decision()).not.toContain('salary');
  expect(decision('--case', 'question')).toContain('What is my salary?');
});

test('a schedule makes cases that both arms lack count', () => {
  const { gate } = workspace({ ...files, 'suite.txt': 'c0\nc1\nc2\nc3\n' });
  const { stdout } = gate([
    'check',
    'old.csv',
    'up.csv',
    '--schedule',
    'suite.txt',
    '--format',
    'json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    apiVersion: 'gate.decision/v1',
    candidate: 'up',
    outcome: 'HOLD',
    evidence: { scheduledPairs: 4, completePairs: 3 },
    drops: { enumerated: 4, rescued: 0, pivotal: 1 },
  });
});

test.each([
  [['old.csv', 'old.csv'], /same results/],
  [['old.csv', 'none.csv'], /none.csv/],
  [['old.csv', 'up.csv', '-p', 'none.yaml'], /none.yaml: .*gate init/],
  [['old.csv', 'up.csv', '-p', 'old.csv'], /old.csv:1:1/],
  [['old.csv', 'up.csv', '--family', '0'], /whole number/],
  [['old.csv', 'up.csv', '--stack', 'none.js'], /none.js: the module did not load/],
  [[], /missing required argument/],
])('check %j exits 2 without a stack trace', (args, message) => {
  const { status, stdout, stderr } = workspace(files).gate(['check', ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('drops lists each set, or counts them', () => {
  const { gate } = workspace(files);
  const rows = (depth) =>
    gate(['drops', 'old.csv', 'up.csv', '--depth', depth, '--format', 'jsonl'])
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(rows('1')[1]).toEqual({
    pairs: [{ case: 'c1', repeat: 0 }],
    lost: 'HOLD',
    unscheduled: 'HOLD',
    flips: ['no-worse'],
  });
  expect(rows('2').map((row) => row.unscheduled)).toEqual(['PROMOTE', 'PROMOTE', 'HOLD']);
  expect(gate(['drops', 'old.csv', 'up.csv']).stdout).toMatch(/Pivotal: 1 .*\n {2}c1\n/s);
});

test('read says what it understood', () => {
  const { stdout } = workspace({ 'a.csv': csv([1, '', 0]) }).gate([
    'read',
    'a.csv',
    '--format',
    'json',
  ]);
  expect(JSON.parse(stdout).arms).toEqual([
    { name: 'a', cases: 3, cells: 3, errors: 0, metrics: { score: { present: 2, mean: 0.5 } } },
  ]);
});

test('init writes a policy that works at once, and never overwrites one', () => {
  const { gate, dir } = workspace({
    'old.csv': csv(Array(30).fill(0)),
    'new.csv': csv(Array(30).fill(1)),
  });
  expect(gate(['init', 'old.csv']).status).toBe(0);
  const written = readFileSync(join(dir, 'gate.yaml'), 'utf8');
  expect(gate(['check', 'old.csv', 'new.csv']).status).toBe(0);
  expect(gate(['probe']).stdout).not.toContain('shadowed');
  expect(gate(['init', 'old.csv', '--lower', 'score'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/already/),
  });
  expect(readFileSync(join(dir, 'gate.yaml'), 'utf8')).toBe(written);
  expect(gate(['init', 'old.csv', '-p', 'other.yaml']).stderr).toMatch(/with `-p other.yaml`/);
});

test('init on a wide table says how to name an arm', () => {
  const { gate } = workspace({ 'table.csv': 'case,v1,v2\na,0,1\nb,1,1\n' });
  expect(gate(['init', 'table.csv']).stderr).toMatch(/`table.csv#v1`.*`--higher v1`/);
  expect(gate(['init', 'table.csv#v1']).status).toBe(0);
});
