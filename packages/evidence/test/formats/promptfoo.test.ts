import { expect, test } from 'vitest';
import { pair, read } from './folder.ts';
import { jsonLines, promptfooOutput, promptfooResult as result, times } from './synthetic/tools.ts';

const failed = { success: false, score: 0.25, failureReason: 1, error: 'expected another answer' };
const errored = {
  success: false,
  score: 0,
  cost: 0,
  failureReason: 2,
  error: 'timeout',
  gradingResult: null,
};

const jsonArray = (results) => JSON.stringify(results, null, 2);

test.each([promptfooOutput, jsonLines, jsonArray])(
  'an outage is an error, not a cheap failure: %o',
  async (write) => {
    const found = await read(write([result(0, errored), result(1), result(2, failed)]));
    expect(found).toMatchObject({ format: 'promptfoo', cells: 3, errors: 1 });
    expect(found.metrics).toMatchObject({
      success: { present: 2, mean: 0.5 },
      cost: { mean: 0.5 },
    });
    expect(found.traits.success).toEqual({ better: 'higher', range: [0, 1], role: 'primary' });
  },
);

test('cases pair by their variables, which stay out of the ids', async () => {
  const asking = (question, testIdx, score) =>
    result(testIdx, { testCase: { vars: { question } }, score });
  const { report, ids, changed } = await pair(
    promptfooOutput([asking('secret a', 0, 0.1), asking('secret b', 1, 0.2)]),
    jsonLines([asking('secret b', 0, 0.4), asking('secret a', 1, 0.3)]),
  );
  expect([...report.candidate.metrics.get('score')]).toEqual([0.3, 0.4]);
  expect(ids.join()).toMatch(/^[0-9a-f]{12},[0-9a-f]{12}$/);
  expect(changed).toBe(0);
});

test('changed variables or assertions change a case, but a changed prompt does not', async () => {
  const { testCase } = result(2);
  const after = [
    result(0, { prompt: { label: 'Reply: {{question}}' } }),
    result(1, { testCase: { description: 't1', vars: { question: 'easier' } } }),
    result(2, { testCase: { ...testCase, assert: [{ type: 'is-json' }] } }),
  ];
  const { report } = await pair(jsonLines(times(3, result)), jsonLines(after));
  expect([...report.changed]).toEqual([1, 2]);
});

test('a shared description makes repeats only of the same test', async () => {
  const named = (index, question) =>
    result(index, { testCase: { description: 'same', vars: { question } } });
  expect(await read(jsonLines([named(0, 'a'), named(1, 'a'), named(2, 'b')]))).toMatchObject({
    cases: 2,
    cells: 3,
  });
});

test('two runs filtered alike still owe the configured tests and repeats', async () => {
  const declared = {
    config: { tests: times(3, (index) => result(index).testCase) },
    runtimeOptions: { repeat: 2 },
  };
  const output = promptfooOutput([result(0)], [{}], declared);
  expect(await pair(output, output)).toMatchObject({ scheduled: 6, complete: 1 });
});

test('arms are named without their prompts, and a wrong total is noted', async () => {
  const prompts = [{ label: 'short' }, { metrics: { testPassCount: 5 } }, { provider: 'other' }];
  const { arms, notes } = await read(
    promptfooOutput(
      times(3, (promptIdx) => result(0, { promptIdx })),
      prompts,
    ),
  );
  expect(arms.map(({ name }) => name).join()).toMatch(/^echo\/short,echo\/[0-9a-f]{12},other$/);
  expect(notes).toEqual([expect.stringMatching(/testPassCount.* is 5, but its rows give 1/)]);
});

test('short shared metadata makes groups, and documents do not', async () => {
  const rows = times(4, (index) => {
    const metadata = {
      topic: index < 2 ? 'tax' : 'law',
      level: 1,
      ticket: `T${index}`,
      page: 'x'.repeat(99),
    };
    return result(index, { testCase: { ...result(index).testCase, metadata } });
  });
  expect(new Set((await read(jsonLines(rows))).groups)).toEqual(new Set(['tax', 'law', 'level=1']));
});

test('a named score may have any name', async () => {
  const namedScores = JSON.parse('{"__proto__": 0.25, "cost": 0.75}');
  const { metrics } = await read(jsonLines([result(0, { namedScores })]));
  const means = new Map(Object.entries(metrics).map(([name, { mean }]) => [name, mean]));
  expect(['__proto__', 'namedScores.cost', 'cost'].map((name) => means.get(name))).toEqual([
    0.25, 0.75, 0.5,
  ]);
});

const CSV = `Description,question,[old] Ask,Status,Score,Named Scores,[new] Ask,Status,Score,Named Scores
t0,a,"two
lines",PASS,1.00,"{""tone"":0.125}",,ERROR,0.00,
t1,b,no,FAIL,0.50,,yes,PASS,1.00,
`;

test.each([CSV, CSV.replace('Status,Score,Named Scores\n', 'Status.1,Score.1,Named Scores.1\n')])(
  'each block of the CSV is an arm %#',
  async (csv) => {
    expect((await read(csv)).arms).toMatchObject([
      {
        name: 'old',
        errors: 0,
        metrics: { score: { mean: 0.75 }, tone: { present: 1, mean: 0.125 } },
      },
      { name: 'new', errors: 1, metrics: { score: { present: 1, mean: 1 } } },
    ]);
  },
);

test.each([
  [CSV.replace('FAIL', 'MAYBE'), /:4: Status: `MAYBE`/],
  [CSV.slice(0, -12), /:4: the row has/],
  [
    promptfooOutput([result(0, { score: 'high' })]),
    /results\.results\[0\]\.score: expected number/,
  ],
  [promptfooOutput([result(0, { promptIdx: 4 })]), /no such prompt/],
  [jsonLines(times(2, result)).slice(0, -30), /:2:\d+: the JSON is cut short/],
])('refuses a damaged file %#', (content, message) =>
  expect(read(content)).rejects.toThrow(message),
);
