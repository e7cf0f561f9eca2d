import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate, evaluateShortCircuit, OUTCOMES, severity, worstOf } from '../src/index.ts';

const statuses = fc.constantFrom('pass', 'pass', 'pass', 'fail', 'insufficient', 'inconclusive');
const specs = fc.record({
  status: fc.oneof({ arbitrary: statuses, weight: 8 }, fc.constantFrom('throws', 'observes')),
  assumed: fc.boolean(),
  onFail: fc.constantFrom(undefined, 'HOLD', 'ROLLBACK'),
});
const phaseLists = fc.array(fc.array(specs, { maxLength: 3 }), { maxLength: 5 });
const ceilings = fc.constantFrom(undefined, undefined, ...OUTCOMES);

function toCheck({ status, assumed, onFail }) {
  if (status === 'observes') return { name: status, onFail, observe: () => ({ status: 'fail' }) };
  const judge = () => {
    if (status === 'throws') throw new Error('broken');
    return { status, assumed };
  };
  return { name: status, onFail, judge };
}

const toStack = (phases, ceiling?) => ({
  ceiling,
  phases: phases.map((checks, index) => ({ name: `p${index}`, checks: checks.map(toCheck) })),
});

function naiveOutcome(phases, ceiling) {
  const all = phases.flat();
  const rollsBack = (c) => c.status === 'fail' && c.onFail === 'ROLLBACK' && !c.assumed;
  if (ceiling === 'ROLLBACK' || all.some(rollsBack)) return 'ROLLBACK';
  const clean = all.every((c) => c.status === 'pass' || c.status === 'observes');
  return clean && ceiling !== 'HOLD' ? 'PROMOTE' : 'HOLD';
}

const fails = () => JSON.parse('{');
const runs = { numRuns: 500 };

test('the strict evaluator equals a naive reading of the lattice', async () => {
  await fc.assert(
    fc.property(phaseLists, ceilings, (phases, ceiling) => {
      const verdict = evaluate(toStack(phases, ceiling), null);
      expect(verdict.outcome).toBe(naiveOutcome(phases, ceiling));
      expect(verdict.checks).toHaveLength(phases.flat().length);
    }),
    runs,
  );
});

test('law 1: stopping early is sound, and its transcript is a prefix', async () => {
  await fc.assert(
    fc.property(phaseLists, ceilings, (phases, ceiling) => {
      const strict = evaluate(toStack(phases, ceiling), null);
      const short = evaluateShortCircuit(toStack(phases, ceiling), null);
      expect(short.outcome).toBe(strict.outcome);
      expect(short.checks).toEqual(strict.checks.slice(0, short.checks.length));
    }),
    runs,
  );
});

test('the short circuit stops after a HOLD only when no later check can roll back', () => {
  const ran = (onFail) =>
    evaluateShortCircuit(toStack([[{ status: 'fail' }], [{ status: 'pass', onFail }]]), null)
      .checks;
  expect(ran('HOLD')).toHaveLength(1);
  expect(ran('ROLLBACK')).toHaveLength(2);
});

test('the short circuit reports the observations of a candidate that passes', () => {
  const stack = toStack([[{ status: 'pass' }], [{ status: 'observes' }]]);
  expect(evaluateShortCircuit(stack, null).checks).toHaveLength(2);
});

test.each([
  [{ judge: () => true }, { status: 'pass', outcome: 'PROMOTE' }],
  [{ judge: () => false }, { status: 'fail', outcome: 'ROLLBACK' }],
  [{ judge: () => ({ status: 'inconclusive' }) }, { status: 'inconclusive', outcome: 'HOLD' }],
  [{ judge: fails }, { status: 'insufficient', outcome: 'HOLD' }],
  [{ observe: () => 'seen' }, { status: 'pass', outcome: 'PROMOTE', message: 'seen' }],
  [{ observe: () => ({ count: 2 }) }, { status: 'pass', outcome: 'PROMOTE', count: 2 }],
])('an answer goes into the transcript: %#', (body, line) => {
  const checks = [{ name: 'only', onFail: 'ROLLBACK', ...body }];
  expect(evaluate({ phases: [{ name: 'hard', checks }] }, null).checks).toMatchObject([line]);
});

test('law 2: no later phase lowers an outcome, and none sits below its worst check', async () => {
  await fc.assert(
    fc.property(phaseLists, phaseLists, (first, later) => {
      const before = evaluate(toStack(first), null);
      const after = evaluate(toStack([...first, ...later]), null);
      for (const { outcome } of [before, ...after.checks]) {
        expect(severity(after.outcome)).toBeGreaterThanOrEqual(severity(outcome));
      }
    }),
    runs,
  );
});

test('law 3: permuting phases and checks never changes the outcome', async () => {
  const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });
  const withPermutation = phaseLists.chain((phases) =>
    fc.tuple(fc.constant(phases), fc.tuple(...phases.map(shuffled)).chain(shuffled)),
  );
  await fc.assert(
    fc.property(withPermutation, ([phases, permuted]) => {
      const { outcome } = evaluate(toStack(phases), null);
      expect(evaluate(toStack(permuted), null).outcome).toBe(outcome);
      expect(evaluateShortCircuit(toStack(permuted), null).outcome).toBe(outcome);
    }),
    runs,
  );
});

test('law 4: an observation cannot fail, whatever it returns or throws', async () => {
  await fc.assert(
    fc.property(phaseLists, fc.anything(), (phases, seen) => {
      const stack = toStack(phases);
      const checks = [
        { name: 'returns', onFail: 'ROLLBACK', observe: () => seen },
        { name: 'claims', observe: () => ({ status: 'fail', outcome: 'ROLLBACK' }) },
        { name: 'throws', observe: fails },
      ];
      const observed = { phases: [...stack.phases, { name: 'tie_break', checks }] };
      expect(evaluate(observed, null).outcome).toBe(evaluate(stack, null).outcome);
    }),
  );
});

describe('a faulty check holds', () => {
  test.each([
    ['throws', { judge: fails }],
    ['is asynchronous', { judge: async () => true }],
    ['returns nothing', { judge: () => undefined }],
    ['returns a truthy value', { judge: () => 1 }],
    ['invents a status', { judge: () => ({ status: 'ok' }) }],
    ['names its own outcome', { judge: () => ({ status: 'inconclusive', outcome: 'PROMOTE' }) }],
    ['cannot summarise', { summarise: fails }],
    ['has no judgement', {}],
    ['throws in its judgement, and also observes', { judge: fails, observe: () => 'seen' }],
    ['throws in its summary, and also observes', { summarise: fails, observe: () => 'seen' }],
  ])('when it %s', (_, body) => {
    const checks = [{ name: 'faulty', onFail: 'ROLLBACK', ...body }];
    const verdict = evaluate({ phases: [{ name: 'hard', checks }] }, null);
    expect(verdict).toMatchObject({ outcome: 'HOLD', checks: [{ outcome: 'HOLD' }] });
  });
});

test('an unknown outcome holds', () => {
  expect(worstOf(['PROMOTE', 'promote'])).toBe('HOLD');
});
