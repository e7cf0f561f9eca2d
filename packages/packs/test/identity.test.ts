import { unschedulePairs } from '@gate/evidence/model';
import { expect, test } from 'vitest';
import { decide, enumerateDrops } from '../src/index.ts';
import { policyOf, reportOf, rowsOf, scored } from './support/reports.ts';

const policy = policyOf([{ of: 'candidate', atLeast: 0 }]);
const report = scored([1, 1, 1], [1, 1, 1]);
const unmet = ({ checks }) =>
  checks.filter(({ status }) => status !== 'pass').map(({ name }) => name);
const own = (more = {}, phase = 'hard', judge = () => true) => ({
  name: 'own',
  phases: [{ name: phase, checks: [{ name: 'mine', judge }] }],
  ...more,
});

test.each(['incumbent', 'candidate'])("the %s's run must have finished, if it says", (arm) => {
  const ran = (complete) => ({
    ...report,
    [arm]: { ...report[arm], run: { state: 'x', complete } },
  });
  expect(unmet(decide(policy, ran(true)))).toEqual([]);
  expect(unmet(decide(policy, ran(false)))).toEqual(['run_complete']);
});

test('a cell that the incumbent lacks holds, although no rule reads the incumbent', () => {
  const decision = decide(policy, reportOf(rowsOf([1]), rowsOf([1, 1])));
  expect(unmet(decision)).toEqual(['complete_pairing']);
  expect(decision.next).toMatchObject([{ rerun: [{ case: 'c1', arm: 'incumbent' }] }]);
});

test('an empty run holds, although no check reads it', () => {
  expect(unmet(decide(own(), scored([], [])))).toEqual(['complete_pairing']);
});

test.each([[[]], [[0]], [[2]], [[0, 1]]])(
  'content that differs in the pairs %j holds until they go',
  (pairs) => {
    const changed = { ...report, changed: Uint32Array.from(pairs) };
    expect(unmet(decide(policy, changed))).toEqual(pairs.length > 0 ? ['same_content'] : []);
    const without = [0, 1, 2].map(
      (pair) => decide(policy, unschedulePairs(changed, [pair])).outcome,
    );
    expect([...enumerateDrops(policy, changed).rows()].map((row) => row.unscheduled)).toEqual(
      without,
    );
  },
);

test.each(['identity', 'tie_break', 'anything'])(
  'a check of your own holds in the phase %s',
  (phase) => {
    expect(unmet(decide([policy, own({}, phase, () => false)], report))).toEqual(['mine']);
  },
);

test.each(['HOLD', 'ROLLBACK'])('the ceiling %s of any part binds the whole gate', (ceiling) => {
  expect(decide([policy, own({ ceiling })], report).outcome).toBe(ceiling);
});

test('the digest of a gate tells its parts, their code and their ceilings apart', () => {
  const gates = [
    policy,
    own(),
    own({ ceiling: 'HOLD' }),
    own({}, 'hard', () => false),
    [policy, own()],
    [policy, own({ ceiling: 'HOLD' })],
  ];
  expect(new Set(gates.map((gate) => decide(gate, report).policy.digest)).size).toBe(gates.length);
});

test.each([0.5, 1.5, 1e9 + 1, Number.NaN])('%d is no family', (family) => {
  expect(() => decide(policy, report, { family })).toThrow('not a number of candidates');
});
