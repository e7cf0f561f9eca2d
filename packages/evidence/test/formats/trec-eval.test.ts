import { expect, test } from 'vitest';
import { pair, read } from './folder.ts';
import { trecLines } from './synthetic/tools.ts';

const run = (relevant = 3, queries = 2) =>
  trecLines([
    ['num_rel', '007', relevant],
    ['map', '007', 0.25],
    ['gm_map', '007', -1.3863],
    ['relstring', '007', "'010'"],
    ['num_rel', '7', 1],
    ['map', '7', 0.5001],
    ['runid', 'all', 'bm25'],
    ['num_q', 'all', queries],
    ['num_rel', 'all', relevant + 1],
    ['map', 'all', 0.375],
  ]);

test('queries are text, totals are no case, and rounding is no difference', async () => {
  const found = await read(run());
  expect(found).toMatchObject({
    format: 'trec_eval',
    cases: 2,
    notes: [],
    traits: { map: { role: 'primary' } },
  });
  expect(found.metrics.gm_map.unusable).toMatch(/geometric/);
});

test('other judgements change a case, and `num_q` is owed', async () => {
  expect(await pair(run(), run(4, 3))).toMatchObject({ changed: 1, scheduled: 3 });
});

test('a file that ends before its totals is incomplete, unless its queries are stated', async () => {
  const cut = trecLines([['map', '1', 0.5]]);
  expect((await read(cut)).run.complete).toBe(false);
  expect((await pair(cut, cut, ['1'])).report.candidate.run).toBeUndefined();
});

test('totals alone ask for -q', async () => {
  expect((await read(trecLines([['map', 'all', 0.5]]))).notes[0]).toContain('`-q`');
});

test.each([
  [`${run()}map\t9`, /:11: expected a measure/],
  [run() + run(), /has `num_rel` twice/],
  [run().replace('0.25', 'high'), /:2: `high` is not a number/],
])('refuses a damaged file %#', (content, message) =>
  expect(read(content)).rejects.toThrow(message),
);

test('lines may end in a carriage return alone', async () => {
  expect(await read(run().replaceAll('\n', '\r'))).toEqual(await read(run()));
});
