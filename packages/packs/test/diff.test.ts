import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffPolicies } from '../src/diff/index.ts';
import { resolveBinding } from '../src/gatepack/index.ts';
import { enumerateDrops, parsePolicy } from '../src/index.ts';
import { child, gate, pack, study } from './gatepack/studies.ts';
import { pairLists, toReport } from './support/arbitraries.ts';
import { policyOf, scored } from './support/reports.ts';
import {
  bindingRevisions,
  bound,
  gateRevisions,
  RESULTS,
  ragoptRevisions,
} from './support/revisions.ts';

test.each([
  ['gate.yaml', gateRevisions],
  ['ragopt', ragoptRevisions],
  ['a binding', bindingRevisions],
])('in %s, what is called tighter or the same never promotes more', async (_, revisions) => {
  let held = 0;
  const evidence = fc.array(pairLists(10), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.property(revisions, evidence, ([from, to], lists) => {
      if (diffPolicies(from, to).loosens) return;
      for (const report of lists.map(toReport)) {
        if (enumerateDrops(from, report).outcome === 'PROMOTE') continue;
        expect(enumerateDrops(to, report).outcome).not.toBe('PROMOTE');
        held++;
      }
    }),
    { numRuns: 200 * Number(process.env.EFFORT ?? 1) },
  );
  expect(held).toBeGreaterThan(100);
});

const METRICS = { metrics: { score: { provider: RESULTS, kind: 'scalar' } } };
const cap = (threshold, scope = { mode: 'all' }) => [
  gate('value-threshold', {
    metric: { provider: RESULTS, name: 'score' },
    threshold: { op: 'lte', ...threshold },
    scope,
  }),
];
const capped = (scope, slices) => bound([pack('p', cap({ value: 5 }, scope), METRICS)], { slices });
const MOST = {
  parameters: { most: { type: 'value', direction: 'lower-is-stricter', default: 9 } },
};
const PARENT = pack('p', cap({ param: 'most' }), { ...METRICS, ...MOST });
const inheriting = (most) =>
  bound([PARENT, child(PARENT, cap({ value: 5 }), METRICS)], { parameters: { most } });
const EACH = { mode: 'each' };
const ONE_UNGROUPED = [{ score: 0, group: 'a' }, 8];

test.each([
  [
    'a ratio that is lower, but no longer strict',
    policyOf([{ of: 'ratio', below: 1.5 }]),
    policyOf([{ of: 'ratio', atMost: 1.2 }]),
    [0],
  ],
  ['a parameter that only an inherited gate reads', inheriting(2), inheriting(9), [4]],
  [
    'a listed slice that is no longer required',
    capped({ mode: 'listed', slices: ['b'] }, ['b']),
    capped(EACH, ['a']),
    ONE_UNGROUPED.slice(0, 1),
  ],
])('%s promotes more, and is called looser', (_, from, to, scores) => {
  const report = scored(scores, scores);
  expect(enumerateDrops(from, report).outcome).not.toBe('PROMOTE');
  expect(enumerateDrops(to, report).outcome).toBe('PROMOTE');
  expect(diffPolicies(from, to).loosens).toBe(true);
});

test('the slice of every case hides no case that lacks a group, so adding it only tightens', () => {
  const [from, to] = [capped(EACH, ['a']), capped(EACH, ['a', '*'])];
  expect(enumerateDrops(to, scored(ONE_UNGROUPED, ONE_UNGROUPED)).outcome).toBe('ROLLBACK');
  expect(diffPolicies(from, to).loosens).toBe(false);
});

test('a study loosens by giving up its held-out data, or by choosing another reference', () => {
  const statistic = { kind: 'paired-difference', levelBps: 9500, marginBps: -100, vs: 'base' };
  const design = (kind, more = {}) => {
    const packs = [pack('p', [gate('paired-difference', { statistic })])];
    const { inputs, registry } = study(
      packs,
      {},
      { references: [{ name: 'base', kind }], ...more },
    );
    return resolveBinding(inputs.binding, registry, {});
  };
  const [plain, heldOut] = [
    design('always-review'),
    design('always-review', { splitDigest: `sha256:${'1'.repeat(64)}` }),
  ];
  expect(diffPolicies(plain, heldOut).loosens).toBe(false);
  expect(diffPolicies(heldOut, plain).loosens).toBe(true);
  expect(diffPolicies(plain, design('always-predict')).loosens).toBe(true);
});

test('a pack loosens by leaving a fixed limit to its bindings', () => {
  const fixed = pack('p', cap({ value: 9 }), METRICS);
  expect(diffPolicies(fixed, PARENT).loosens).toBe(true);
  expect(diffPolicies(PARENT, fixed).loosens).toBe(false);
});

test.each([
  [{ atLeast: -0.05 }, { atLeast: -0.05, phase: 'hard' }, { kind: 'same' }],
  [{ atLeast: -0.05 }, { atLeast: -0.04 }, { kind: 'tighter' }],
  [{ atLeast: 0 }, { above: 0, confidence: 0.9, onFail: 'ROLLBACK' }, { kind: 'tighter' }],
  [{ atLeast: -0.05 }, { atLeast: -0.055 }, { kind: 'looser', looserByBps: 1000 }],
  [{ atMost: 3 }, { atMost: 4, minCases: 9 }, { kind: 'looser', looserByBps: 3334 }],
  [
    { above: 0, confidence: 0.95 },
    { above: 0, confidence: 0.9 },
    { kind: 'looser', looserByBps: 10_000 },
  ],
  [{ atLeast: 0 }, { atLeast: -1e-9 }, { kind: 'looser' }],
  [{ above: 0 }, { atLeast: 0 }, { kind: 'looser' }],
  [{ atLeast: 1, onFail: 'ROLLBACK' }, { atLeast: 1 }, { kind: 'looser' }],
  [{ atLeast: 1 }, { atLeast: 2, groups: ['easy'] }, { kind: 'looser' }],
])('%j to %j', (from, to, expected) => {
  const { loosens, changes } = diffPolicies(policyOf([from]), policyOf([to]));
  expect(changes).toEqual([{ rule: 'r0', message: expect.any(String), ...expected }]);
  expect(loosens).toBe(expected.kind === 'looser');
});

test('removing a rule or widening a range loosens, and adding one does not', () => {
  const kinds = (from, to) =>
    diffPolicies(from, to).changes.map(({ rule, kind }) => `${rule} ${kind}`);
  const one = policyOf([{ atLeast: 0 }], { score: { range: [0, 1] } });
  const two = policyOf([{ atLeast: 0 }, { atLeast: 1 }], { score: { range: [-1, 1] } });
  expect(kinds(one, two)).toEqual(['r0 same', 'r1 added', 'range:score looser']);
  expect(kinds(two, one)).toEqual(['r0 same', 'r1 removed', 'range:score tighter']);
});

test("ragopt's checks are compared by their names", () => {
  const policy = (rate) =>
    parsePolicy(
      `{ api_version: ragopt-gate-policy/v1, name: p, hard_gates: { max_failure_rate: ${rate} }, target: { metric: m, minimum_mean_delta: 0 } }`,
    );
  expect(diffPolicies(policy(0.1), policy(0.13)).changes[0]).toMatchObject({
    rule: 'max_failure_rate',
    looserByBps: 3000,
  });
  expect(diffPolicies(policy(0.1), policy(0)).loosens).toBe(false);
});

test('so are the gates of a pack, at its defaults', () => {
  const pack = (most, terms = {}) => ({
    metadata: { id: 'project:p' },
    spec: {
      parameters: { most: { default: most } },
      metrics: {},
      gates: [
        {
          id: 'few',
          kind: 'count-max',
          scope: { mode: 'all' },
          direction: 'lower-is-stricter',
          onFail: 'HOLD',
          threshold: { op: 'lte', param: 'most' },
          ...terms,
        },
      ],
    },
  });
  const change = (from, to) => diffPolicies(from, to).changes[0];
  expect(change(pack(10), pack(10)).kind).toBe('same');
  expect(change(pack(10), pack(9)).kind).toBe('tighter');
  expect(change(pack(10), pack(10, { onFail: 'ROLLBACK' })).kind).toBe('tighter');
  expect(change(pack(10), pack(11))).toMatchObject({ kind: 'looser', looserByBps: 1000 });
  expect(change(pack(10), pack(undefined)).kind).toBe('looser');
  expect(change(pack(10), pack(1, { scope: { mode: 'listed', slices: ['a'] } })).kind).toBe(
    'looser',
  );
  const across = diffPolicies(pack(10), policyOf([{ atLeast: 0 }]));
  expect(across.changes.map(({ kind }) => kind)).toEqual(['added', 'removed']);
});
