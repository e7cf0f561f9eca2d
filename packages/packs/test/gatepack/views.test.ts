import { newcombe, wilson } from '@gate/stats';
import { describe, expect, test } from 'vitest';
import { bindingPolicy } from '../../src/gatepack/index.ts';
import { decide } from '../../src/index.ts';
import { reportOf } from '../support/reports.ts';
import { flat, policyOf, RESULTS, rows } from './results.ts';
import { gate, HI, KINDS, LO, pack, study } from './studies.ts';

const column = (values) => rows(values.length, (at) => ({ x: values[at] }));
const outcomeOf = (policy, before, after) => decide(policy, reportOf(before, after)).outcome;
const limit = (op, value) => ({ threshold: { op, value }, direction: op === 'lte' ? LO : HI });
const statistic = (kind, changes) => ({ statistic: { ...KINDS[kind].statistic, ...changes } });
const PASS_THEN_FAIL = ['PROMOTE', 'ROLLBACK'];

// One pair passes in both arms, two are won, four are lost and eight pass in neither.
const BEFORE = column([...'100111100000000'].map(Number));
const AFTER = column([...'111000000000000'].map(Number));

describe('a view of a column', () => {
  test.each([
    ['count-max', 'x', 3, -1],
    ['count-max', 'x:misses', 12, -1],
    ['count-max', 'x:regressions', 4, -1],
    ['value-threshold', 'x', 0.2, -0.001],
    ['value-threshold', 'x:delta', -0.133, -0.001],
    ['value-threshold', 'x:ratio', 0.6, -0.001],
  ])('in a %s gate on %s is at most %s', (kind, name, value, step) => {
    const outcome = (most) => outcomeOf(policyOf(kind, name, limit('lte', most)), BEFORE, AFTER);
    expect([value, value + step].map(outcome)).toEqual(PASS_THEN_FAIL);
  });

  const equals = (name, kind, path, right) => {
    const pointer = `/metrics/providers/gate.results~1v1/metrics/${name}/${path}`;
    const predicate = { op: 'eq', left: { source: 'input', pointer }, right };
    const metrics = { [name]: { provider: RESULTS, kind } };
    return policyOf('predicate', 'x:rate', { predicate }, { metrics });
  };

  test.each([
    ['x', 'proportion', { n: 15, events: 3 }],
    ['x', 'paired', { n: 15, paired: { both: 1, candidateOnly: 2, baselineOnly: 4, neither: 8 } }],
    ['x', 'scalar', { n: 15, value: 3 / 15 }],
    ['x:delta', 'scalar', { n: 15, value: -2 / 15 }],
    ['x:ratio', 'scalar', { n: 15, value: 3 / 5 }],
    ['x', 'differences', { n: 15, differences: [-1, -1, -1, -1, ...Array(9).fill(0), 1, 1] }],
  ])('is shown to a predicate as %s of kind %s', (name, kind, observation) => {
    for (const path of ['pooled', 'bySlice/*']) {
      const policy = equals(name, kind, path, observation);
      expect([AFTER, BEFORE].map((after) => outcomeOf(policy, BEFORE, after))).toEqual(
        PASS_THEN_FAIL,
      );
    }
  });

  test('is the mean of the repeats of a case, for differences', () => {
    const repeats = (...xs) => xs.map((x, repeat) => ({ case: 'c', repeat, x }));
    const policy = equals('x', 'differences', 'pooled', { n: 1, differences: [0.5] });
    expect(outcomeOf(policy, repeats(0, 0), repeats(1, 0))).toBe('PROMOTE');
  });

  test('holds a predicate while any declared metric lacks a score, and is checked for it', () => {
    const metrics = { y: { provider: RESULTS, kind: 'proportion' } };
    const outcome = (y) => {
      const results = rows(2, (at) => ({ x: 1, y: at === 0 ? y : 1 }));
      return outcomeOf(policyOf('predicate', 'x', {}, { metrics }), results, results);
    };
    expect([1, null].map(outcome)).toEqual(['PROMOTE', 'HOLD']);
    expect(() => outcome(0.5)).toThrow('needs 0 or 1');
  });

  test.each([
    ['count-min', 'x', [0, 0], [1, 2], '`x` is 2, but'],
    ['count-min', 'x', [0, 0, 0], [0, null, -1], '`x` is -1, but'],
    ['count-min', 'x', [0, 0], [null, 0.5], '`x` is 0.5, but'],
    ['paired-difference', 'x', [0, 0.5], [1, 1], '`x` is 0.5, but'],
    ['value-threshold', 'x:ratio', [-1, -1], [1, 1], 'ratio'],
  ])('is refused by a %s gate on %s for %j and %j', (kind, name, before, after, message) => {
    expect(() => outcomeOf(policyOf(kind, name), column(before), column(after))).toThrow(message);
  });

  test('must be of the kind that the pack declares', () => {
    expect(() => policyOf('count-max', 'x:delta')).toThrow('has no proportion metric');
  });
});

describe('repeats count as their cases, rounded against the candidate,', () => {
  const twice = (digits) =>
    [...digits].map((x, at) => ({ case: `c${at >> 1}`, repeat: at % 2, x: Number(x) }));

  test.each([
    ['upper', 'lte', Math.ceil(1e4 * wilson(3, 6, 0.95).upper), -1],
    ['lower', 'gte', Math.floor(1e4 * wilson(2, 6, 0.95).lower), 1],
  ])('in the %s bound of 5 events in 12 pairs', (bound, op, end, step) => {
    const results = twice('111110000000');
    const outcome = (value) => {
      const terms = { ...statistic('interval-bound', { bound }), ...limit(op, value) };
      return outcomeOf(policyOf('interval-bound', 'x', terms), results, results);
    };
    expect([end, end + step].map(outcome)).toEqual(PASS_THEN_FAIL);
  });

  test('in a difference of 3 pairs won and 3 lost in 16', () => {
    const counts = { both: 2, candidateOnly: 1, baselineOnly: 2, neither: 3 };
    const end = Math.floor(1e4 * newcombe(counts, 0.95).lower);
    const outcome = (marginBps) => {
      const policy = policyOf(
        'paired-difference',
        'x',
        statistic('paired-difference', { marginBps }),
      );
      return outcomeOf(policy, twice('1111000111000000'), twice('1111111000000000'));
    };
    expect([end, end + 1].map(outcome)).toEqual(PASS_THEN_FAIL);
  });

  test('but a count is of all pairs', () => {
    const results = twice('110100');
    expect(outcomeOf(policyOf('count-max', 'x'), results, results)).toBe('ROLLBACK');
  });
});

const grouped = (groups, x) => rows(groups.length, (at) => ({ group: groups[at], x }));
const scope = (mode, ...slices) => ({ scope: { mode, ...(slices.length > 0 && { slices }) } });

test.each([
  ['a pool is judged as one', 'count-max', scope('pooled', 'a', 'b'), 'aabb', 'ROLLBACK'],
  ['a pool leaves out other slices', 'count-max', scope('pooled', 'a', 'b'), 'abcc', 'PROMOTE'],
  ['a pool needs each of its slices', 'count-max', scope('pooled', 'a', 'b'), 'a', 'HOLD'],
  ['a listed slice must be there', 'count-max', scope('listed', 'b'), 'a', 'HOLD'],
  [
    'a list leaves out the ungrouped',
    'count-max',
    scope('listed', 'a'),
    ['a', null, null, null],
    'PROMOTE',
  ],
  ['a mean needs its support', 'value-threshold', { minimumN: 3 }, 'aa', 'HOLD'],
  ['a count needs its support', 'count-max', { minimumN: 3 }, 'aa', 'HOLD'],
])('%s', (_, kind, changes, groups, outcome) => {
  const results = grouped([...groups], 1);
  expect(outcomeOf(policyOf(kind, 'x', changes), results, results)).toBe(outcome);
});

test.each(['value-threshold', 'bootstrap-bound'])('a %s gate holds on an empty slice', (kind) => {
  const results = grouped(['a'], 0);
  expect(outcomeOf(policyOf(kind, 'x', scope('listed', 'b')), results, results)).toBe('HOLD');
});

test.each([
  ['all', ['a', 'a', 'b', 'b']],
  ['each', [null, null, null]],
])('the scope %s judges the cases of %j, though the binding names only a', (mode, groups) => {
  const policy = policyOf('count-max', 'x', scope(mode), { slices: ['a'] });
  expect(outcomeOf(policy, grouped(groups, 1), grouped(groups, 1))).toBe('ROLLBACK');
});

test('a breach in a group that the binding does not name outlasts the drop of one pair', () => {
  const policy = policyOf('count-max', 'x', scope('each'), { slices: ['a'] });
  const results = grouped([...'aazzzz'], 1);
  expect(decide(policy, reportOf(results, results))).toMatchObject({
    outcome: 'ROLLBACK',
    drops: { pivotal: 0 },
  });
});

test('a bootstrap judges groups that the binding does not name, and holds on a missing score', () => {
  const policy = policyOf('bootstrap-bound', 'x', scope('each'), { slices: ['a'] });
  const arm = (x) => rows(80, (at) => ({ group: at < 40 ? 'a' : 'z', x: x(at) }));
  const outcome = (x) =>
    outcomeOf(
      policy,
      arm(() => 0),
      arm(x),
    );
  expect(outcome(() => 0.5)).toBe('PROMOTE');
  expect(outcome((at) => (at < 40 ? 0.5 : -0.5))).toBe('ROLLBACK');
  const gapped = decide(
    policy,
    reportOf(
      arm(() => 0),
      arm((at) => (at === 0 ? null : 0.5)),
    ),
  );
  expect(gapped).toMatchObject({ outcome: 'HOLD', drops: { pivotal: 1 } });
});

test('an interval that straddles its threshold rolls back only where the gate says so', () => {
  const outcome = (onFail) =>
    outcomeOf(policyOf('interval-bound', 'x', { onFail }), flat(4, 0), flat(4, 0));
  expect(['HOLD', 'ROLLBACK'].map(outcome)).toEqual(['HOLD', 'ROLLBACK']);
});

test("results cannot stand in for another provider's metric of the same name", () => {
  const { inputs, registry } = study([pack('p', [gate('count-max')])]);
  expect(() => bindingPolicy(inputs.binding, registry, {})).toThrow('cannot stand in');
});
