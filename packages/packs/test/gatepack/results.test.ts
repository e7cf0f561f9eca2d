import { losePairs, unschedulePairs } from '@gate/evidence/model';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide, enumerateDrops } from '../../src/index.ts';
import { reportOf } from '../support/reports.ts';
import { flat, policyOf, rows } from './results.ts';
import { KINDS } from './studies.ts';

const level = (kind, changes = {}) => ({
  statistic: { ...KINDS[kind].statistic, levelBps: 6000, ...changes },
});

const GATES = [
  [
    'interval-bound',
    'x:misses',
    { ...level('interval-bound'), threshold: { op: 'lte', value: 6000 } },
  ],
  ['paired-difference', 'x', level('paired-difference', { method: 'tango' })],
  [
    'bootstrap-bound',
    'x',
    { ...level('bootstrap-bound', { resamples: 25 }), threshold: { op: 'gte', value: -5000 } },
  ],
  ['count-max', 'x:regressions', { threshold: { op: 'lte', value: 0 }, minimumN: 2 }],
  ['count-min', 'x', {}],
  ['minimum-n', 'x', { minimumN: 2 }],
  ['value-threshold', 'x:delta', { threshold: { op: 'lte', value: 0.2 } }],
  [
    'predicate',
    'x',
    {
      predicate: {
        op: 'gt',
        left: {
          source: 'input',
          pointer: '/metrics/providers/gate.results~1v1/metrics/x/pooled/events',
        },
        right: 2,
      },
    },
  ],
];

test.each(GATES)(
  'drops of a %s gate equal judging the reduced results',
  async (kind, name, changes) => {
    const pick = fc.constantFrom;
    const cell = fc.oneof(
      { weight: 15, arbitrary: pick({ x: 1 }, { x: 1 }, { x: 0 }) },
      pick({ x: null }, { x: 1, error: true }),
    );
    const scope = pick(
      { mode: 'all' },
      { mode: 'each' },
      { mode: 'listed', slices: ['a'] },
      { mode: 'pooled', slices: ['a', 'b'] },
    );
    const cells = fc.array(fc.tuple(cell, cell), { minLength: 3, maxLength: 7 });
    await fc.assert(
      fc.property(
        cells,
        scope,
        pick(1, 1, 2),
        pick(1, 2),
        pick(1, 3),
        pick('HOLD', 'ROLLBACK'),
        (cells, scope, repeats, depth, family, onFail) => {
          const arm = (side) =>
            cells.map((pair, at) => {
              const index = Math.floor(at / repeats);
              return {
                case: `c${index}`,
                repeat: at % repeats,
                group: ['a', 'b', 'a', undefined][index % 4],
                ...pair[side],
              };
            });
          const report = reportOf(arm(0), arm(1));
          const policy = policyOf(
            kind,
            name,
            { ...changes, scope, onFail },
            scope.mode === 'each' ? { slices: ['a'] } : {},
          );
          const naive = (reduced) => enumerateDrops(policy, reduced, { family }).outcome;
          const drops = enumerateDrops(policy, report, { depth, family });
          expect(drops.omitted).toEqual([]);
          let pivotal = 0;
          for (const row of drops.rows()) {
            const set = row.pairs.map((key) => Number(key.case.slice(1)) * repeats + key.repeat);
            expect([row.lost, row.unscheduled]).toEqual([
              naive(losePairs(report, set)),
              naive(unschedulePairs(report, set)),
            ]);
            if (row.unscheduled !== drops.outcome) pivotal++;
          }
          expect(drops.count()).toMatchObject({ rescued: 0, pivotal });
          const reversed = reportOf(arm(0).reverse(), arm(1).reverse());
          expect(decide(structuredClone(policy), reversed, { family }).outcome).toBe(drops.outcome);
        },
      ),
      { numRuns: 25 },
    );
  },
);

test('a cell without a result never helps, and never hides a breach', () => {
  const outcome = (after) =>
    decide(policyOf('count-max', 'x'), reportOf(flat(9, 0), after)).outcome;
  expect(outcome(flat(9, 0))).toBe('PROMOTE');
  expect(outcome(flat(8, 0))).toBe('HOLD');
  expect(outcome(rows(9, (at) => ({ x: 0, error: at === 0 })))).toBe('HOLD');
  expect(outcome(rows(9, (at) => ({ x: at ? 0 : null })))).toBe('HOLD');
  expect(outcome(flat(3, 1))).toBe('ROLLBACK');
});

test('repeats of a case add no confidence', () => {
  const policy = policyOf('interval-bound', 'x', { onFail: 'HOLD' });
  const repeated = rows(100, (at) => ({ case: `c${at % 4}`, repeat: at >> 2, x: 0 }));
  expect(decide(policy, reportOf(flat(100, 0), flat(100, 0))).outcome).toBe('PROMOTE');
  expect(decide(policy, reportOf(repeated, repeated)).checks[1]).toMatchObject({
    status: 'inconclusive',
    cases: 4,
  });
});

test.each([
  ['interval-bound', flat(20, 0), flat(20, 0)],
  ['bootstrap-bound', flat(40, 0.5), rows(40, (at) => ({ x: at < 27 ? 1 : 0 }))],
])('a family withholds the pass of a %s gate, but causes no rollback', (kind, before, after) => {
  const judge = (family) => decide(policyOf(kind, 'x'), reportOf(before, after), { family });
  expect([judge(1).outcome, judge(50).outcome]).toEqual(['PROMOTE', 'HOLD']);
  expect(judge(50).checks[1].bounds.confidence).toBeGreaterThan(0.998);
});

test('each judges groups that the binding does not name, and cases without a group', () => {
  const policy = policyOf('count-max', 'x', { scope: { mode: 'each' } }, { slices: ['a'] });
  for (const group of ['z', undefined]) {
    const results = rows(8, (at) => (at < 4 ? { group: 'a', x: 0 } : { group, x: 1 }));
    expect(decide(policy, reportOf(results, results)).outcome).toBe('ROLLBACK');
  }
});

test('a costly bootstrap is left out of the drops, and says so', () => {
  const report = reportOf(
    flat(3000, 0),
    rows(3000, (at) => ({ x: at / 3000 })),
  );
  expect(decide(policyOf('bootstrap-bound', 'x'), report).drops.omitted).toEqual(['g']);
});

test('a binding may rename a column, but not one that a project floor reads', () => {
  const results = rows(9, () => ({ y: 0 }));
  const columns = { x: 'y' };
  expect(
    decide(policyOf('count-max', 'x', {}, { columns }), reportOf(results, results)).outcome,
  ).toBe('PROMOTE');
  expect(() => decide(policyOf('count-max', 'x'), reportOf(results, results))).toThrow(
    '--column x=NAME',
  );
  expect(() => policyOf('count-max', 'x', {}, { columns, floors: 'itself' })).toThrow(
    'reads `y` instead of `x`',
  );
  expect(() => policyOf('count-max', 'error', {}, { columns: { error: 'y' } })).toThrow(
    'be renamed',
  );
});

test('refuses scores that are no proportion, held-out data and a changed policy', () => {
  const policy = policyOf('count-max', 'x');
  expect(() => decide(policy, reportOf(flat(2, 0), flat(2, 0.5)))).toThrow('needs 0 or 1');
  expect(() => policyOf('count-max', 'x', {}, { splitDigest: policy.digest })).toThrow(
    'holdout record',
  );
  const changed = structuredClone(policy);
  changed.gates[0].threshold = 99;
  expect(() => decide(changed, reportOf(flat(2, 0), flat(2, 0)))).toThrow('changed after');
});
