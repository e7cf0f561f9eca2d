import { describe, expect, test } from 'vitest';
import { PackRegistry, resolveBinding } from '../../src/gatepack/index.ts';
import { child, gate, HI, KINDS, LAB, LO, pack, pinOf, report, study } from './studies.ts';

/** The code of the refusal, or `accepted`. */
function answerTo(attempt) {
  try {
    attempt();
    return 'accepted';
  } catch (error) {
    if (error.name !== 'GateError') throw error;
    return error.code;
  }
}

const statistic = (kind, changes) => ({ statistic: { ...KINDS[kind].statistic, ...changes } });
const listed = (...slices) => ({ scope: { mode: 'listed', slices } });
const pooled = (...slices) => ({ scope: { mode: 'pooled', slices } });
const each = (...except) => ({ scope: { mode: 'each', ...(except.length > 0 && { except }) } });
const cap = (changes = {}) => ({
  parameters: { cap: { type: 'count', direction: LO, ...changes } },
});
const capped = { threshold: { op: 'lte', param: 'cap' } };
const [ACCEPTED, REFUSED] = ['accepted', 'loosens-parent'];

describe('a child', () => {
  const answer = (parent, ...parts) => answerTo(() => study([parent, child(parent, ...parts)]));

  test.each([
    ['count-max', listed('a'), listed('a', 'b'), ACCEPTED, REFUSED],
    ['count-max', each('a'), each(), ACCEPTED, REFUSED],
    ['count-max', listed('a'), each('b'), ACCEPTED, REFUSED],
    ['count-max', listed('a', 'b'), each('b'), REFUSED, REFUSED],
    ['count-max', pooled('a', 'b'), pooled('b', 'a'), ACCEPTED, ACCEPTED],
    ['count-max', pooled('a'), pooled('a', 'b'), REFUSED, REFUSED],
    ['count-max', {}, each(), REFUSED, REFUSED],
    ['count-min', {}, each(), ACCEPTED, REFUSED],
    ['minimum-n', {}, each(), ACCEPTED, REFUSED],
    ['count-min', {}, each('a'), REFUSED, REFUSED],
    ['count-min', {}, { threshold: { op: 'gte', value: 3 } }, ACCEPTED, REFUSED],
    ['minimum-n', {}, { minimumN: 11 }, ACCEPTED, REFUSED],
    ['minimum-n', {}, { metric: KINDS['value-threshold'].metric }, REFUSED, REFUSED],
    ['evidence', {}, { evidence: { required: ['y', 'x'] } }, ACCEPTED, REFUSED],
    ['interval-bound', {}, statistic('interval-bound', { levelBps: 9501 }), ACCEPTED, REFUSED],
    ['paired-difference', {}, statistic('paired-difference', { marginBps: 0 }), ACCEPTED, REFUSED],
    ['bootstrap-bound', {}, statistic('bootstrap-bound', { seed: 2 }), REFUSED, REFUSED],
    ['predicate', {}, { predicate: { not: KINDS.predicate.predicate } }, REFUSED, REFUSED],
  ])('of a %s gate, from %j to %j and back', (kind, a, b, ...expected) => {
    const from = (was, is) => answer(pack('p', [gate(kind, was)]), [gate(kind, is)]);
    expect([from(a, b), from(b, a)]).toEqual(expected);
  });

  test.each([
    [{ default: 2 }, { default: 2, type: 'value' }],
    [{ default: 2 }, { default: 2, direction: HI }],
    [{}, { default: 2 }],
  ])('cannot turn the parameter %j into %j', (was, is) => {
    const gates = [gate('predicate')];
    expect(answer(pack('p', gates, cap(was)), gates, cap(is))).toBe(REFUSED);
  });

  test('cannot fix a limit whose parameter has no default to compare with', () => {
    expect(answer(pack('p', [gate('count-max', capped)], cap()), [gate('count-max')])).toBe(
      REFUSED,
    );
  });

  test.each([{ kind: 'paired' }, { provider: 'gate.results/v1' }])(
    'cannot give a metric %j',
    (changes) => {
      const gates = [gate('predicate')];
      const faults = { provider: LAB.id, kind: 'proportion', ...changes };
      expect(answer(pack('p', gates), gates, { metrics: { faults } })).toBe(REFUSED);
    },
  );
});

describe('the version that a gate tightens is judged too', () => {
  const faults = (n, events) => ({ faults: { bySlice: {}, pooled: { n, events } } });
  const decision = (...args) => report(...args).decision;

  test("under the binding's value for a parameter that the child has fixed", () => {
    const parent = pack(
      'p',
      [gate('predicate', { id: 'first' }), gate('count-max', capped)],
      cap({ default: 9 }),
    );
    const packs = [parent, child(parent, [gate('count-max')])];
    expect(decision(packs, faults(9, 2))).toBe('PROMOTE');
    expect(decision(packs, faults(9, 2), { parameters: { cap: 1 } })).toBe('ROLLBACK');
  });

  test('where the child judges each slice, and the parent the total', () => {
    const parent = pack('p', [gate('count-min')]);
    const slice = { n: 9, events: 2 };
    const series = { faults: { bySlice: { a: slice, b: slice }, pooled: { n: 18, events: 1 } } };
    expect(decision([parent, child(parent, [gate('count-min', each())])], series)).toBe('ROLLBACK');
  });

  test('where a higher level leaves too few resamples', () => {
    const parent = pack('p', [gate('bootstrap-bound')]);
    const heir = child(parent, [
      gate('bootstrap-bound', statistic('bootstrap-bound', { levelBps: 9900 })),
    ]);
    const series = { gain: { bySlice: {}, pooled: { n: 2, differences: [-1, -0.5] } } };
    expect(decision([parent, heir], series)).toBe('ROLLBACK');
  });

  test("as a project's floor has it, and the floor's own parent", () => {
    const asking = (minimumN) => [gate('interval-bound', { minimumN })];
    const parent = pack(
      'floor',
      [gate('interval-bound', { minimumN: { param: 'cap' } })],
      cap({ direction: HI, default: 1 }),
    );
    const heir = child(parent, parent.spec.gates, cap({ direction: HI, default: 200 }));
    for (const floor of [parent, heir]) {
      const floors = { floors: [{ packRef: pinOf(floor) }] };
      const packs = [parent, heir, pack('team', asking(500))];
      expect(decision(packs, faults(100, 50), { floors })).toBe('ROLLBACK');
    }
  });
});

describe('a binding is refused', () => {
  const { inputs, registry } = study([pack('p', [gate('count-max', capped)], cap({ default: 2 }))]);
  const { spec } = inputs.binding;
  const [pin] = spec.metricProviders;
  const answer = (changes, floors = {}) =>
    answerTo(() =>
      resolveBinding({ ...inputs.binding, spec: { ...spec, ...changes } }, registry, floors),
    );
  const results = registry.provider('gate.results/v1').pin;
  const floorOf = (...parts) => ({ floors: [{ pack: pack(...parts) }] });

  test.each([
    [{ metricProviders: [results, pin] }, ACCEPTED],
    [{ metricProviders: [{ ...pin, version: '2.0.0' }] }, 'pin-mismatch'],
    [{ metricProviders: [{ ...pin, sourceDigest: results.sourceDigest }] }, 'pin-mismatch'],
    [{ metricProviders: [results] }, 'unpinned-provider'],
    [{ packs: [...spec.packs, spec.packs[0]] }, 'bad-policy'],
    [{ parameters: { 'project:p.cap': 2.5 } }, 'invalid-parameter'],
    [{ parameters: { 'project:p.cap': -1 } }, 'invalid-parameter'],
    [{ references: [{ name: 'base', kind: 'pinned-baseline' }] }, 'bad-policy'],
    [{ sliceGroups: { some: ['z'] } }, 'unknown-slice'],
  ])('or not, for change %#', (changes, code) => {
    expect(answer(changes)).toBe(code);
  });

  test('without the default floor, where the list of floors is empty', () => {
    const bare = { packs: spec.packs.slice(0, 1) };
    expect([answer(bare, 'none-explicit-opt-out'), answer(bare, [])]).toEqual([
      ACCEPTED,
      'loosens-floor',
    ]);
  });

  test('without a ceiling, where the project has one', () => {
    expect(answer({ ceiling: undefined }, { ceilings: { '*': 'HOLD' } })).toBe('below-ceiling');
  });

  test('under a floor that has no limit, or that poses as a bundled pack', () => {
    expect(answer({}, floorOf('f', [gate('count-max', capped)], cap()))).toBe('invalid-floor');
    expect(answer({}, floorOf('addon:b/f', [gate('count-max')]))).toBe('wrong-namespace');
  });

  test('under a floor that is both written out and named', () => {
    const lax = pack('p', [gate('count-max', capped)], cap({ default: 2 }));
    const strict = pack('f', [gate('minimum-n')]);
    expect(answer({}, { floors: [{ pack: strict, packRef: pinOf(lax) }] })).toBe('bad-policy');
  });

  test('for a reference that it lacks', () => {
    const packs = [
      pack('p', [gate('paired-difference', statistic('paired-difference', { vs: 'base' }))]),
    ];
    const references = [{ name: 'other', kind: 'always-review' }];
    expect(answerTo(() => study(packs, {}, { references }))).toBe('unknown-reference');
  });
});

test('a new binding takes on the ceiling and every gate of its floors', () => {
  const floor = pack('floor', [gate('predicate'), gate('count-max', { id: 'more' })]);
  const packs = [floor, pack('p', [gate('predicate')])];
  const floors = { floors: [{ packRef: pinOf(floor) }] };
  expect(report(packs, {}, { floors }).decision).toBe('HOLD');
  for (const design of [{ ceiling: 'HOLD' }, { floors: { ceilings: { '*': 'HOLD' } } }]) {
    expect(report(packs, {}, design).decision).toBe('HOLD');
  }
  expect(report(packs).decision).toBe('PROMOTE');
});

test('a report tells each set of floors from the others', () => {
  const hold = { ceilings: { '*': 'HOLD' } };
  const records = ['none-explicit-opt-out', {}, hold, [{}, hold]].map(
    (floors) => report([pack('p', [gate('predicate')])], {}, { floors }).floors,
  );
  expect(records.map(({ mode }) => mode)).toEqual(['opt-out', 'applied', 'applied', 'applied']);
  expect(new Set(records.map(({ digest }) => digest)).size).toBe(4);
});

test('a provider cannot take the place of another, nor a pack the name of another bundle', () => {
  const add = (id, origin) =>
    answerTo(() => new PackRegistry([LAB]).add(pack(id, [gate('predicate')]), origin));
  expect(answerTo(() => new PackRegistry([{ ...LAB, id: 'gate.results/v1' }]))).toBe(
    'duplicate-id',
  );
  expect([add('project:p', 'project'), add('addon:acme/p', 'addon:acme')]).toEqual([
    ACCEPTED,
    ACCEPTED,
  ]);
  expect(add('addon:acme2/p', 'addon:acme')).toBe('wrong-namespace');
});
