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
