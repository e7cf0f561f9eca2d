import { semanticDigest } from '@gate/canon';
import { describe, expect, test } from 'vitest';
import {
  collectMetrics,
  defineProvider,
  evaluateStudy,
  PackRegistry,
  resolveBinding,
  sealHoldout,
  unpackStudy,
  verifyReport,
} from '../../src/gatepack/index.ts';
import {
  CLEAN,
  child,
  FROZEN,
  gate,
  HI,
  LAB,
  LO,
  NOW,
  pack,
  pinOf,
  report,
  study,
} from './studies.ts';

const whole = (pooled) => ({ bySlice: {}, pooled });
const sliced = (bySlice, pooled = null) => ({ bySlice, pooled });
const pool = { scope: { mode: 'pooled', slices: ['a', 'b'] } };
const counts = (n, events) => ({ n, events });
const proofs = (...available) => ({ available });
const x = { id: 'x', passed: true };
const faultsAt = (pointer, op, right) => ({
  op,
  left: { source: 'input', pointer: `/metrics/providers/lab~1v1/metrics/faults/${pointer}` },
  right,
});
const asks = (predicate) => ({ predicate, metric: { provider: LAB.id, name: 'faults' } });

describe('a gate', () => {
  test.each([
    ['interval-bound', {}, whole(counts(100, 5)), 'PROMOTE bound-within-threshold'],
    ['interval-bound', {}, whole(counts(100, 15)), 'ROLLBACK bound-breaches-threshold'],
    ['interval-bound', {}, whole(counts(3, 4)), 'HOLD events-exceed-n'],
    ['interval-bound', { minimumN: 101 }, whole(counts(100, 15)), 'HOLD below-minimum-n'],
    [
      'interval-bound',
      {},
      sliced({ a: counts(50, 25), b: counts(50, 25) }, counts(100, 0)),
      'ROLLBACK pooled-mismatch',
    ],
    ['interval-bound', {}, sliced({ a: counts(50, 25) }, counts(100, 0)), 'HOLD pooled-mismatch'],
    ['interval-bound', pool, sliced({ a: counts(500, 0) }), 'HOLD metric-missing'],
    ['count-max', {}, whole(counts(9, 2)), 'PROMOTE count-within-threshold'],
    ['count-max', {}, whole(counts(0, 0)), 'HOLD no-support'],
    ['count-max', { minimumN: 50 }, whole(counts(9, 3)), 'ROLLBACK count-breaches-threshold'],
    ['count-max', pool, sliced({ a: counts(9, 3) }), 'ROLLBACK count-breaches-threshold'],
    [
      'count-max',
      { scope: { mode: 'each' } },
      sliced({ a: counts(9, 0), b: counts(9, 0), constructor: counts(9, 9) }),
      'ROLLBACK count-breaches-threshold',
    ],
    ['count-min', {}, whole(counts(9, 1)), 'ROLLBACK count-breaches-threshold'],
    ['minimum-n', {}, whole(counts(9, 1)), 'HOLD below-minimum-n'],
    ['value-threshold', {}, whole({ n: 0, value: 1 }), 'HOLD no-support'],
    [
      'value-threshold',
      { ...pool, threshold: { op: 'lte', value: 0.15 } },
      sliced({ a: { n: 1, value: 0.1 }, b: { n: 1, value: 0.2 } }),
      'PROMOTE value-within-threshold',
    ],
    [
      'paired-difference',
      {},
      whole({ n: 40, paired: { both: 20, candidateOnly: 0, baselineOnly: 10, neither: 10 } }),
      'ROLLBACK lower-bound-below-margin',
    ],
    ['bootstrap-bound', {}, whole({ n: 2, differences: [0.5, 0.5] }), 'HOLD sample-too-small'],
    ['bootstrap-bound', {}, whole({ n: 2, differences: [0.5, 0.51] }), 'HOLD sample-too-small'],
    [
      'bootstrap-bound',
      {},
      whole({ n: 5000, differences: Array(5000).fill(0.5) }),
      'PROMOTE bound-within-threshold',
    ],
    ['bootstrap-bound', {}, whole({ n: 2, differences: [0.5, '0.5'] }), 'HOLD statistic-invalid'],
    ['evidence', {}, whole(proofs({ ...x, expiresAt: '2031-01-01' })), 'PROMOTE evidence-present'],
    ['evidence', {}, whole(proofs({ ...x, expiresAt: NOW })), 'ROLLBACK evidence-expired'],
    ['evidence', {}, whole(proofs(x, { ...x, passed: false })), 'ROLLBACK evidence-failed'],
    [
      'evidence',
      { evidence: { required: ['y', 'x'] } },
      whole(proofs({ ...x, passed: false })),
      'ROLLBACK evidence-failed',
    ],
    ['evidence', {}, whole(proofs()), 'HOLD evidence-missing'],
    [
      'predicate',
      asks(faultsAt('pooled/n', 'ne', 0)),
      whole({ n: null }),
      'HOLD predicate-unknown',
    ],
    [
      'predicate',
      asks({ not: faultsAt('pooled/n', 'eq', 0) }),
      whole({ n: null }),
      'HOLD predicate-unknown',
    ],
    [
      'predicate',
      asks({ any: [faultsAt('no', 'lt', 1), faultsAt('pooled', 'eq', { n: 1 })] }),
      whole({ n: 1 }),
      'PROMOTE predicate-true',
    ],
    [
      'predicate',
      asks({ all: [faultsAt('no', 'lt', 1), faultsAt('pooled/n', 'gt', 1)] }),
      whole({ n: 1 }),
      'ROLLBACK predicate-false',
    ],
  ])('%s %#', (kind, changes, series, expected) => {
    const made = gate(kind, changes);
    const { decision, gateEvidence } = report([pack('p', [made])], { [made.metric.name]: series });
    expect(`${decision} ${gateEvidence.at(-2).reasons.at(-1).slice(2)}`).toBe(expected);
  });

  test('keeps the ROLLBACK of the version that it tightens', () => {
    const parent = pack('p', [gate('interval-bound')]);
    const packs = [parent, child(parent, [gate('interval-bound', { minimumN: 500 })])];
    const { decision, gateEvidence } = report(packs, { faults: whole(counts(100, 50)) });
    expect(decision).toBe('ROLLBACK');
    expect(gateEvidence[1].reasons).toEqual(['g:bound-breaches-threshold', 'g:inherited']);
  });

  test.each([
    [{ weak_signal_reason: 'few' }, 'HOLD'],
    [{ sample_n: -1 }, 'HOLD'],
    [{ compromise_labels: ['leak'] }, 'ROLLBACK'],
    [{ compromise_labels: 'leak', sample_n: -1 }, 'ROLLBACK'],
  ])('mirrors the upstream record %j', (changes, outcome) => {
    const { decision, gateEvidence } = report(
      [pack('p', [gate('upstream-ceiling')])],
      {},
      { upstream: { ...CLEAN, ...changes } },
    );
    expect([decision, gateEvidence[0].outcome]).toEqual([outcome, outcome]);
  });
});

describe('a binding', () => {
  const parameter = { type: 'count', direction: LO };
  const capped = (changes = {}) =>
    gate('count-max', { threshold: { op: 'lte', param: 'cap' }, ...changes });
  const withCap = (changes) =>
    pack('p', [capped(changes)], { parameters: { cap: { ...parameter, default: 2 } } });
  const floor = pack('floor', [gate('count-max')]);
  const loose = { parameters: { cap: 3 } };

  test('may loosen a default, unless the gate is a floor', () => {
    const series = { faults: whole(counts(9, 3)) };
    expect(report([withCap()], series, loose).decision).toBe('PROMOTE');
    const flagged = withCap({ floor: true });
    expect(() => study([flagged], series, loose)).toThrow('loosens floor gate');
    const noDefault = child(flagged, flagged.spec.gates, { parameters: { cap: parameter } });
    expect(() => study([flagged, noDefault], series, loose)).toThrow('loosens floor gate');
    expect(() => study([flagged, noDefault], series)).toThrow('has no value');
    for (const entry of [{ pack: floor }, { packRef: pinOf(floor) }]) {
      expect(() =>
        study([floor, withCap()], series, { ...loose, floors: { floors: [entry] } }),
      ).toThrow('from 2 to 3');
    }
  });

  test('cannot loosen a floor through a predicate on its parameters', () => {
    const predicate = {
      op: 'lte',
      left: { source: 'input', pointer: '/parameters/project:p.k' },
      right: 1,
    };
    const made = pack('p', [gate('predicate', { predicate, floor: true })], {
      parameters: { k: { type: 'value', direction: HI, default: 2 } },
    });
    expect(report([made], {}, { parameters: { k: 1 } }).decision).toBe('ROLLBACK');
  });

  test('must have every floor gate and meet every ceiling', () => {
    const { inputs, registry } = study(
      [pack('p', [gate('predicate', { id: 'other' })])],
      {},
      { floors: 'none-explicit-opt-out' },
    );
    const under = (floors) => () => resolveBinding(inputs.binding, registry, floors);
    expect(under({})).toThrow('omits gate `integrity-ceiling`');
    expect(under(['none-explicit-opt-out', { floors: [{ pack: floor }] }])).toThrow(
      'omits gate `g`',
    );
    expect(under([{ ceilings: { '*': 'HOLD' } }, { ceilings: { '*': 'PROMOTE' } }])).toThrow(
      "below the project's HOLD",
    );
    expect(under({ ceilings: { study: 'HOLD' } })).toThrow('add `*`');
    expect(under({ ceilings: { '*': 'HOLD', study: 'PROMOTE' } })).toThrow('must tighten');
    expect(under({ floor: [] })).toThrow('did you mean `floors`');
    expect(under(undefined)).toThrow();
  });

  test.each([
    [gate('count-max', { scope: { mode: 'listed', slices: ['z'] } }), {}, 'slice `z`'],
    [gate('count-max', { scope: { mode: 'each', except: ['a', 'b'] } }), {}, 'excepts every slice'],
    [gate('count-max'), { parameters: { cap: 1 } }, 'no bound pack declares'],
  ])('is refused %#', (made, design, message) => {
    expect(() => study([pack('p', [made])], {}, design)).toThrow(message);
  });
});

describe('a study', () => {
  const series = { faults: whole(counts(9, 3)) };
  const { inputs, registry } = study([pack('p', [gate('count-max')])], series);
  const edited = (spec) => ({ ...inputs.binding, spec: { ...inputs.binding.spec, ...spec } });
  const labelled = (label) => ({
    metrics: { providers: { [LAB.id]: { ...inputs.metrics.providers[LAB.id], ...label } } },
  });
  const frozen = (binding, access) => ({
    binding,
    holdout: sealHoldout(binding, access),
    trustedBindingDigest: semanticDigest(binding),
  });

  test.each([
    [{ binding: edited({ slices: ['a'] }) }, 'binding-changed'],
    [{ ...frozen(edited({ slices: ['a'] }), NOW), holdout: inputs.holdout }, 'binding-changed'],
    [frozen(edited({ registeredAt: NOW }), NOW), 'time-order'],
    [frozen(inputs.binding, FROZEN), 'time-order'],
    [frozen(inputs.binding, '2030-01-01T01:00:00+02:00'), 'time-order'],
    [frozen(inputs.binding, '2031-01-01T00:00:00Z'), 'time-order'],
    [frozen(edited({ goldDigest: semanticDigest(1) }), null), 'time-order'],
    [{ holdout: { ...inputs.holdout, firstAccessedAt: NOW } }, 'broken-seal'],
    [{ upstream: { ...inputs.upstream, metadata: {} } }, 'broken-seal'],
    [{ upstream: null }, 'upstream-missing'],
    [{ upstream: undefined }, 'upstream-missing'],
    [{ metrics: { providers: {} } }, 'pin-mismatch'],
    [labelled({ version: '2.0.0' }), 'pin-mismatch'],
    [labelled({ sourceDigest: semanticDigest(1) }), 'pin-mismatch'],
    [{ metrics: { providers: { ...inputs.metrics.providers, other: {} } } }, 'unpinned-provider'],
    [{ metrics: JSON.parse(`${'['.repeat(5000)}${']'.repeat(5000)}`) }, 'too-deep'],
    [{ now: 'today' }, 'bad-policy'],
  ])('is refused %#', (changes, code) => {
    expect(() => evaluateStudy({ ...inputs, ...changes }, registry)).toThrow(
      expect.objectContaining({ code }),
    );
  });

  test('has a report that verifies, unlike an upgraded, edited or resealed one', () => {
    const stored = JSON.parse(JSON.stringify(evaluateStudy(inputs, registry)));
    const verify = (changes, reseal) => () => {
      const { digest, ...body } = { ...stored, ...changes };
      return verifyReport(
        { ...body, digest: reseal ? semanticDigest(body) : digest },
        inputs,
        registry,
      );
    };
    const forged = { decision: 'PROMOTE', gateEvidence: [], ceilings: {} };
    expect(verify({})()).toEqual(stored);
    expect(verify({ decision: 'HOLD' }, true)).toThrow('below its worst component');
    const bare = { decision: 'PROMOTE', gateEvidence: [], ceilings: {}, upstream: null };
    for (const part of [
      { gateEvidence: stored.gateEvidence },
      { ceilings: stored.ceilings },
      { upstream: { decision: 'HOLD' } },
    ]) {
      expect(verify({ ...bare, ...part }, true)).toThrow('below its worst component');
    }
    for (const part of [
      { kind: 'Other' },
      { gateEvidence: [{ outcome: 'rollback' }] },
      { upstream: {} },
    ]) {
      expect(verify(part, true)).toThrow(expect.objectContaining({ code: 'bad-policy' }));
    }
    expect(verify(forged)).toThrow('after it was sealed');
    expect(verify(forged, true)).toThrow('which is ROLLBACK');
  });

  test('is checked again when only its floors change', () => {
    evaluateStudy(inputs, registry);
    const floors = { ceilings: { '*': 'HOLD' } };
    expect(() => evaluateStudy({ ...inputs, floors }, registry)).toThrow("below the project's");
  });

  test('in one file is judged alike, and under the default floor if it names none', () => {
    const file = { ...inputs, providers: [LAB], packs: [pack('p', [gate('count-max')])] };
    const judge = (changes) => {
      const unpacked = unpackStudy({ ...file, ...changes });
      return evaluateStudy(unpacked.study, unpacked.registry);
    };
    expect(judge({ floors: undefined })).toEqual(evaluateStudy(inputs, registry));
    expect(() => judge({ floors: { ceilings: { '*': 'HOLD' } } })).toThrow("below the project's");
    expect(() => judge({ floor: {} })).toThrow('did you mean `floors`');
  });

  test('is refused once its provider computes other metrics', () => {
    const changed = new PackRegistry([
      { ...LAB, metrics: { ...LAB.metrics, more: { kind: 'scalar' } } },
    ]);
    changed.add(pack('p', [gate('count-max')]));
    expect(() => evaluateStudy(inputs, changed)).toThrow('differs from its pin');
  });

  test('takes its metrics from typed functions', () => {
    const provider = defineProvider({
      ...LAB,
      observe: (faults: number) => ({ faults: whole(counts(9, faults)) }),
    });
    expect(collectMetrics([provider], 3)).toEqual(inputs.metrics);
  });
});
