import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Layout } from '../src/columns/layout.ts';
import { readArm } from '../src/index.ts';
import { textAt } from '../src/model/index.ts';
import { expectedIn } from '../src/tuned/expected.ts';
import { problem, save } from './files.ts';

const hashing = vi.hoisted(() => ({ keeps: -1 }));
vi.mock('../src/columns/bytes.ts', async (original) => {
  const bytes = await original();
  return { ...bytes, hashBytes: (...span) => bytes.hashBytes(...span) & hashing.keeps };
});

test('cases and slots are numbered as a Map numbers them, however many hashes collide', async () => {
  const cell = fc.tuple(fc.nat(60).map(String), fc.nat(2));
  const cells = fc.array(cell, { maxLength: 150, size: 'max' });
  const numberIn = (map, key) => map.get(key) ?? map.set(key, map.size).size - 1;
  await fc.assert(
    fc.property(fc.constantFrom(-1, 0, 3, 3 << 30), cells, cells, cells, (keeps, ...lists) => {
      hashing.keeps = keeps;
      const layout = new Layout();
      function add(list, cases, slots) {
        for (const [id, repeat] of list) {
          const index = layout.cases.internText(id);
          expect([index, layout.slot(index, repeat)]).toEqual([
            numberIn(cases, id),
            numberIn(slots, `${id}/${repeat}`),
          ]);
        }
      }
      const [cases, slots] = [new Map(), new Map()];
      add(lists[0], cases, slots);
      add(lists[1], new Map(cases), new Map(slots));
      layout.rewind(slots.size, cases.size);
      add(lists[2], cases, slots);
    }),
    { numRuns: 60 },
  );
  hashing.keeps = -1;
});

test('many ids in no order keep their rows, and a late duplicate is found', async () => {
  const ids = Array.from({ length: 70_000 }, (_, row) => `id-${(row * 7919) % 70_001}`);
  const rows = `case,repeat,score\n${ids.map((id, row) => `${id},${row % 3},${row}\n`).join('')}`;
  const { cases, caseOf, repeatOf, metrics } = await readArm(
    save('many.csv', `${rows}${ids[60_000]},1,-1\nlast,2,-2\n`),
  );
  const read = Array.from(
    metrics.get('score'),
    (score, slot) => `${textAt(cases, caseOf[slot])},${repeatOf[slot]},${score}\n`,
  );
  expect(`case,repeat,score\n${read.join('')}`).toBe(`${rows}${ids[60_000]},1,-1\nlast,2,-2\n`);
  await expect(readArm(save('twice.csv', `${rows}${ids[60_000]},0,1\n`))).rejects.toMatchObject(
    problem('duplicate-cell', { line: 70_002 }),
  );
});

test.each([
  ['quoted', /^(?! )[^"\\\t]+(?<! )$/],
  [{ delimiter: 59 }, /^(?! )[^"\\\t;]+(?<! )$/],
  ['number', /^(?:0|[1-9]\d*)$/],
])(
  'an id is plain in the style %j only if it is written as its own bytes',
  async (style, plain) => {
    const unit = fc.constantFrom(...'0123456789'.repeat(4), ...'"\\\t;, !#é語');
    const ids = fc.uniqueArray(fc.string({ unit, maxLength: 13, size: 'max' }));
    await fc.assert(
      fc.property(ids, (list) => {
        const layout = new Layout();
        for (const id of list) layout.cases.internText(id);
        const found = expectedIn(layout, list.length, style).plain;
        expect([...found]).toEqual(list.map((id) => Number(plain.test(id))));
      }),
    );
  },
);
