import { describe, expect, test } from 'vitest';
import { decide, draftPolicy, parsePolicy } from '../src/index.ts';
import { scored, times } from './support/reports.ts';

describe('a drafted policy', () => {
  const rows = (count, row) => times(count, 0).map((_, index) => row(index));
  const draft = (report, directions?) =>
    parsePolicy(draftPolicy(report, { name: 'x: y', directions }));
  const before = rows(100, (at) => ({
    'is "correct"': at % 2,
    toxicity: 0.1,
    latency_ms: 90 + at,
  }));
  const after = (change = {}) => before.map((row) => ({ ...row, 'is "correct"': 1, ...change }));

  test('promotes a clear gain, but not a tie, an error, invalid output or a loss elsewhere', () => {
    const policy = draft(scored(before, before));
    const outcomeOf = (candidate) => decide(policy, scored(before, candidate)).outcome;
    expect(outcomeOf(after())).toBe('PROMOTE');
    for (const candidate of [
      before,
      after({ toxicity: 0.2 }),
      after().with(0, { error: true }),
      after({ valid: false }),
    ]) {
      expect(outcomeOf(candidate)).toBe('HOLD');
    }
  });

  test('judges case by case where the format looks for regressions', () => {
    const timed = (candidate) => {
      const report = scored(
        [
          { score: 1, group: 'a' },
          { score: 9, group: 'b' },
        ],
        candidate,
      );
      const traits = new Map([['score', { better: 'lower', tolerance: 0.05 }]]);
      return { ...report, incumbent: { ...report.incumbent, traits } };
    };
    const policy = draft(timed([1, 9]));
    expect(decide(policy, timed([1.05, 9])).outcome).toBe('PROMOTE');
    expect(decide(policy, timed([1.06, 3])).outcome).toBe('HOLD');
  });

  test.each([
    ...['wibble', 'tokens_per_second', 'error_free', 'passCost', 'success_errors', 'latency_score'],
    ...[
      'inaccuracy',
      'embarrassment',
      'degrade',
      'scoreless',
      'lossless',
      'gloss',
      'uptime',
      'timeliness',
    ],
  ])('never guesses the direction of %s', (name) => {
    const report = scored([{ [name]: 3 }], [{ [name]: 4 }]);
    expect(() => draft(report)).toThrow(`--lower ${name}`);
    expect(draft(report, [[name, 'lower']]).chain[0].rules.at(-1)).toMatchObject({
      metric: name,
      below: 0,
    });
  });

  const withTraits = (report, traits) => ({
    ...report,
    incumbent: { ...report.incumbent, traits: new Map(Object.entries(traits)) },
  });
  const rulesOf = (report, directions?) => draft(report, directions).chain[0].rules.slice(1);

  test.each([
    ['higher', 0, { of: 'delta', statistic: 'min', atLeast: 0 }],
    ['lower', 0, { of: 'delta', statistic: 'max', atMost: 0 }],
    ['higher', 0.25, { of: 'ratio', each: 'group', atLeast: 0.75 }],
  ])(
    'bounds the worst case of a metric that is better %s, within %d',
    (better, tolerance, rule) => {
      const report = withTraits(scored([1], [1]), { score: { better, tolerance } });
      expect(rulesOf(report)).toMatchObject([rule]);
    },
  );

  test.each([
    [{ recall: [0, 1] }, -0.02],
    [{ recall: [1, 5] }, -0.08],
    [{ recall: [1.5, 5] }, -0.065],
    [{ recall: [-1, 1.5] }, -0.005],
    [{ recall: [10, 30] }, -0.4],
  ])('lets a second score of %j slip by 2%%', ({ recall }, atLeast) => {
    const results = recall.map((value) => ({ accuracy: 1, recall: value }));
    expect(rulesOf(scored(results, results))).toMatchObject([
      { metric: 'accuracy', above: 0 },
      { metric: 'recall', atLeast },
    ]);
  });

  test('judges what the user names, in that order, and only observes an unnamed cost', () => {
    const results = [{ accuracy: 1, latency: 50, tokens: 100, memory: 1 }];
    const directions = [
      ['tokens', 'lower'],
      ['latency', 'lower'],
    ];
    expect(rulesOf(scored(results, results), directions)).toMatchObject([
      { metric: 'tokens', below: 0 },
      { metric: 'latency', atMost: 1 },
      { metric: 'accuracy', atLeast: -0.02 },
    ]);
  });

  test('keeps every group in the rule while a scored group has a gap', () => {
    const results = [
      { score: 1, group: 'a' },
      ...[1, null].map((score) => ({ score, group: 'b' })),
      ...times(10, { score: null, group: 'c' }),
    ];
    expect(rulesOf(scored(results, results))[0].groups).toBeUndefined();
  });

  test('puts what the user names before the cases of a format', () => {
    const results = [{ score: 1, latency: 1 }];
    const report = withTraits(scored(results, results), { score: { tolerance: 0 } });
    expect(rulesOf(report, [['latency', 'lower']])[0]).toMatchObject({
      metric: 'latency',
      below: 0,
    });
  });

  test('aims at a primary score, then any score, then a harm, a detail and a cost', () => {
    const order = ['zeal', 'accuracy', 'toxicity', 'recall', 'latency'];
    const traits = { zeal: { better: 'lower', role: 'primary' }, recall: { role: 'detail' } };
    const aims = order.map((_, from) => {
      const results = [
        Object.fromEntries(
          order
            .slice(from)
            .toReversed()
            .map((name) => [name, 1]),
        ),
      ];
      return rulesOf(withTraits(scored(results, results), traits))[0].metric;
    });
    expect(aims).toEqual(order);
  });

  test('does not aim at a cost while a metric of unknown direction may be the score', () => {
    const results = [{ latency: 1, wibble: 1 }];
    expect(() => draft(scored(results, results))).toThrow('--higher wibble');
  });

  test.each([
    [[1, 1], [10], ['a']],
    [[1, 1], [10, 9], undefined],
    [[1, null], [10], undefined],
    [[1, 1], [], undefined],
  ])(
    'beside the scores %j, unscored groups of %j narrow the rule to %j',
    (scores, sizes, groups) => {
      const results = [
        ...scores.map((score) => ({ score, group: 'a' })),
        ...sizes.flatMap((size, at) => times(size, { score: null, group: `g${at}` })),
      ];
      expect(rulesOf(scored(results, results))[0].groups).toEqual(groups);
    },
  );
});
