import { expect, test } from 'vitest';
import { pair, read } from './folder.ts';
import { deepEvalCase as testCase } from './synthetic/tools.ts';

const run = (testCases, rest = {}) => JSON.stringify({ testCases, ...rest });
const judged = (index, measure) =>
  testCase(index, { metricsData: [{ name: 'Bias', threshold: 0.5, ...measure }] });

test('default names are positions, so cases pair by what they ask', async () => {
  const moved = [
    testCase(1, { name: 'test_case_0', success: false }),
    testCase(0, { name: 'test_case_1' }),
  ];
  const { report, ids } = await pair(
    run([testCase(0), testCase(1)]),
    `{"testRunData": ${run(moved)}}`,
  );
  expect([...report.candidate.metrics.get('success')]).toEqual([1, 0]);
  expect(ids.join()).not.toMatch(/question|test_case/);
});

test('the passing side of the threshold gives the direction', async () => {
  const { traits } = await read(run([testCase(0), judged(1, { score: 0.1, success: true })]));
  expect(traits).toMatchObject({
    Bias: { better: 'lower' },
    'Relevancy [GEval]': { better: 'higher' },
  });
});

test('a failed judge is an error, and a case with no judge is no success', async () => {
  const found = await read(
    run([judged(0, { error: 'timeout' }), testCase(1, { metricsData: null })]),
  );
  expect(found).toMatchObject({ errors: 1, metrics: { success: { present: 0 } } });
});

test('a looser threshold changes the case', async () => {
  expect((await pair(run([judged(0, {})]), run([judged(0, { threshold: 0.9 })]))).changed).toBe(1);
});

test('conversations count, and so do cases that only the totals hold', async () => {
  const conversation = testCase(0, {
    name: 'refund',
    input: undefined,
    turns: [{ role: 'user', content: 'hi' }],
  });
  const file = run([], { conversationalTestCases: [conversation], testPassed: 3 });
  expect(await pair(file, file)).toMatchObject({
    ids: expect.arrayContaining(['refund']),
    scheduled: 3,
    complete: 1,
  });
});

test('two metrics of one name stay apart, so that neither hides the other', async () => {
  const metricsData = [0.25, 0.75].map((score) => ({ name: 'Bias', score }));
  const metricsScores = [{ metric: 'Bias', scores: [0.25, 0.75] }];
  expect(await read(run([testCase(0, { metricsData })], { metricsScores }))).toMatchObject({
    metrics: { Bias: { mean: 0.25 }, 'Bias (2)': { mean: 0.75 } },
    notes: [],
  });
});
