import { describe, expect, test } from 'vitest';
import { diffPolicies } from '../src/diff/index.ts';
import { PackRegistry, resolveBinding } from '../src/gatepack/index.ts';
import { parsePolicy } from '../src/index.ts';
import { child, gate, HI, KINDS, LAB, LO, pack, study } from './gatepack/studies.ts';
import { policyOf } from './support/reports.ts';

const loosensEachWay = (a, b) => [diffPolicies(a, b).loosens, diffPolicies(b, a).loosens];
const SAME = [false, false];
const LOOSER = [true, false];
const UNRELATED = [true, true];

const digest = (digit) => `sha256:${digit.repeat(64)}`;

describe('one edit of a rule', () => {
  const sure = { confidence: 0.9 };
  const eachOf = (...groups) => ({ each: 'group', groups });
  const ratio = (atLeast, more = {}) => ({ of: 'ratio', atLeast, ...more });

  test.each([
    [{}, { metric: 'cost' }, UNRELATED],
    [{}, { of: 'candidate' }, UNRELATED],
    [{}, { statistic: 'max' }, UNRELATED],
    [{}, { atLeast: undefined, atMost: 1 }, UNRELATED],
    [{}, { each: 'repeat' }, UNRELATED],
    [{ minCases: 2 }, {}, LOOSER],
    [sure, {}, LOOSER],
    [{ ...sure, cluster: 'group' }, sure, LOOSER],
    [{ groups: ['a', 'b'] }, { groups: ['b', 'a'] }, SAME],
    [{ groups: ['a', 'b'] }, { groups: ['a'] }, UNRELATED],
    [eachOf('a', 'b'), eachOf('a'), LOOSER],
    [eachOf('a', 'b'), eachOf('a', 'c'), UNRELATED],
    [eachOf('a'), { each: 'group' }, UNRELATED],
    [{ atLeast: 2 }, { atLeast: undefined, above: 1 }, LOOSER],
    [ratio(2), ratio(1), LOOSER],
    [ratio(2, sure), ratio(1, sure), UNRELATED],
    [ratio(1, { ...sure, minCases: 2 }), ratio(1, sure), LOOSER],
  ])('%j and %j', (a, b, expected) => {
    const policy = (edit) => policyOf([{ atLeast: 1, ...edit }]);
    expect(loosensEachWay(policy(a), policy(b))).toEqual(expected);
  });

  const range = (low, high, more = {}) => ({ range: [low, high], ...more });
  const worst = { unscored: 'worst' };

  test.each([
    [{}, range(0, 1), range(0, 2), LOOSER],
    [{}, range(0, 1), range(-1, 1), LOOSER],
    [{}, range(0, 1), range(0, 1, worst), LOOSER],
    [{}, range(0, 1, worst), range(-1, 1, worst), UNRELATED],
    [sure, range(0, 1), range(-1, 1), UNRELATED],
  ])('%j, as its metric goes from %j to %j', (edit, a, b, expected) => {
    const policy = (score) => policyOf([{ atLeast: 1, ...edit }], { score });
    expect(loosensEachWay(policy(a), policy(b))).toEqual(expected);
  });

  const pareto = (names, cost = {}) =>
    policyOf([{ pareto: names }], {
      score: { better: 'higher' },
      cost: { better: 'lower', range: [0, 9], ...cost },
    });

  test.each([
    ['in another order', pareto(['cost', 'score']), SAME],
    ['of fewer metrics', pareto(['score']), UNRELATED],
    ['in another direction', pareto(['score', 'cost'], { better: 'higher' }), UNRELATED],
    ['that assumes missing scores', pareto(['score', 'cost'], worst), LOOSER],
    ['become a threshold', policyOf([{ atLeast: 1 }], { cost: range(0, 9) }), UNRELATED],
  ])('a pareto rule %s', (_, other, expected) => {
    expect(loosensEachWay(pareto(['score', 'cost']), other)).toEqual(expected);
  });

  test("ragopt's groups may be empty, where those of gate.yaml may not", () => {
    const own = (groups) => {
      const rule = { id: 'minimum_mean_delta:score', atLeast: 0, groups };
      return policyOf([rule]);
    };
    const ragopt = (groups) =>
      parsePolicy(
        `{ api_version: ragopt-gate-policy/v1, name: p, hard_gates: { max_failure_rate: 0 }, target: { metric: score, groups: [${groups}], minimum_mean_delta: 0 } }`,
      );
    const message = (groups) => diffPolicies(own(groups), ragopt(groups)).changes[0].message;
    expect(message(['a', 'b'])).toMatch(
      /an empty group goes from false to true, which may be looser/,
    );
    expect(message(['a'])).toMatch(/^counting errored cells .*, which may be looser$/);
    expect(loosensEachWay(ragopt(['a']), ragopt(['a']))).toEqual(SAME);
  });
});

describe('one edit of a binding', () => {
  function bound(packs, design = {}, edit = (spec) => spec) {
    const { inputs, registry } = study([packs].flat(), {}, design);
    return resolveBinding({ ...inputs.binding, spec: edit(inputs.binding.spec) }, registry, {});
  }
  const of = (kind, changes = {}, design = {}) => bound(pack('p', [gate(kind, changes)]), design);
  const under = (design) => of('count-max', {}, design);
  const level = (levelBps) =>
    of('interval-bound', { statistic: { ...KINDS['interval-bound'].statistic, levelBps } });
  const least = (value) => of('count-min', { threshold: { op: 'gte', value } });
  const each = (...slices) => of('count-max', { scope: { mode: 'each' } }, { slices });
  const versus = (base, other) => {
    const statistic = { ...KINDS['paired-difference'].statistic, vs: 'base' };
    const references = [
      { name: 'other', kind: other },
      { name: 'base', kind: base },
    ];
    return of('paired-difference', { statistic }, { references });
  };
  const [REVIEW, PREDICT] = ['always-review', 'always-predict'];

  test.each([
    ['a ceiling lifted', under({ ceiling: 'HOLD' }), under({}), LOOSER],
    ['a ceiling raised', under({ ceiling: 'ROLLBACK' }), under({ ceiling: 'HOLD' }), LOOSER],
    [
      'other data',
      under({ goldDigest: digest('1') }),
      under({ goldDigest: digest('2') }),
      UNRELATED,
    ],
    [
      'data of another use',
      under({ goldDigest: digest('1') }),
      under({ splitDigest: digest('1') }),
      UNRELATED,
    ],
    ['another column', under({}), under({ columns: { faults: 'none' } }), UNRELATED],
    ['a lower level', level(9500), level(9000), LOOSER],
    ['a lower minimum', least(3), least(2), LOOSER],
    ['less support', of('count-max', { minimumN: 2 }), of('count-max'), LOOSER],
    ['a slice fewer', each('a', 'b'), each('a'), LOOSER],
    ['a slice that no gate needs', under({}), under({ slices: ['a'] }), SAME],
    [
      'a slice that a predicate can read',
      of('predicate'),
      of('predicate', {}, { slices: ['a'] }),
      UNRELATED,
    ],
    ['its own reference', versus(REVIEW, REVIEW), versus(PREDICT, REVIEW), UNRELATED],
    ["another's reference", versus(REVIEW, REVIEW), versus(REVIEW, PREDICT), SAME],
  ])('%s', (_, a, b, expected) => {
    expect(loosensEachWay(a, b)).toEqual(expected);
  });

  test('a level is measured by its error rate', () => {
    expect(diffPolicies(level(9500), level(9000)).changes[0].looserByBps).toBe(10_000);
  });

  test('another version of the provider that a gate reads', () => {
    const from = under({});
    const pinning = (...metricProviders) => ({
      ...from,
      binding: { ...from.binding, spec: { ...from.binding.spec, metricProviders } },
    });
    const [own] = from.binding.spec.metricProviders;
    const other = { ...own, id: 'other/v1' };
    const newer = (pin) => ({ ...pin, version: '2.0.0' });
    expect(loosensEachWay(pinning(other, own), pinning(other, newer(own)))).toEqual(UNRELATED);
    expect(loosensEachWay(pinning(other, own), pinning(newer(other), own))).toEqual(SAME);
  });

  test('the second of two gates with one id', () => {
    const both = (value) => {
      const packs = [
        pack('p', [gate('count-max')]),
        pack('q', [gate('count-max', { threshold: { op: 'lte', value } })]),
      ];
      return bound(packs, { packs: ['project:p', 'project:q'] });
    };
    expect(loosensEachWay(both(1), both(2))).toEqual(LOOSER);
    const names = diffPolicies(both(1), both(2)).changes.map(({ rule }) => rule);
    expect(names).toEqual(['g', 'project:q#g', 'integrity-ceiling']);
  });

  test('an inherited version that is kept, loosened or lost', () => {
    const parameters = { cap: { type: 'count', direction: LO, default: 20 } };
    const parent = pack('p', [gate('count-max', { threshold: { op: 'lte', param: 'cap' } })], {
      parameters,
    });
    const own = [gate('count-max', { threshold: { op: 'lte', value: 15 } })];
    const heir = (cap) => bound([parent, child(parent, own)], { parameters: { cap } });
    const change = (from, to) => diffPolicies(from, to).changes[0];
    expect(change(heir(10), heir(10)).kind).toBe('same');
    expect(change(heir(10), heir(11))).toMatchObject({ kind: 'looser', looserByBps: 1000 });
    expect(change(heir(10), bound(pack('p', own)))).toMatchObject({ looserByBps: 5000 });
  });
});

describe('one edit of a pack', () => {
  const composed = (...args) => new PackRegistry([LAB]).add(pack('p', ...args)).composed;
  const k = (value) => ({ parameters: { k: { type: 'value', direction: HI, default: value } } });

  test('a parameter that a predicate can read', () => {
    const [a, b] = [1, 2].map((value) => composed([gate('predicate')], k(value)));
    expect(loosensEachWay(a, b)).toEqual(UNRELATED);
  });

  test('the kind of a metric', () => {
    const a = composed([gate('minimum-n')]);
    const faults = { provider: LAB.id, kind: 'paired' };
    const b = { ...a, spec: { ...a.spec, metrics: { faults } } };
    expect(loosensEachWay(a, b)).toEqual(UNRELATED);
  });
});
