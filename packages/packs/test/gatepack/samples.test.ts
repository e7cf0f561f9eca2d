import { bootstrap, clopperPearson, newcombe, tango, wilson } from '@gate/stats';
import { describe, expect, test } from 'vitest';
import { times } from '../support/reports.ts';
import { CLEAN, gate, KINDS, LO, pack, report } from './studies.ts';

const whole = (pooled) => ({ bySlice: {}, pooled });
const pool = { scope: { mode: 'pooled', slices: ['a', 'b'] } };
const cells = (both, candidateOnly, baselineOnly, neither) => ({
  both,
  candidateOnly,
  baselineOnly,
  neither,
});
const paired = (...counts) => ({ n: counts.reduce((a, b) => a + b), paired: cells(...counts) });
const sample = (differences) => ({ n: differences.length, differences });
const spread = (count, from, step = 0.001) => times(count, 0).map((_, at) => from + at * step);
const statistic = (kind, changes) => ({ statistic: { ...KINDS[kind].statistic, ...changes } });
const proofs = (...ids) => ({ available: ids.map((id) => ({ id, passed: true })) });

function rowsOf(kind, changes, series) {
  const made = gate(kind, changes);
  const { gateEvidence } = report([pack('p', [made])], { [made.metric.name]: series });
  return gateEvidence.filter(({ gateId }) => gateId === 'g');
}

function verdictOf(...args) {
  const [{ outcome, reasons }] = rowsOf(...args);
  return `${outcome} ${reasons.at(-1).slice(2)}`;
}

const outcomeOf = (...args) => rowsOf(...args)[0].outcome;

test.each([
  ['count-max', null, 'metric-missing'],
  ['count-max', { events: 9 }, 'support-unknown'],
  ['count-max', { n: -9, events: 0 }, 'support-unknown'],
  ['count-max', { n: 9.5, events: 0 }, 'support-unknown'],
  ['count-max', { n: 9 }, 'events-unknown'],
  ['count-max', { n: 9, events: -1 }, 'events-unknown'],
  ['count-max', { n: 9, events: '0' }, 'events-unknown'],
  ['interval-bound', { n: 0, events: 0 }, 'statistic-invalid'],
  ['paired-difference', { n: 99 }, 'paired-unknown'],
  ['paired-difference', paired(99, 0, -1, 0), 'paired-unknown'],
  ['paired-difference', { ...paired(99, 0, 0, 0), n: 100 }, 'observation-mismatch'],
  ['paired-difference', paired(0, 0, 0, 0), 'paired-invalid'],
  ['value-threshold', { n: 9, value: null }, 'value-unknown'],
  ['bootstrap-bound', { n: 40, differences: 'many' }, 'differences-unknown'],
  ['bootstrap-bound', { ...sample(spread(40, 0.5)), n: 41 }, 'observation-mismatch'],
  ['bootstrap-bound', sample([0.5]), 'statistic-invalid'],
  ['bootstrap-bound', sample([...spread(40, 0.5), 1.01]), 'statistic-invalid'],
  ['bootstrap-bound', sample([...spread(40, 0.5), -1.01]), 'statistic-invalid'],
  ['bootstrap-bound', sample([...spread(40, 0.5), null]), 'statistic-invalid'],
  ['evidence', { available: 'x' }, 'evidence-unknown'],
  ['evidence', proofs('y'), 'evidence-missing'],
])('a %s gate holds on unusable observation %#', (kind, observation, reason) => {
  expect(verdictOf(kind, {}, whole(observation))).toBe(`HOLD ${reason}`);
});

describe('an interval', () => {
  const bounded = (method, bound, value) => ({
    ...statistic('interval-bound', { method, bound }),
    threshold: { op: bound === 'upper' ? 'lte' : 'gte', value },
    direction: bound === 'upper' ? LO : 'higher-is-stricter',
  });

  test.each([
    [undefined, wilson],
    ['clopper-pearson', clopperPearson],
  ])(
    'by the method %s passes at its own end, and not a basis point further',
    (method, interval) => {
      const { lower, upper } = interval(7, 50, 0.95);
      const [low, high] = [Math.floor(1e4 * lower), Math.ceil(1e4 * upper)];
      const outcome = (...args) =>
        outcomeOf('interval-bound', bounded(method, ...args), whole({ n: 50, events: 7 }));
      expect([outcome('upper', high), outcome('upper', high - 1)]).toEqual(['PROMOTE', 'ROLLBACK']);
      expect([outcome('lower', low), outcome('lower', low + 1)]).toEqual(['PROMOTE', 'ROLLBACK']);
    },
  );

  test.each([
    [undefined, newcombe, 'non-inferiority', [30, 3, 6, 11], 0],
    ['tango', tango, 'non-inferiority', [30, 3, 6, 11], 0],
    [undefined, newcombe, 'superiority', [20, 20, 1, 9], -1],
  ])(
    'of pairs by the method %s meets its margin exactly: %#',
    (method, interval, mode, counts, slack) => {
      const most = Math.floor(1e4 * interval(cells(...counts), 0.95).lower) + slack;
      const outcome = (marginBps) =>
        outcomeOf(
          'paired-difference',
          statistic('paired-difference', { method, mode, marginBps }),
          whole(paired(...counts)),
        );
      expect([outcome(most), outcome(most + 1)]).toEqual(['PROMOTE', 'ROLLBACK']);
    },
  );
});

describe('a bootstrap', () => {
  test.each([
    [{ resamples: 100 }, 'PROMOTE bound-within-threshold'],
    [{ resamples: 99 }, 'HOLD statistic-invalid'],
    [{ bounds: [0.5, 0.75] }, 'PROMOTE bound-within-threshold'],
    [{ resamples: 1e6 }, 'HOLD too-many-draws', times(10_001, 0.5)],
    [{ bounds: [0.5, 0.5] }, 'HOLD statistic-invalid', times(40, 0.5)],
  ])('with %j is a %s', (changes, expected, values = spread(33, 0.5, 1 / 128)) => {
    const changed = statistic('bootstrap-bound', changes);
    expect(verdictOf('bootstrap-bound', changed, whole(sample(values)))).toBe(expected);
  });

  describe.each([
    ['lower', 1, 'gte', 'higher-is-stricter'],
    ['upper', -1, 'lte', LO],
  ])('of the %s bound', (bound, sign, op, direction) => {
    const outcome = (values, value) => {
      const terms = {
        ...statistic('bootstrap-bound', { bound }),
        threshold: { op, value },
        direction,
      };
      return outcomeOf('bootstrap-bound', terms, whole(sample(values)));
    };

    test.each([
      ['29 values', spread(29, 0.5 * sign)],
      ['equal values', times(40, 0.5 * sign)],
    ])('allows for what %s may have missed', (_, values) => {
      const end = bootstrap(values, { level: 0.9, seed: 1, resamples: 100 })[bound];
      const missed = 1 - 0.05 ** (1 / values.length);
      const most = sign * Math.floor(sign * 1e4 * ((1 - missed) * end - missed * sign));
      expect([outcome(values, most), outcome(values, most + sign)]).toEqual(['PROMOTE', 'HOLD']);
    });

    test('takes 30 values that differ at their word', () => {
      expect(outcome(spread(30, 0.5 * sign), 4500 * sign)).toBe('PROMOTE');
    });
  });
});

test.each([
  ['count-min', { n: 5, events: 1 }, { n: 5, events: 1 }, 'PROMOTE'],
  ['count-min', { n: 5, events: 2 }, { events: 0 }, 'HOLD'],
  ['minimum-n', { n: 5, events: 0 }, { n: 5, events: 0 }, 'PROMOTE'],
  ['value-threshold', { n: 1, value: 8 }, { n: 3, value: 4 }, 'PROMOTE'],
  ['value-threshold', { n: 3, value: 6 }, { n: 1, value: 3 }, 'ROLLBACK'],
  ['value-threshold', { n: 1, value: 6 }, { n: 0, value: -9 }, 'ROLLBACK'],
  ['value-threshold', { n: 0, value: 1 }, { n: 0, value: 1 }, 'HOLD'],
  ['value-threshold', { n: 1, value: 1 }, { n: 1 }, 'HOLD'],
  ['paired-difference', paired(40, 0, 0, 0), paired(0, 5, 5, 0), 'PROMOTE'],
  ['paired-difference', paired(40, 0, 0, 0), paired(0, 0, 10, 0), 'ROLLBACK'],
  ['bootstrap-bound', sample(spread(20, 0.5)), sample(spread(20, 0.1)), 'PROMOTE'],
  ['bootstrap-bound', sample(spread(20, 0.5)), sample(spread(20, -0.6)), 'ROLLBACK'],
  ['evidence', proofs('y'), proofs('x'), 'PROMOTE'],
  ['evidence', proofs('x'), {}, 'HOLD'],
])('a %s gate judges pool %# as one sample', (kind, a, b, outcome) => {
  expect(outcomeOf(kind, pool, { bySlice: { a, b } })).toBe(outcome);
});

describe('a stated total is no better than its slices', () => {
  const counts = (n, events) => ({ n, events });
  const failed = { available: [{ id: 'x', passed: false }] };
  const [good, bad] = [spread(20, 0.5), spread(20, -0.6)];

  test.each([
    ['count-max', counts(9, 2), counts(4, 1), counts(5, 1), 'PROMOTE'],
    ['count-max', counts(9, 2), counts(4, 1), undefined, 'PROMOTE'],
    ['count-max', counts(9, 2), counts(4, 3), undefined, 'ROLLBACK'],
    ['count-max', counts(9, 3), counts(0, 0), counts(0, 0), 'ROLLBACK'],
    ['count-min', counts(9, 5), counts(6, 1), undefined, 'HOLD'],
    ['count-min', counts(9, 5), counts(2, 1), counts(2, 0), 'ROLLBACK'],
    ['minimum-n', counts(10, 0), counts(4, 0), counts(5, 0), 'HOLD'],
    ['value-threshold', { n: 2, value: 1 }, { n: 1, value: 9 }, { n: 1, value: 9 }, 'ROLLBACK'],
    ['value-threshold', { n: 2, value: 1 }, { n: 3, value: 1 }, undefined, 'HOLD'],
    [
      'paired-difference',
      paired(50, 0, 0, 0),
      paired(30, 0, 0, 0),
      paired(0, 0, 20, 0),
      'ROLLBACK',
    ],
    ['paired-difference', paired(50, 0, 0, 0), paired(0, 0, 1, 0), undefined, 'HOLD'],
    ['bootstrap-bound', sample([...good, ...good]), sample(good), sample(bad), 'ROLLBACK'],
    [
      'bootstrap-bound',
      sample([-0.6, ...good, ...good]),
      sample([-0.6, ...good]),
      sample(bad),
      'ROLLBACK',
    ],
    ['evidence', proofs('x'), proofs(), proofs(), 'PROMOTE'],
    ['evidence', proofs('x'), failed, proofs(), 'ROLLBACK'],
  ])('in a %s gate: %#', (kind, pooled, a, b, outcome) => {
    expect(outcomeOf(kind, {}, { bySlice: { a, b }, pooled })).toBe(outcome);
  });
});

test('one failed slice decides, wherever it stands', () => {
  const packs = [pack('p', [gate('count-max', { scope: { mode: 'each' } })])];
  for (const events of [
    [3, 0],
    [0, 3],
  ]) {
    const [a, b] = events.map((count) => ({ n: 9, events: count }));
    expect(report(packs, { faults: { bySlice: { a, b } } }).decision).toBe('ROLLBACK');
  }
});

test('counts that add up to more than a safe integer hold', () => {
  const huge = { n: Number.MAX_SAFE_INTEGER, events: 0 };
  expect(verdictOf('interval-bound', pool, { bySlice: { a: huge, b: huge } })).toBe(
    'HOLD statistic-invalid',
  );
});

test('a row shows what was counted, and the limit', () => {
  expect(
    rowsOf('count-max', pool, { bySlice: { a: { n: 4, events: 1 }, b: { n: 5, events: 2 } } }),
  ).toEqual([
    {
      gateId: 'g',
      kind: 'count-max',
      ...pool,
      slice: null,
      n: 9,
      events: 3,
      statistic: { method: 'exact-count' },
      threshold: { op: 'lte', value: 2, resolved: 2 },
      status: 'fail',
      outcome: 'ROLLBACK',
      reasons: ['g:count-breaches-threshold'],
    },
  ]);
});

test.each([
  [{ mode: 'each' }, ['a', 'b', 'y', 'z']],
  [{ mode: 'each', except: ['a'] }, ['b', 'y', 'z']],
  [{ mode: 'listed', slices: ['b'] }, ['b']],
])('the scope %j judges %j', (scope, slices) => {
  const rows = rowsOf('count-max', { scope }, { bySlice: { z: {}, a: {}, y: {} } });
  expect(rows.map(({ slice }) => slice)).toEqual(slices);
});

const release = (decision) => ({ release_gate: { decision, reasons: [] } });
const mode = (integrity_mode, trusted_score_source) => ({ integrity_mode, trusted_score_source });

test.each([
  [mode('locked', 'locked-artifact-snapshot'), 'PROMOTE', []],
  [mode('full-locked', 'full-locked-workspace'), 'PROMOTE', []],
  [{ fresh_workspace_required: false, fresh_workspace_verified: false }, 'PROMOTE', []],
  [mode('locked', 'fresh-workspace'), 'HOLD', ['untrusted-score-source']],
  [mode('open', 'fresh-workspace'), 'HOLD', ['integrity-mode-not-allowlisted']],
  [{ integrity_state: 'unknown' }, 'HOLD', ['integrity-not-verified']],
  [{ fresh_workspace_verified: false }, 'HOLD', ['fresh-workspace-unverified']],
  [{ uncertainty: null }, 'HOLD', ['uncertainty-missing']],
  [{ uncertainty: undefined }, 'HOLD', ['integrity-invalid']],
  [{ paired_baseline: null }, 'HOLD', ['paired-baseline-missing']],
  [{ sample_n: 0 }, 'HOLD', ['insufficient-samples']],
  [release('HOLD'), 'HOLD', ['upstream-integrity-hold']],
  [release('hold'), 'HOLD', ['integrity-invalid']],
  [release('ROLLBACK'), 'ROLLBACK', ['upstream-integrity-rollback']],
  [{ integrity_state: 'compromised' }, 'ROLLBACK', ['integrity-not-verified']],
  [{ compromise_labels: ['leak'] }, 'ROLLBACK', ['compromised']],
  [{ compromise_labels: 'leak' }, 'ROLLBACK', ['integrity-invalid', 'compromised']],
])('the upstream record with %j is a %s', (changes, decision, problems) => {
  const upstream = { ...CLEAN, ...changes };
  expect(report([pack('p', [gate('predicate')])], {}, { upstream })).toMatchObject({
    decision,
    upstream: { decision, reasons: problems.map((problem) => `upstream:${problem}`) },
  });
});
