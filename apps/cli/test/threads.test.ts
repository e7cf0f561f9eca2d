import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './gate.ts';
import { files, run, stack } from './sweep-files.ts';

const ONE_PAIR = ['runs/old.jsonl', 'runs/c.jsonl'];

/** What one thread prints, which must be what three print. */
function onAnyThreads(gate, args) {
  const [alone, spread] = ['1', '3'].map((count) => {
    const { status, stdout, stderr } = gate([...args, '--workers', count]);
    return { status, stdout, stderr };
  });
  expect(spread).toEqual(alone);
  return alone;
}

test('double drops are the same on any number of threads', () => {
  const { gate } = workspace(files);
  const drops = (format) =>
    onAnyThreads(gate, ['drops', ...ONE_PAIR, '--depth', '2', '--format', format]).stdout;
  const rows = JSON.parse(drops('json'));
  const pivotal = rows.filter(({ unscheduled }) => unscheduled !== 'PROMOTE').length;
  expect(new Set(rows.map(({ pairs }) => JSON.stringify(pairs))).size).toBe((60 * 59) / 2);
  expect(pivotal).toBeGreaterThan(50);
  expect(drops('text')).toContain(`Pivotal: ${pivotal} `);
});

test('a share whose thread dies is done again', () => {
  const body = `if (!isMainThread && !fs.existsSync('died')) { fs.writeFileSync('died', ''); process.exit(); } return true;`;
  const { dir, gate } = workspace({
    ...files,
    'own.mjs': `import { isMainThread } from 'node:worker_threads'; ${stack(body)}`,
  });
  onAnyThreads(gate, ['drops', ...ONE_PAIR, '--depth', '2', '--stack', 'own.mjs']);
  expect(existsSync(join(dir, 'died'))).toBe(true);
});

test('too few pairs for the depth give an empty list', () => {
  const { gate } = workspace({
    ...files,
    a: 'case,solved,cost\nx,0,1\n',
    b: 'case,solved,cost\nx,1,1\n',
  });
  const { stdout } = gate(['drops', 'a', 'b', '--depth', '2', '--format', 'json']);
  expect(JSON.parse(stdout)).toEqual([]);
});

test("the pool reads both arms and judges the drops, with a team's own code", () => {
  const { gate } = workspace({
    ...files,
    'own.mjs': `import { isMainThread } from 'node:worker_threads';
      ${stack('return isMainThread || candidate.states.length === 60;')}
      export const readers = [{ name: 'thread', recognises: () => true, read(source, sink) {
        for (let at = 0; at < 60; at++)
          sink.arm().add({ case: 'c' + at, metrics: [['solved', at < source.text().length], ['cost', +isMainThread]] });
      } }];`,
    old: 'x',
    new: 'x'.repeat(50),
  });
  const on = (count, ...args) =>
    gate([...args, 'old', 'new', '--stack', 'own.mjs', '--workers', count]).stdout;
  const cost = (count) =>
    JSON.parse(on(count, 'check', '--format', 'json')).metrics.find(({ name }) => name === 'cost');
  expect(cost('1')).toMatchObject({ incumbent: 1, candidate: 1 });
  expect(cost('2')).toMatchObject({ incumbent: 0, candidate: 0 });
  expect(on('2', 'drops', '--depth', '2')).toContain('Pivotal: 1,770 ');
});

test.each([
  ['in the same order', run(20), run(40), 0],
  [
    'in another order, with a case of its own',
    run(20),
    `${run(40).split('\n').reverse().join('\n')}\n{"case":"new"}`,
    1,
  ],
  ['that is cut short', run(20), run(40).slice(0, -9), 2],
  [
    'with a case named as a total',
    'case,solved,cost\na,0,1\nb,0,1\nsum,1,5\n',
    'case,solved,cost\na,1,1\nb,0,1\nsum,1,2\n',
    1,
  ],
])('a candidate %s is judged alike when read on its own thread', (_, old, candidate, status) => {
  const { gate } = workspace({ ...files, old, candidate });
  expect(onAnyThreads(gate, ['check', 'old', 'candidate', '--format', 'json']).status).toBe(status);
  onAnyThreads(gate, ['sweep', 'old', 'candidate', '--format', 'jsonl']);
});

test.each(['check', 'sweep', 'drops'])('%s does not take one file for both arms', (command) => {
  const { gate } = workspace(files);
  expect(onAnyThreads(gate, [command, 'runs/a.jsonl', './runs/a.jsonl']).status).toBe(2);
});

test.each(['check', 'sweep', 'drops', 'read'])(
  '%s never repeats a URL given for a file',
  (command) => {
    const paths = command === 'read' ? [] : ['runs/old.jsonl'];
    const { status, stdout, stderr } = workspace(files).gate([
      command,
      ...paths,
      'redis://:secret@127.0.0.1',
    ]);
    expect(status).toBe(2);
    expect(stderr).toContain('a URL was given');
    expect(stdout + stderr).not.toContain('secret');
  },
);

/** More candidates than a sweep opens before it starts. */
function manyRuns(textOf) {
  const runs = Array.from({ length: 36 }, (_, at) => [`many/run-${10 + at}.csv`, textOf(at)]);
  return workspace({
    'old.csv': 'case,score\na,1\n',
    'gate.yaml': `{ apiVersion: gate.policy/v1, name: test,
      rules: [{ id: better, metric: score, of: delta, above: 0 }] }`,
    ...Object.fromEntries(runs),
  });
}

test('a small file that would fill a small heap costs only its own line', () => {
  const arms = Array.from({ length: 30_000 }, (_, arm) => `a,${arm},1\n`).join('');
  // The fourth is the first that the main thread would take.
  const { gate } = manyRuns((at) => (at === 3 ? `case,arm,score\n${arms}` : 'case,score\na,2\n'));
  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  const { status, stdout } = gate('sweep old.csv many --workers 2 --format csv'.split(' '), {
    env,
  });
  expect([status, stdout.match(/PROMOTE/g).length]).toEqual([0, 35]);
  expect(stdout).toContain('its worker died');
});

test.each([
  ['throws', 'throw new Error("no room")', 'no room'],
  ['exits', 'process.exit(7)', 'code: 7'],
])('no candidate is blamed when one thread of several %s as it starts', (_, failure, cause) => {
  const { gate, write } = manyRuns(() => 'case,score\na,2\n');
  write('start.cjs', `if (require('node:worker_threads').threadId > 1) ${failure};`);
  const env = { NODE_OPTIONS: '--require ./start.cjs' };
  const args = 'sweep old.csv many --workers 4 --format jsonl'.split(' ');
  const { status, stdout, stderr } = gate(args, { env });
  expect([status, stdout.includes('died')]).toEqual([4, false]);
  expect(stderr).toMatch(new RegExp(`a worker thread could not start: .*${cause}`));
});
