import { semanticDigest } from '@gate/canon';
import { describe, expect, test } from 'vitest';
import { decide, enumerateDrops, parsePolicy, rankDecisions } from '../src/index.ts';
import { judge, policyOf, reportOf, rowsOf, scored, times } from './support/reports.ts';

const errored = { error: 'timeout' };
const bits = (ones, size) => [...times(ones, 1), ...times(size - ones, 0)];
const worst = { range: [0, 1], unscored: 'worst' };

describe('missing data', () => {
  test('[1, 0] against [1, blank] holds, and names the cell to rerun', () => {
    expect(judge({ atLeast: 0 }, [1, 0], [1, null])).toMatchObject({
      outcome: 'HOLD',
      check: {
        status: 'insufficient',
        blame: [{ case: 'c1', incumbent: 0, candidate: 'unscored' }],
      },
      next: [{ reason: 'broken-evidence', rerun: [{ case: 'c1', repeat: 0, arm: 'candidate' }] }],
    });
  });

  test.each([undefined, worst])('9 passes, 1 failure and 30 errors hold', (metric) => {
    const decision = judge(
      { of: 'candidate', atLeast: 0.8, onFail: 'ROLLBACK' },
      bits(30, 40),
      [...bits(9, 10), ...times(30, errored)],
      metric,
    );
    expect(decision).toMatchObject({ outcome: 'HOLD', next: [{ rerunCount: 30 }] });
  });

  test('two empty runs never promote', () => {
    expect(judge({ atLeast: -1 }, [], [])).toMatchObject({
      outcome: 'HOLD',
      check: { status: 'insufficient' },
    });
  });

  test.each([undefined, { range: [0, 100], unscored: 'worst' }])(
    "an errored cell's cost of 0 never looks cheap",
    (metric) => {
      const free = { score: 0, ...errored };
      const decision = judge({ of: 'ratio', atMost: 1 }, [2, 2, 2], [3, free, free], metric);
      expect(decision.outcome).toBe('HOLD');
      expect(decision.metrics[0]).toMatchObject({ pairs: 1, candidate: 3 });
    },
  );

  test('a breach that no missing value could undo still rolls back', () => {
    const floor = { of: 'candidate', statistic: 'min', atLeast: 0.5, onFail: 'ROLLBACK' };
    expect(judge(floor, [1, 1], [0.2]).outcome).toBe('ROLLBACK');
    const mean = { of: 'candidate', atLeast: 0.6, onFail: 'ROLLBACK' };
    expect(judge(mean, [1, 1], [0], { range: [0, 1] }).outcome).toBe('ROLLBACK');
    expect(judge(mean, [1, 1], [0.2], { range: [0, 1] }).outcome).toBe('HOLD');
    expect(judge(mean, [1, 1], [0]).outcome).toBe('HOLD');
  });

  test('`unscored: worst` counts against the candidate in either arm, but never fills an absent cell', () => {
    expect(judge({ atLeast: 0 }, [0, 1], [1, errored], worst).outcome).toBe('PROMOTE');
    expect(judge({ above: 0 }, [null, 1], [1, 1], worst).check).toMatchObject({
      status: 'fail',
      observed: 0,
    });
    expect(judge({ atLeast: 0 }, [0, 1], [1], worst).check.status).toBe('insufficient');
  });

  test('`unscored: worst` fills no cell that the incumbent lacks', () => {
    expect(judge({ atLeast: -1 }, [0], [1, 1], worst).check.status).toBe('insufficient');
  });

  test('a misspelled group holds, even beside one that exists', () => {
    const rows = [{ score: 1, group: 'a' }];
    expect(judge({ atLeast: 0, groups: ['a', 'bb'] }, rows, rows).check).toMatchObject({
      status: 'insufficient',
      message: 'group `bb` has no pairs',
    });
    expect(judge({ atLeast: 0, each: 'group' }, [1], [1]).check.status).toBe('insufficient');
  });
});

test('a rule on each group also judges the cases that have none, unless it names its groups', () => {
  const before = [{ score: 0, group: 'a' }, { score: 1 }];
  const each = { atLeast: 0, each: 'group' };
  expect(judge(each, before, [1, 0])).toMatchObject({
    outcome: 'HOLD',
    check: { parts: [{ name: '(no group)', status: 'fail' }, { name: 'a' }] },
  });
  expect(judge({ ...each, groups: ['a'] }, before, [1, 0]).outcome).toBe('PROMOTE');
});

test('groups without `each` are judged as one', () => {
  const rows = ['a', 'b'].map((group) => ({ score: 1, group }));
  const rule = { of: 'candidate', statistic: 'sum', atMost: 1, groups: ['a', 'b'] };
  expect(judge(rule, rows, rows).outcome).toBe('HOLD');
});

describe('advice', () => {
  const sure = { above: 0, confidence: 0.95 };
  const grouped = (sizes) =>
    sizes.flatMap((size, index) => times(size, { score: 0, group: `g${index}` }));

  test('is to rerun, where the missing scores could settle the rule', () => {
    const { next, check } = judge(
      sure,
      bits(20, 40),
      [...times(22, 1), ...times(18, errored)],
      worst,
    );
    expect(check.status).toBe('inconclusive');
    expect(next).toMatchObject([{ reason: 'broken-evidence', rerunCount: 18 }]);
  });

  test('is to rerun, where only errors make cells invalid', () => {
    const valid = { metric: 'valid', of: 'candidate', atLeast: 1 };
    expect(judge(valid, [1], [errored]).next).toMatchObject([{ rerunCount: 1 }]);
    expect(judge(valid, [1], [{ valid: false }]).next).toMatchObject([{ reason: 'worse' }]);
  });

  test('counts the cases that all groups lack, and names the neediest', () => {
    const { next } = judge(
      { atLeast: 0, each: 'group', minCases: 5 },
      grouped([4, 1, 9]),
      times(14, 1),
    );
    expect(next).toMatchObject([{ moreCases: 5, part: 'group g1' }]);
  });

  test('asks for new groups, where there are too few clusters', () => {
    const { next } = judge({ ...sure, cluster: 'group' }, grouped([50, 50]), times(100, 1));
    expect(next[0].message).toMatch(/more cases in new groups/);
  });

  test('does not call a tie worse', () => {
    expect(judge({ above: 0 }, [1], [1]).next[0].message).toMatch(/no worse.*change it\.$/);
    expect(judge({ above: 0 }, [1], [0]).next[0].message).toMatch(/is worse.*to blame/);
  });
});

describe('thresholds are exact', () => {
  test.each([
    [[0.9], [0.87996], -0.02, 'HOLD'],
    [bits(18, 20), bits(17, 20), -0.05, 'PROMOTE'],
    [[4.2], [4.1], -0.1, 'PROMOTE'],
    [[0.3], [0.1 + 0.2], 4e-17, 'PROMOTE'],
    [[0.3], [0.1 + 0.2], 5e-17, 'HOLD'],
    [[0, 0, 0], [1e300, -3, -1e300], -0.999, 'HOLD'],
    [[1e300, 3, -1e300], [0, 0, 0], -0.999, 'HOLD'],
  ])('%j to %j at least %d is %s', (incumbent, candidate, atLeast, outcome) => {
    expect(judge({ atLeast }, incumbent, candidate).outcome).toBe(outcome);
  });

  test.each([
    ['delta', 4.2, 4.1, -0.1],
    ['delta', 0.1, 0.3, 0.2],
    ['delta', -4.1, -4.2, -0.1],
    ['delta', 1e6 + 0.2, 1e6 + 0.1, -0.1],
    ['delta', 2, 2.1, 0.1],
    ['delta', 0.9, 1, 0.1],
    ['ratio', 0.1, 0.3, 3],
    ['ratio', 3, 3.3, 1.1],
    ['ratio', 100, 110, 1.1],
    ['ratio', 100, 57, 0.57],
  ])('a %s from %d to %d is exactly %d, in every statistic', (of, before, after, threshold) => {
    for (const statistic of ['mean', 'sum', 'min', 'max', 'p50']) {
      const outcomes = ['atLeast', 'atMost', 'above', 'below'].map(
        (key) => judge({ of, statistic, [key]: threshold }, [before], [after]).outcome,
      );
      expect(outcomes, statistic).toEqual(['PROMOTE', 'PROMOTE', 'HOLD', 'HOLD']);
    }
  });

  test.each([
    [0.3, 0.1 + 0.2, 5e-17],
    [1, 2 ** 53 + 4, 2 ** 53 + 4],
    [1e-17, 1, 1],
  ])('a delta from %d to %d just misses %d, in every statistic', (before, after, atLeast) => {
    for (const statistic of ['mean', 'min', 'p50']) {
      expect(judge({ statistic, atLeast }, [before], [after]).outcome, statistic).toBe('HOLD');
    }
  });

  test('a near miss is never printed as its threshold', () => {
    expect(judge({ atLeast: -0.02 }, [0.9], [0.8799999]).check.message).toContain('-0.0200001,');
    expect(judge({ atLeast: -0.1 }, [4.2], [4.1]).check.observed).toBe(-0.1);
  });

  test('a ratio to a zero baseline is defined', () => {
    expect(judge({ of: 'ratio', atMost: 1.5 }, [0], [0]).outcome).toBe('PROMOTE');
    expect(judge({ of: 'ratio', atMost: 1.5 }, [0], [0.01]).outcome).toBe('HOLD');
  });
});

describe('confidence', () => {
  const sure = { above: 0, confidence: 0.95 };

  test.each([
    [[0.5, 0.5], [0.6, 0.6], { above: 0 }],
    [[0.5, 0.5], [0.6, 0.6], { atLeast: -0.05 }],
    [[0, 0], [1, 1], { above: 0 }],
    [times(20, 5), times(20, 5), { atLeast: -0.1 }],
  ])('equal deltas in a small sample prove nothing: %j to %j', (incumbent, candidate, bound) => {
    expect(judge({ ...bound, confidence: 0.95 }, incumbent, candidate).check.status).toBe(
      'inconclusive',
    );
  });

  test('no errors in 100 do not show a rate under 1%, but none in 300 do', () => {
    const rare = { metric: 'error', of: 'candidate', atMost: 0.01, confidence: 0.95 };
    expect(judge(rare, times(100, 1), times(100, 1)).outcome).toBe('HOLD');
    expect(judge(rare, times(300, 1), times(300, 1)).outcome).toBe('PROMOTE');
  });

  test('repeats of a case add no confidence', () => {
    const repeated = (scores, repeats) => times(repeats, rowsOf(scores)).flat();
    const boundsWith = (repeats) =>
      decide(policyOf([sure]), reportOf(repeated([0, 0, 1], repeats), repeated([1, 1, 1], repeats)))
        .checks[1];
    expect(boundsWith(50)).toMatchObject({
      status: 'inconclusive',
      cases: 3,
      bounds: boundsWith(1).bounds,
    });
  });

  test('clusters never narrow the bounds, and two of them prove nothing', () => {
    const grouped = (scores, groups) =>
      scores.map((score, at) => ({ score, group: `g${at % groups}` }));
    const run = (groups, cluster) =>
      judge({ ...sure, cluster }, grouped(bits(40, 120), groups), bits(80, 120)).check;
    const plain = run(1, undefined);
    expect(run(2, 'group').status).toBe('inconclusive');
    expect(run(10, 'group')).toMatchObject({ status: 'pass', bounds: plain.bounds });
  });

  test('a family widens the bounds', () => {
    const run = (family) => judge(sure, bits(50, 100), bits(58, 100), undefined, { family });
    expect(run(1).outcome).toBe('PROMOTE');
    expect(run(50)).toMatchObject({
      outcome: 'HOLD',
      family: 50,
      check: { bounds: { confidence: 0.999 } },
    });
    expect(() => run(0)).toThrow(/whole number/);
  });

  test('only demonstrated harm rolls back', () => {
    const guard = { atLeast: 0, confidence: 0.95, onFail: 'ROLLBACK' };
    expect(judge(guard, bits(50, 100), bits(48, 100)).outcome).toBe('HOLD');
    expect(judge(guard, bits(50, 100), bits(30, 100))).toMatchObject({
      outcome: 'ROLLBACK',
      next: [{ reason: 'worse' }],
    });
  });

  test('a suite too small to show any effect claims none, and a larger one shows less', () => {
    const effect = (before, after) => judge(sure, before, after).check.power.detectableEffect;
    expect(effect([1, 1], [0, 0])).toBeUndefined();
    const noise = (copies) =>
      effect(times(copies, [0, 1, 1, 1]).flat(), times(copies, [1, 0, 1, 1]).flat());
    // The textbook figure is (1.645 + 0.842) × 0.707 ÷ √n.
    expect(noise(1000)).toBeCloseTo(0.028, 3);
    expect(noise(25)).toBeGreaterThan(0.176);
  });

  test('the advised number of cases is enough, and a third of it is not', () => {
    const [before, after] = [
      [...bits(10, 20), ...times(80, 1)],
      [...bits(8, 10), ...bits(5, 10), ...times(80, 1)],
    ];
    const { next } = judge(sure, before, after);
    expect(next).toMatchObject([{ reason: 'inconclusive', detectableEffect: expect.any(Number) }]);
    const outcomeAt = (copies) =>
      judge(sure, times(copies, before).flat(), times(copies, after).flat()).outcome;
    const copies = Math.ceil(1 + next[0].moreCases / 100);
    expect([outcomeAt(Math.floor(copies / 3)), outcomeAt(copies)]).toEqual(['HOLD', 'PROMOTE']);
  });
});

test.each([
  [{ score: 2, cost: 1 }, 'PROMOTE'],
  [{ score: 1, cost: 0 }, 'PROMOTE'],
  [{ score: 1, cost: 1 }, 'HOLD'],
  [{ score: 9, cost: 2 }, 'HOLD'],
  [{ score: 0, cost: 0 }, 'HOLD'],
])('a pareto rule on %j against 1 and 1 is a %s', (after, outcome) => {
  const metrics = { score: { better: 'higher' }, cost: { better: 'lower' } };
  const policy = policyOf([{ pareto: ['score', 'cost'] }], metrics);
  expect(decide(policy, scored([{ score: 1, cost: 1 }], [after])).outcome).toBe(outcome);
});

test("an errored cell's score counts in a ragopt policy, but not in a gate.yaml beside it", () => {
  const ragopt = parsePolicy(
    '{ api_version: ragopt-gate-policy/v1, name: p, hard_gates: { max_failure_rate: 1 }, target: { metric: score, minimum_mean_delta: 0 } }',
  );
  const [own, report] = [policyOf([{ atLeast: 0 }]), scored([0], [{ score: 1, ...errored }])];
  const gates = [ragopt, [ragopt, own], [own, ragopt], ragopt];
  expect(gates.map((gate) => decide(gate, report).outcome)).toEqual([
    'PROMOTE',
    'HOLD',
    'HOLD',
    'PROMOTE',
  ]);
});

test('a metric is found in another letter case, unless that is ambiguous', () => {
  expect(judge({ above: 0 }, [{ SCORE: 0 }], [{ Score: 1 }])).toMatchObject({
    outcome: 'PROMOTE',
    metrics: [{ name: 'score', delta: 1 }],
  });
  const twice = [{ metrics: { SCORE: 0, Score: 1 } }];
  expect(() => judge({ atLeast: 0 }, twice, twice)).toThrow();
});

describe('evidence that does not fit the policy is refused', () => {
  test.each([
    [{ metric: 'scor', atLeast: 0 }, [1], undefined, /did you mean `score`/],
    [{ atLeast: 0 }, [-1], { range: [0, 1] }, /old: case `c0`, repeat 0: `score` is -1/],
    [{ atLeast: 0 }, [null, 0, 2], { range: [0, 1] }, /case `c2`, repeat 0: `score` is 2/],
    [{ of: 'ratio', atMost: 1 }, [-1], undefined, /baseline of 0 or more/],
    [{ atLeast: 0 }, [1e308, null, 1e308], undefined, /more than a double holds/],
    [{ atLeast: 0 }, [1e308, 1e308], undefined, /more than a double holds/],
  ])('%j on %j', (rule, incumbent, metric, message) => {
    expect(() => judge(rule, incumbent, [1], metric)).toThrow(message);
  });

  test('as is a metric that its format calls unusable', () => {
    const report = scored([1], [1]);
    const candidate = {
      ...report.candidate,
      traits: new Map([['score', { unusable: 'no unit' }]]),
    };
    expect(() => decide(policyOf([{ atLeast: 0 }]), { ...report, candidate })).toThrow('no unit');
  });

  test('as are scores whose sum overflows only across the arms', () => {
    expect(() => judge({ atLeast: 0 }, [1e308], [1e308])).toThrow('more than a double holds');
  });

  test('as is a metric of the results that is named like a built-in', () => {
    const rows = [{ metrics: { error: 0.4 } }];
    expect(() => judge({ metric: 'error', of: 'candidate', atMost: 0.1 }, [1], rows)).toThrow(
      /built in/,
    );
  });

  test('as are more than 100 million dropped sets', () => {
    const report = scored(times(15_000, 1), times(15_000, 1));
    expect(() => enumerateDrops(policyOf([{ atLeast: 0 }]), report, { depth: 2 })).toThrow(
      /past the limit/,
    );
  });
});

describe('a stack of your own', () => {
  const own = (...checks) => ({ name: 'own', phases: [{ name: 'hard', checks }] });

  test('cannot turn pairing off', () => {
    const decision = decide(own({ name: 'yes', judge: () => true }), scored([1, 1], [1]));
    expect(decision).toMatchObject({
      outcome: 'HOLD',
      checks: [{ name: 'complete_pairing' }, { name: 'yes' }],
    });
  });

  test('is a floor beside a policy, and may report any figure', () => {
    const floor = own({
      name: 'big',
      judge: ({ pairs }) => ({ status: pairs.size > 1 ? 'pass' : 'fail', observed: 0 / 0 }),
    });
    const { digest, ...decision } = decide(
      [policyOf([{ atLeast: 0 }]), floor],
      scored([1, 1], [1, 1]),
    );
    expect(decision).toMatchObject({
      outcome: 'PROMOTE',
      policy: { name: 'test+own' },
      drops: { pivotal: 2 },
    });
    expect(digest).toBe(semanticDigest(JSON.parse(JSON.stringify(decision))));
  });

  test('is named when it is too costly for drops', () => {
    const decision = decide(
      own({ name: 'slow', judge: () => true }),
      scored(times(5001, 1), times(5001, 1)),
    );
    expect(decision).toMatchObject({ drops: { omitted: ['slow'] }, fragility: { exact: false } });
  });

  test('needs a check that can fail', () => {
    expect(() => decide(own({ name: 'note', observe: () => '' }), scored([1], [1]))).toThrow(
      /no check/,
    );
  });
});

test('ranking takes directions from the policy or the user, and never guesses', () => {
  const run = (score, cost) =>
    decide(policyOf([{ atLeast: 0 }]), scored([{ score: 1, cost: 1 }], [{ score, cost }]));
  const decisions = [run(2, 5), run(0, 0), run(3, 9), run(2, 7)];
  const ranked = rankDecisions(decisions, ['score', 'cost:lower']);
  expect(ranked.map(({ digest, pareto }) => [digest, pareto])).toEqual(
    [
      [2, true],
      [0, true],
      [3, false],
    ].map(([index, pareto]) => [decisions[index].digest, pareto]),
  );
  expect(() => rankDecisions(decisions, ['cost'])).toThrow(/cost:lower/);
  expect(() => rankDecisions(decisions, ['cots'])).toThrow(/did you mean `cost`/);
});
