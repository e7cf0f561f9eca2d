import { losePairs, unschedulePairs } from '@gate/evidence/model';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderStatistics } from '../src/engine/gauges/order.ts';
import { enumerateDrops, parsePolicy } from '../src/index.ts';
import { toReport } from './support/arbitraries.ts';
import { naiveStatus } from './support/naive.ts';
import { policyOf, reportOf, scored, times } from './support/reports.ts';

const pick = fc.constantFrom;

const rules = fc
  .tuple(
    pick('candidate', 'delta', 'ratio'),
    pick('mean', 'mean', 'sum', 'min', 'max', 'p50'),
    pick('atLeast', 'above', 'atMost', 'below'),
    pick(-4, -1, 0, 0.5, 1, 2, 4),
    pick(1, 1, 2, 3),
  )
  .map(([of, statistic, comparison, threshold, minCases]) => ({
    ...{ metric: 'score', of, statistic, minCases, onFail: 'ROLLBACK' },
    [comparison]: of === 'ratio' ? Math.abs(threshold) : threshold,
  }));

const cells = (scores, ...flaws) =>
  fc.record({ state: pick(...times(12, 'ok'), ...flaws), score: pick(...scores), cost: pick(0) });

const suites = fc
  .tuple(
    fc.array(
      fc.tuple(cells([0, 1, 2, 5], 'unscored'), cells([-3, 0, 1, 2, 9], 'unscored', 'absent')),
      { minLength: 2, maxLength: 6 },
    ),
    pick(1, 1, 2),
  )
  .map(([list, repeats]) =>
    list.map(([incumbent, candidate], at) => {
      const key = { case: `c${Math.floor(at / repeats)}`, repeat: at % repeats };
      return { ...key, groups: [], incumbent, candidate };
    }),
  );

const declarations = pick({}, { range: [-3, 9] }, { range: [-3, 9], unscored: 'worst' });

test('on scores of either sign, a verdict and its drops are those of the naive reference', async () => {
  const gone = { state: 'absent' };
  await fc.assert(
    fc.property(rules, declarations, suites, pick(1, 1, 2), (rule, score, pairs, depth) => {
      const naive = (list, ifPassed = 'PROMOTE') =>
        ({ pass: ifPassed, fail: 'ROLLBACK' })[naiveStatus(rule, list, { score })] ?? 'HOLD';
      const drops = enumerateDrops(policyOf([rule], { score }), toReport(pairs), { depth });
      expect(drops.outcome).toBe(naive(pairs));
      for (const row of drops.rows()) {
        const isDropped = (pair) =>
          row.pairs.some((key) => key.case === pair.case && key.repeat === pair.repeat);
        const holed = pairs.map((pair) =>
          isDropped(pair) ? { ...pair, incumbent: gone, candidate: gone } : pair,
        );
        const rest = pairs.filter((pair) => !isDropped(pair));
        expect(`${row.lost} ${row.unscheduled}`).toBe(`${naive(holed, 'HOLD')} ${naive(rest)}`);
      }
      const pivots = [...drops.rows()].filter((row) => row.unscheduled !== drops.outcome);
      expect(drops.count().pivots).toEqual(pivots.map((row) => row.pairs));
    }),
    { numRuns: 1000 },
  );
});

/** Holds the drop of each of these pairs to a decision on the reduced report, and gives the outcomes. */
function outcomesWithout(gate, report, pairs) {
  const rows = [...enumerateDrops(gate, report).rows()];
  const outcomeOf = (reduced) => enumerateDrops(gate, reduced).outcome;
  return pairs.map((pair) => {
    expect(rows[pair]).toMatchObject({
      lost: outcomeOf(losePairs(report, [pair])),
      unscheduled: outcomeOf(unschedulePairs(report, [pair])),
    });
    return rows[pair].unscheduled;
  });
}

const sure = { confidence: 0.95, onFail: 'ROLLBACK' };

const GAINS = times(20, [5, 6]);
const TIES = [...times(10, [0, 0]), ...times(10, [1, 1])];

test.each([
  ['lowest candidate', [5, -50], GAINS, 0.5],
  ['lowest incumbent', [-50, 6], GAINS, 0.5],
  ['highest candidate', [5, 60], GAINS, 0.5],
  ['highest incumbent', [60, 6], GAINS, 0.5],
  ['only graded candidate', [0, 0.1], TIES, -0.15],
  ['only graded incumbent', [0.9, 1], TIES, -0.15],
])('without the %s, unseen cases reach less far', (_, odd, usual, atLeast) => {
  const report = scored(...[0, 1].map((arm) => [odd, ...usual].map((pair) => pair[arm])));
  const policy = policyOf([{ atLeast, ...sure }]);
  expect(outcomesWithout(policy, report, [0, 1])).toEqual(['PROMOTE', 'HOLD']);
});

test.each([
  [0.2, 'PROMOTE'],
  [0.5, 'HOLD'],
  [0.8, 'ROLLBACK'],
])('every drop of a large suite keeps a bound that is far from %d', (atLeast, outcome) => {
  const report = scored(times(2000, 0), times(1000, [0, 1]).flat());
  expect(outcomesWithout(policyOf([{ atLeast, ...sure }]), report, [0, 1])).toEqual([
    outcome,
    outcome,
  ]);
});

test('a large suite in five clusters hangs on the pair that is a cluster alone', () => {
  const groups = [...times(500, [...'abcd']).flat(), 'e'];
  const report = scored(
    groups.map((group) => ({ score: 0, group })),
    times(2001, 1),
  );
  const policy = policyOf([{ above: 0, cluster: 'group', ...sure }]);
  expect(outcomesWithout(policy, report, [0, 2000])).toEqual(['PROMOTE', 'HOLD']);
});

test('a sure gain over cases hangs on one pair where the gain over pairs does', () => {
  const arm = (own, long) => [
    ...times(400, 0).map((_, at) => ({ case: `c${at}`, repeat: 0, score: own })),
    ...times(399, 0).map((_, repeat) => ({ case: 'long', repeat, score: long })),
  ];
  const policy = policyOf([{ above: 0, ...sure }]);
  expect(outcomesWithout(policy, reportOf(arm(0, 1), arm(1, 0)), [0, 400])).toEqual([
    'HOLD',
    'PROMOTE',
  ]);
});

test("ragopt's presence check follows the one gap in its groups, in either arm", () => {
  const policy = parsePolicy(
    '{ api_version: ragopt-gate-policy/v1, name: p, hard_gates: { max_failure_rate: 0 }, target: { metric: score, groups: [a], minimum_mean_delta: 0 } }',
  );
  const arm = (first) => [...'aab'].map((group, at) => ({ group, score: [first, 1, null][at] }));
  for (const report of [scored(arm(null), arm(1)), scored(arm(1), arm(null))]) {
    expect(outcomesWithout(policy, report, [0, 1, 2])).toEqual(['PROMOTE', 'HOLD', 'HOLD']);
    expect([...enumerateDrops(policy, report).rows()].map(({ flips }) => flips[0])).toEqual([
      'metric_presence:score',
      undefined,
      undefined,
    ]);
  }
});

test('a stack that reads nothing holds without the last pair, and while another is incomplete', () => {
  const own = {
    name: 'own',
    phases: [{ name: 'hard', checks: [{ name: 'yes', judge: () => true }] }],
  };
  expect(outcomesWithout(own, scored([1], [1]), [0])).toEqual(['HOLD']);
  expect(outcomesWithout(own, scored([1, 1], [1]), [0, 1])).toEqual(['HOLD', 'PROMOTE']);
});

test('any series of ranks gives the values of a full sort', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(20), { minLength: 12 }), (values) => {
      const valueAt = orderStatistics(Float64Array.from(values));
      const ranks = values.map((value) => 1 + (value % values.length));
      const sorted = values.toSorted((a, b) => a - b);
      expect(ranks.map(valueAt)).toEqual(ranks.map((rank) => sorted[rank - 1]));
    }),
  );
});
