import { createHash } from 'node:crypto';
import { linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  armFromRows,
  createPairer,
  pairArms,
  type Reader,
  readArm,
  readPair,
  readSchedule,
} from '../src/index.ts';
import { jsonl, keys, problem, root, save } from './files.ts';

const arm = (...cells: string[]) =>
  armFromRows(
    'arm',
    cells.map((cell) => ({ case: cell[0], repeat: Number(cell[1] ?? 0), x: 1, group: cell[2] })),
  );
const schedule = (content: unknown) =>
  readSchedule(save('schedule', typeof content === 'string' ? content : JSON.stringify(content)));

/** Reads `{held, named, size, content}`. */
const declaring: Reader = {
  name: 'declaring',
  recognises: () => true,
  read(source, sink) {
    const { held = [], named = [], size = {}, content } = JSON.parse(source.text());
    for (const id of named) sink.arm().declareCase(id);
    for (const id of held)
      sink.arm().add({ case: id, metrics: [['x', 1]], content: content?.[id] });
    sink.arm().declareSize(size);
  },
};
const declared = (...shards: object[]) =>
  readArm(shards.map((shard, index) => save(`shard${index}`, JSON.stringify(shard))).join('+'), {
    readers: [declaring],
  });

test('a pairer gives what a fresh pairing and a naive join give', async () => {
  const cell = fc.record(
    {
      case: fc.constantFrom(...'abcd', 'a longer id'),
      repeat: fc.nat(2),
      x: fc.nat(9),
      y: fc.nat(9),
    },
    { requiredKeys: ['case', 'repeat', 'x'] },
  );
  const keyOf = (row: { case: string; repeat: number }) => `${row.case}/${row.repeat}`;
  const rows = fc.uniqueArray(cell, { selector: keyOf, minLength: 1 });
  const stated = schedule('c\na\nz\n');
  await fc.assert(
    fc.property(
      rows,
      fc.array(rows, { minLength: 2, maxLength: 4 }),
      fc.boolean(),
      async (before, candidates, scheduled) => {
        const incumbent = structuredClone(armFromRows('old', before));
        const options = { schedule: scheduled ? stated : undefined };
        const pair = createPairer(incumbent, options);
        for (const after of candidates) {
          const path = save('new.jsonl', jsonl(after));
          const report = await pair(path);
          expect(report).toEqual(
            pairArms(armFromRows('old', before), await readArm(path), options.schedule),
          );
          if (!scheduled)
            expect(keys(report)).toEqual([...new Set([...before, ...after].map(keyOf))]);
          for (const [side, held] of [
            [report.incumbent, before],
            [report.candidate, after],
          ] as const) {
            const joined = keys(report).map((key) => held.find((row) => keyOf(row) === key));
            expect([...side.states]).toEqual(joined.map((row) => (row ? 1 : 0)));
            expect([...side.metrics.get('x')!]).toEqual(joined.map((row) => row?.x ?? Number.NaN));
          }
        }
      },
    ),
    { numRuns: 50 },
  );
});

test('a pairer recovers from an unreadable candidate, and never writes to shared memory', async () => {
  const share = <Column extends Uint8Array | Uint32Array>(column: Column) => {
    const copy = new (column.constructor as Uint8ArrayConstructor)(
      new SharedArrayBuffer(column.byteLength),
    );
    copy.set(column);
    return copy as Column;
  };
  const own = arm('a', 'b');
  const cases = { count: 2, bytes: share(own.cases.bytes), offsets: share(own.cases.offsets) };
  const incumbent = { ...own, cases, caseOf: share(own.caseOf), states: share(own.states) };
  const pair = createPairer(incumbent);
  await expect(pair(save('bad.csv', 'id,x\nz,1\ny,1\nb'))).rejects.toMatchObject(
    problem('ragged-row'),
  );
  const content = 'id,X\nb,5\ny,6\n';
  const report = await pair(save('good.csv', content));
  expect([keys(report), [...report.candidate.metrics.get('x')!]]).toEqual([
    ['a/0', 'b/0', 'y/0'],
    [Number.NaN, 5, 6],
  ]);
  expect(report.candidate.digest).toBe(
    `sha256:${createHash('sha256').update(content).digest('hex')}`,
  );
  expect(incumbent).toEqual(own);
});

test('groups come from the schedule, else the incumbent, never the candidate', () => {
  const groups = (stated?: unknown) =>
    Array.from(
      pairArms(arm('a0g', 'b0G'), arm('a0k', 'c0k'), stated ? schedule(stated) : undefined).pairs
        .groups,
      ([name, pairs]) => name + pairs,
    );
  expect(groups()).toEqual(['G1', 'g0']);
  expect(groups('c\na')).toEqual(['g1']);
  expect(groups({ cases: [{ id: 'a' }, { id: 'b', groups: ['s'] }] })).toEqual(['s1']);
  expect(pairArms(arm('a0g', 'b0G'), arm('a')).notes).toEqual([
    expect.stringContaining('look alike'),
  ]);
});

test('a stated schedule leaves out other cells, and says so', () => {
  const report = pairArms(
    arm('a0', 'a2', 'c0'),
    arm('a1', 'c0'),
    schedule({ cases: ['b', { id: 'a' }], repeats: 2 }),
  );
  expect(keys(report)).toEqual(['b/0', 'b/1', 'a/0', 'a/1']);
  expect(report.schedule).toMatchObject({ fixesRepeats: true, stray: { case: 'a', repeat: 2 } });
  expect(report.notes).toEqual(['3 cells outside the schedule were left out']);
});

test('repeats count from 1 only if neither arm has a repeat 0', () => {
  const twice = schedule({ cases: ['a'], repeats: 2 });
  expect(keys(pairArms(arm('a1', 'a2'), arm('a1'), twice))).toEqual(['a/1', 'a/2']);
  expect(keys(pairArms(arm('a1', 'a2'), arm('a0'), twice))).toEqual(['a/0', 'a/1']);
});

test.each([
  ['duplicate-case', 'a\nb\na'],
  ['bad-schedule', '\n'],
  ['bad-schedule', { cases: [{ name: 'a' }] }],
  ['bad-schedule', { cases: ['a'], repeats: 0 }],
  ['duplicate-name', '{"cases":["a"],"cases":["b"]}'],
  ['past-limit', { cases: ['a'], repeats: 1e9 }],
])('a schedule is refused with %s (%#)', (code, content) => {
  expect(() => schedule(content)).toThrow(expect.objectContaining({ code }));
});

test('what either arm declares is scheduled, unless a schedule is stated', async () => {
  const incumbent = await declared({ held: ['a'], named: ['b'] });
  const candidate = await declared({ held: ['a'], size: { cases: 3, repeats: 2 } });
  const report = pairArms(incumbent, candidate);
  expect(keys(report)).toEqual([
    'b/0',
    'b/1',
    'a/0',
    'a/1',
    '(unnamed case 1)/0',
    '(unnamed case 1)/1',
  ]);
  expect([...report.candidate.states]).toEqual([0, 0, 1, 0, 0, 0]);
  expect(keys(pairArms(incumbent, candidate, schedule({ cases: ['a'], repeats: 1 })))).toEqual([
    'a/0',
  ]);
});

test('shards hold what the others only declare, and may not overlap', async () => {
  const merged = await declared({ held: ['a'], named: ['b'] }, { held: ['b'], named: ['a'] });
  expect([merged.name, ...pairArms(merged, merged).candidate.states]).toEqual([
    'shard0+shard1',
    1,
    1,
  ]);
  const ownSizes = await declared(
    { held: ['a', 'b'], size: { cases: 2 } },
    { held: ['c'], size: { cases: 2 } },
  );
  expect(ownSizes.declared.cases).toBe(4);
  await expect(declared({ held: ['a'] }, { held: ['a'] })).rejects.toMatchObject(
    problem('duplicate-cell'),
  );
});

test('a case whose content changed is reported', async () => {
  const incumbent = await declared({ held: ['a', 'b', 'c'], content: { a: 'x', b: 'y', c: 'z' } });
  const candidate = await declared({ held: ['b', 'a', 'c'], content: { a: 'x', b: 'other' } });
  expect([...pairArms(incumbent, candidate).changed!]).toEqual([1]);
});

test('one path may hold both arms', async () => {
  const both = save('both.csv', 'id,arm,x\na,challenger,2\na,incumbent,1\n');
  expect((await readPair(both, undefined)).report.candidate.metrics.get('x')![0]).toBe(2);
  const other = save('other.csv', 'id,arm,x\na,m,2\na,n,1\n');
  await expect(readPair(other, undefined)).rejects.toThrow('`m`, `n`');
  expect((await readPair(`${other}#n`, `${other}#0`)).report.candidate.name).toBe('m');
  await expect(readPair(`${other}#n`, `${other}#1`)).rejects.toMatchObject(problem('same-arm'));
});

test('one file cannot be both arms, though its copy can', async () => {
  const path = save('same/run.csv', 'id,x\na,1\n');
  symlinkSync(path, join(root, 'soft.csv'));
  linkSync(path, join(root, 'hard.csv'));
  for (const again of [
    'same/./run.csv',
    'same/run.csv#0',
    'same',
    'same/*.csv',
    'soft.csv',
    'hard.csv',
  ]) {
    await expect(readPair(path, `${root}/${again}`)).rejects.toMatchObject(problem('same-arm'));
  }
  expect((await readPair(path, save('copy.csv', 'id,x\na,1\n'))).report.pairs.size).toBe(1);
});

test.each(['a\rb\nc\n', 'a\nb\rc\r\n'])('a schedule may mix its line ends: %j', (content) => {
  expect(schedule(content).cases).toEqual(schedule('a\nb\nc\n').cases);
});

test('a case is in every group that any of its rows names, however many', async () => {
  const rows = fc.array(fc.tuple(fc.nat(2), fc.nat(30)), {
    minLength: 1,
    maxLength: 90,
    size: 'max',
  });
  await fc.assert(
    fc.property(rows, (list) => {
      const run = armFromRows(
        'run',
        list.map(([id, group], repeat) => ({ case: `c${id}`, repeat, group: `g${group}`, x: 1 })),
      );
      const expected = Map.groupBy(list, ([id]) => id)
        .values()
        .map((own) => [...new Set(own.map(([, group]) => `g${group}`))].sort());
      expect(Array.from(run.groups.listOf, (at) => run.groups.lists[at])).toEqual([...expected]);
    }),
  );
});

test('groups that would hold too many pairs are refused', () => {
  const rows = Array.from({ length: 23_000 }, (_, repeat) => ({
    case: 'c',
    repeat,
    group: `g${repeat}`,
    x: 1,
  }));
  const run = armFromRows('run', rows);
  expect(() => pairArms(run, run)).toThrow(expect.objectContaining({ code: 'past-limit' }));
});

test('a pairer sees a change to a file of several arms, unless it reuses files', async () => {
  for (const reusesFiles of [false, true]) {
    const pair = createPairer(arm('a'), { reusesFiles });
    const file = save('reused.csv', 'arm,case,x\np,a,1\nq,a,2\n');
    await pair(`${file}#p`);
    save('reused.csv', 'arm,case,x\np,a,1\nq,a,3\n');
    expect((await pair(`${file}#q`)).candidate.metrics.get('x')[0]).toBe(reusesFiles ? 2 : 3);
  }
});
