import { findCandidates, readPair } from '@gate/evidence';
import { expect, test } from 'vitest';
import { folder, pair, read, summary } from './folder.ts';
import { jsonLines, lmEvalRow as row, LM_EVAL_TIME as TIME, times } from './synthetic/tools.ts';

const samples = (task) => `samples_${task}_${TIME}.jsonl`;
const RESULTS = `results_${TIME}.json`;
const run = (sizes = { two_sums: { original: 2, effective: 2 } }) => ({
  [RESULTS]: JSON.stringify({ results: { two_sums: { 'acc,none': 1 } }, 'n-samples': sizes }),
  [samples('two_sums')]: jsonLines([
    row(0),
    row(1),
    row(0, { filter: 'strict', acc: 0 }),
    row(1, { filter: 'strict' }),
  ]),
});

test.each(['', RESULTS, samples('two_sums')])(
  'filters are metrics, not repeats: /%s',
  async (name) => {
    const found = await summary(`${folder(run())}/${name}`);
    expect(found).toMatchObject({ format: 'lm-eval', cells: 2, groups: ['two_sums'], notes: [] });
    expect(found.metrics).toMatchObject({ 'acc,none': { mean: 1 }, 'acc,strict': { mean: 0.5 } });
    expect(Object.values(found.traits).map(({ role }) => role)).toEqual(['primary', 'detail']);
  },
);

test('a limit and a lost task both join the schedule', async () => {
  const files = run({
    two_sums: { original: 5, effective: 2 },
    lost: { original: 3, effective: 3 },
  });
  const { report } = await readPair(folder(files), folder(files));
  expect(Array.from(report.pairs.groups, ([name, pairs]) => [name, pairs.length]).sort()).toEqual([
    ['lost', 3],
    ['two_sums', 5],
  ]);
});

test('corpus metrics say why they are unusable', async () => {
  const { metrics } = await read(
    jsonLines([row(0, { metrics: ['bleu', 'perplexity'], bleu: ['a', 'b'], perplexity: -3 })]),
  );
  expect(Object.values(metrics).map(({ unusable }) => unusable)).toEqual(
    times(2, () => expect.stringMatching(/cannot be averaged/)),
  );
});

test('a shuffled data set shows, but another prompt does not', async () => {
  const after = [row(0, { prompt_hash: 'new' }), row(1, { doc_hash: 'hash 7' })];
  expect([...(await pair(jsonLines(times(2, row)), jsonLines(after))).report.changed]).toEqual([1]);
});

test('older rows do not list their metrics, and long ones outrun the head', async () => {
  const long = row(0, { doc: { text: 'x'.repeat(70_000) }, metrics: undefined, filter: undefined });
  expect((await read(jsonLines([long]))).metrics).toEqual({ 'acc,none': { present: 1, mean: 1 } });
});

test.each([
  [{ ...run(), 'results_2026-02-02T00-00-00.json': '{}' }, /holds 2 runs/],
  [{ [RESULTS]: run()[RESULTS] }, /--log_samples/],
  [{ [samples('a')]: jsonLines([row(0), row(0)]) }, /:2: document 0 has `acc,none` twice/],
  [{ [samples('a')]: jsonLines([row(0, { acc: 'yes' })]) }, /:1: acc: `yes` is not a number/],
])('refuses a folder %#', (files, message) =>
  expect(summary(folder(files))).rejects.toThrow(message),
);

test('an output path that holds only the folder of a model is that run', async () => {
  const paths = ['old', 'new'].flatMap((out) =>
    Object.entries(run()).map(([name, content]) => [`${out}/model/${name}`, content]),
  );
  const runs = folder(Object.fromEntries(paths));
  const { report } = await readPair(`${runs}/old`, `${runs}/new`);
  expect(report.pairs.size).toBe(2);
  for (const incumbent of [`${runs}/old`, `${runs}/old/model`]) {
    expect(await findCandidates(incumbent, [runs])).toMatchObject([{ name: 'new' }]);
  }
});

test('samples may be one JSON array, where a fault is named by its index', async () => {
  const array = (rows) => JSON.stringify(rows, null, 2);
  expect(await pair(jsonLines(times(2, row)), array(times(2, row)))).toMatchObject({
    complete: 2,
    changed: 0,
  });
  await expect(read(array([row(0), row(0)]))).rejects.toThrow(/\[1\]: document 0 has/);
});
