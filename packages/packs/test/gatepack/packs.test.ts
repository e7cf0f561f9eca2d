import { semanticDigest } from '@gate/canon';
import { describe, expect, test } from 'vitest';
import {
  draftChild,
  PackRegistry,
  parseDocument,
  parseRecord,
  ruleCoverage,
  SHIPPED_PACKS,
  toYaml,
} from '../../src/gatepack/index.ts';
import { child, gate, HI, KINDS, LAB, LO, pack } from './studies.ts';

function register(...packs) {
  const registry = new PackRegistry([LAB]);
  return packs.map((each) => registry.add(each)).at(-1);
}

const cap = (changes = {}) => ({
  parameters: { cap: { type: 'count', direction: LO, default: 2, ...changes } },
});
const capped = (changes = {}) =>
  gate('count-max', { threshold: { op: 'lte', param: 'cap' }, ...changes });
const statistic = (kind, changes) =>
  gate(kind, { statistic: { ...KINDS[kind].statistic, ...changes } });

describe('a pack', () => {
  test.each(Object.keys(KINDS))('may have a gate of kind %s', (kind) => {
    const document = pack('p', [gate(kind)]);
    expect(register(document).pin.digest).toBe(semanticDigest(document));
  });

  test.each([
    [[gate('count-max', { onfail: 'HOLD' })], {}, 'did you mean `onFail`'],
    [[statistic('interval-bound', { metod: 'wilson' })], {}, 'did you mean `method`'],
    [[gate('count-max', { onFail: 'PROMOTE' })], {}, 'spec.gates[0].onFail'],
    [[capped({ threshold: { op: 'lte', value: 9, param: 'cap' } })], cap(), 'exactly one of'],
    [[gate('count-max', { direction: HI })], {}, 'compares with lte but is higher'],
    [[capped()], cap({ direction: HI }), 'direction `lower-is-stricter`'],
    [[capped()], cap({ type: 'bps' }), 'type `count`'],
    [[capped()], cap({ default: 0.5 }), 'not of type count'],
    [[capped()], {}, 'undeclared'],
    [[statistic('bootstrap-bound', { bound: 'upper' })], {}, 'cannot compare with gte'],
    [[statistic('interval-bound', { levelBps: 9999 })], {}, '5001 to 9998'],
    [[statistic('paired-difference', { marginBps: 1 })], {}, '-10000 to 0'],
    [[statistic('paired-difference', { marginBps: undefined })], {}, 'has no margin'],
    [[gate('minimum-n', { minimumN: undefined })], {}, 'asks for no support'],
    [[gate('evidence', { threshold: { op: 'gte', value: 1 } })], {}, 'no use for `threshold`'],
    [[gate('count-max', { metric: KINDS.evidence.metric })], {}, 'of kind evidence'],
    [[gate('count-max', { scope: { mode: 'pooled' } })], {}, 'names no slices'],
    [[gate('count-max', { scope: { mode: 'all', except: ['a'] } })], {}, 'use mode `each`'],
    [[gate('count-max')], { metrics: {} }, 'does not declare'],
    [
      [gate('predicate')],
      { metrics: { gain: { provider: LAB.id, kind: 'scalar' } } },
      'has no scalar metric',
    ],
    [
      [gate('predicate')],
      { metrics: { gain: { provider: 'other', kind: 'scalar' } } },
      'not registered',
    ],
    [[gate('predicate')], { parameters: { constructor: cap().parameters.cap } }, 'reserved'],
    [[gate('predicate'), gate('evidence')], {}, 'appears twice'],
    [[statistic('interval-bound', { levelBps: 5000 })], {}, '5001 to 9998'],
    [[statistic('interval-bound', { levelBps: 9500.5 })], {}, '5001 to 9998'],
    [[statistic('paired-difference', { marginBps: -10_001 })], {}, '-10000 to 0'],
    [[statistic('paired-difference', { mode: 'superiority' })], {}, 'from 0 to 10000'],
    [[gate('interval-bound', { threshold: { op: 'lte', value: 10_001 } })], {}, '0 to 10000'],
    [[gate('interval-bound', { threshold: { op: 'lte', value: -1 } })], {}, '0 to 10000'],
    [[gate('bootstrap-bound', { threshold: { op: 'gte', value: -10_001 } })], {}, '0 to 10000'],
    [[gate('count-min', { threshold: { op: 'gte', value: -1 } })], {}, 'an integer from 0'],
    [[gate('count-min', { scope: { mode: 'pooled', slices: ['a', 'a'] } })], {}, 'without repeats'],
    [[statistic('bootstrap-bound', { bounds: [-1, 2] })], {}, 'from -1 to 1'],
    [[gate('predicate', { predicate: { op: 'exists' } })], {}, '`op` with `left`'],
    [
      [
        gate('predicate', {
          predicate: { op: 'exists', left: { source: 'input', pointer: 'a/slices' } },
        }),
      ],
      {},
      'JSON Pointer',
    ],
    [
      [gate('predicate')],
      {
        parameters: JSON.parse(
          '{"__proto__": {}, "a": {"type": "value", "direction": "lower-is-stricter"}}',
        ),
      },
      'reserved',
    ],
    [[gate('count-max', { threshold: undefined })], {}, 'lacks `threshold`'],
    [[gate('count-max', { metric: undefined })], {}, 'lacks `metric`'],
    [[gate('count-max', { scope: { mode: 'listed' } })], {}, 'names no slices'],
    [[gate('upstream-ceiling', { metric: KINDS.evidence.metric })], {}, 'has a metric'],
    [
      [gate('paired-difference', { statistic: KINDS['interval-bound'].statistic })],
      {},
      'another kind',
    ],
  ])('is refused %#', (gates, spec, message) => {
    expect(() => register(pack('p', gates, spec))).toThrow(message);
  });

  test('is refused with the line of the fault, and for aliases', () => {
    const text = toYaml(pack('p', [gate('count-max', { direction: HI })]));
    const line = text.split('\n').findIndex((each) => each.includes(HI)) + 1;
    expect(() => register(parseDocument(text, 'p.yaml'))).toThrow(`p.yaml:${line}:`);
    expect(() => parseDocument('a: &x 1\nb: *x')).toThrow('alias');
  });

  test('cannot be changed once registered', () => {
    const document = pack('p', [gate('count-max', { threshold: { op: 'lte', value: 2 } })]);
    const { composed } = register(document);
    document.spec.gates[0].threshold.value = 99;
    expect(composed.spec.gates[0].threshold.value).toBe(2);
  });

  test('keeps to its namespace', () => {
    const named = (id) => pack(id, [gate('predicate')]);
    expect(() => register(named('p'), named('p'))).toThrow('already loaded');
    expect(() => register(named('aiwg:b/n'), named('addon:b/n'))).toThrow('mistaken');
    expect(() => register(named('addon:b/n'), named('aiwg:b/n'))).toThrow('mistaken');
    expect(() => register(named('addon:gate/integrity-ceiling'))).toThrow("Gate's own");
    expect(() => register(named('project:a/b'))).toThrow('metadata.id');
    expect(() => new PackRegistry([LAB]).add(named('aiwg:b/n'), 'project')).toThrow('lies outside');
  });
});

describe('a child', () => {
  const parent = pack('p', [capped({ floor: true }), gate('evidence', { id: 'spare' })], cap());

  test('inherits parameters, and names the gates that it drops', () => {
    const { composed, dropped, pin } = register(
      parent,
      child(parent, [gate('predicate', { id: 'new' }), capped({ floor: true })]),
    );
    expect(composed.spec.gates.map(({ id }) => id)).toEqual(['g', 'new']);
    expect(composed.spec.parameters).toEqual(cap().parameters);
    expect(dropped).toEqual(['spare']);
    expect(pin.resolvedDigest).toBe(semanticDigest(composed));
  });

  test.each([
    [[gate('predicate', { id: 'other' })], {}, 'is left out'],
    [[capped()], {}, 'lacks `floor: true`'],
    [[capped({ floor: true })], cap({ default: 3 }), 'moves its default from 2 to 3'],
    [[capped({ floor: true, onFail: 'HOLD' })], {}, 'holds instead'],
    [[capped({ floor: true, threshold: { op: 'lte', value: 3 } })], {}, 'from 2 to 3'],
    [[capped({ floor: true, threshold: { op: 'lte', param: 'other' } })], {}, 'instead of `cap`'],
    [[capped({ floor: true, scope: { mode: 'each' } })], {}, 'from all to each'],
  ])('may not loosen %#', (gates, spec, message) => {
    expect(() => register(parent, child(parent, gates, spec))).toThrow(message);
  });

  test('needs the very parent that it pinned', () => {
    const heir = child(parent, parent.spec.gates);
    expect(() => register(heir)).toThrow('not loaded');
    expect(() => register(pack('p', parent.spec.gates, cap({ default: 9 })), heir)).toThrow(
      'differs from its pin',
    );
  });
});

test('shipped packs keep their digests, since bindings pin them, and can be extended', () => {
  const registry = new PackRegistry();
  const digests = [...SHIPPED_PACKS.keys()].map((id, index) => {
    const shipped = registry.find(id);
    expect(
      registry.add(parseDocument(toYaml(draftChild(shipped, `project:p${index}`)))).dropped,
    ).toEqual([]);
    return shipped.pin.digest.slice(7, 15);
  });
  expect(digests).toEqual(['de2f4351', '87611d9f', 'b6e7bd35', 'c3d4755b', '1c0623e7']);
});

test('coverage resolves each reference of a rule', () => {
  const row = (text) => ruleCoverage('rules/tone.md', text, new PackRegistry());
  const rule = (reference) => `---\r\nname: Tone\r\nenforcedBy:\r\n  - ${reference}\r\n---\r\nText`;
  expect(row(rule('addon:gate/safety#unsafe-rate'))).toMatchObject({
    id: 'tone',
    name: 'Tone',
    status: 'gate-backed',
  });
  for (const text of [
    '# Tone',
    '---\n---\n',
    '---\nenforcedBy: []\n---',
    `Text\n${rule('a:b#c')}`,
  ]) {
    expect(row(text).status).toBe('guidance-only');
  }
  expect(() => row(rule('addon:gate/safety#unsafe-rat'))).toThrow('rules/tone.md:4:5');
  expect(() => row(rule('project:none#g'))).toThrow('unknown gate pack');
  expect(() => row(rule('unsafe-rate'))).toThrow('PACK#GATE');
});

test.each(['', '7', 'none'])('%j is no document', (text) => {
  expect(() => parseDocument(text)).toThrow('check that it is the right file');
});

test('a key that comes twice is refused in large JSON too', () => {
  const large = (rest) => `{"pad": ${JSON.stringify('{"a": '.repeat(20_000))},\n${rest}}`;
  expect(parseRecord(large('"a": {"a": "a"}, "b": [{"a": 1}, {"a": 2}]'))).toHaveProperty('b');
  expect(() => parseRecord(large('"a": {}, "\\u0061" : 2'), 'm.json')).toThrow(
    /m.json:2: the key `a` comes twice/,
  );
});
