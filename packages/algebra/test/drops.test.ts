import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { countSubsets, evaluate, examine } from '../src/index.ts';

// A report is a list of deltas, with null for a scheduled pair that has no cells.
const space = {
  size: (deltas) => deltas.length,
  remove: (deltas, pairs, removal) =>
    deltas.flatMap((delta, pair) =>
      pairs.includes(pair) ? { lost: [null], unscheduled: [] }[removal] : [delta],
    ),
};
const sum = (deltas) => deltas.reduce((total, delta) => total + (delta ?? 0), 0);
const ruling = (passed) => ({ status: passed ? 'pass' : 'fail' });

const paired = { name: 'paired', judge: (deltas) => deltas.length > 0 && !deltas.includes(null) };
const floor = { name: 'floor', onFail: 'ROLLBACK', judge: (ds) => ds.every((d) => d > -3) };
const gains = {
  name: 'gains',
  summarise(deltas) {
    const total = sum(deltas);
    return {
      finding: () => ruling(total >= 0),
      without: (pairs) => ruling(total - sum(pairs.map((pair) => deltas[pair])) >= 0),
      settled: (count) => (Math.abs(total) > 3 * count ? ruling(total >= 0) : undefined),
    };
  },
};
const noLoss = {
  name: 'no loss',
  summarise(deltas) {
    const losses = [...deltas.keys()].filter((pair) => deltas[pair] < -1);
    return {
      finding: () => ruling(losses.length === 0),
      without: (pairs) => ruling(losses.every((pair) => pairs.includes(pair))),
      suspects: () => losses.toReversed(),
    };
  },
};
const stackOf = (checks, ceiling?) => ({ ceiling, phases: [{ name: 'all', checks }] });

function subsets(size, depth, from = 0) {
  if (depth === 0) return [[]];
  const firsts = Array.from({ length: Math.max(0, size - from) }, (_, index) => from + index);
  return firsts.flatMap((first) => subsets(size, depth - 1, first + 1).map((s) => [first, ...s]));
}

test('drops equal naive evaluation of physically reduced reports', async () => {
  const reports = fc.array(fc.option(fc.integer({ min: -3, max: 3 }), { freq: 12 }), {
    maxLength: 7,
  });
  const stacks = fc
    .tuple(
      fc.shuffledSubarray([paired, floor, gains, noLoss]),
      fc.constantFrom(undefined, undefined, 'HOLD'),
    )
    .map(([checks, ceiling]) => stackOf(checks, ceiling));
  await fc.assert(
    fc.property(stacks, reports, fc.integer({ min: 1, max: 3 }), (stack, report, depth) => {
      const whole = evaluate(stack, report);
      const expected = subsets(report.length, depth).map((pairs) => {
        const reduced = evaluate(stack, space.remove(report, pairs, 'unscheduled'));
        return {
          pairs,
          lost: evaluate(stack, space.remove(report, pairs, 'lost')).outcome,
          unscheduled: reduced.outcome,
          flips: reduced.checks
            .filter((c, i) => c.status !== whole.checks[i].status)
            .map((c) => c.name),
        };
      });
      const pivots = expected
        .filter((row) => row.unscheduled !== whole.outcome)
        .map((row) => row.pairs);
      const examination = examine(stack, report, space);
      expect(examination).toMatchObject(whole);
      expect([...examination.drops(depth)]).toEqual(expected);
      expect(examination.countDrops(depth)).toEqual({
        enumerated: expected.length,
        rescued: expected.filter((row) => row.lost === 'PROMOTE').length,
        pivotal: pivots.length,
        pivots,
        omitted: [],
      });
    }),
    { numRuns: 500 },
  );
});

test('a stack without a pairing check is caught rescuing', () => {
  expect(examine(stackOf([gains]), [2, -3], space).countDrops().rescued).toBe(1);
  expect(examine(stackOf([paired, gains]), [2, -3], space).countDrops().rescued).toBe(0);
});

test('past the budget, checks without a summary are named and keep their ruling', () => {
  const examination = examine(stackOf([floor, gains]), [2, -3, 1], space, { budget: 8 });
  expect(examination.countDrops()).toMatchObject({ omitted: ['floor'], pivotal: 0 });
  expect(
    examine(stackOf([floor, gains]), [2, -3, 1], space, { budget: 9 }).countDrops(),
  ).toMatchObject({
    omitted: [],
    pivotal: 1,
  });
});

test('a costly check uses up the budget sooner', () => {
  const omitted = (cost) =>
    examine(stackOf([{ ...floor, cost }]), [2, -3, 1], space, { budget: 18 }).omitted();
  expect([2, 3].map(omitted)).toEqual([[], ['floor']]);
});

test.each([
  ['only its status', ruling(false), { status: 'insufficient' }, 'HOLD', 0],
  ['only its outcome', ruling(false), { status: 'fail', assumed: true }, 'ROLLBACK', 2],
  ['a pass to a failure', ruling(true), ruling(false), 'HOLD', 2],
])('a check flips when every drop changes %s', (_, whole, reduced, onFail, pivotal) => {
  const settled = (_count, removal) => ({ lost: whole, unscheduled: reduced })[removal];
  const summarise = () => ({ finding: () => whole, without: settled, settled });
  const examination = examine(stackOf([{ name: 'x', onFail, summarise }]), [1, 1], space);
  expect([...examination.drops()].map(({ flips }) => flips)).toEqual([['x'], ['x']]);
  expect(examination.countDrops().pivotal).toBe(pivotal);
});

test('only suspects are judged, and only those of a share', () => {
  const deltas = [0, 0, -2, 0];
  const summary = noLoss.summarise(deltas);
  const without = vi.fn(summary.without);
  const check = { name: 'x', summarise: () => ({ ...summary, without }) };
  const examination = examine(stackOf([check]), deltas, space);
  expect(examination.countDrops().pivots).toEqual([[2]]);
  expect(without.mock.calls.filter(([, removal]) => removal === 'unscheduled')).toHaveLength(1);
  expect(examination.countDrops(1, { from: 0, to: 2 }).pivotal).toBe(0);
  expect(examination.countDrops(1, { from: 3, to: 4 }).pivotal).toBe(0);
});

test('a summary that throws holds in that drop', () => {
  const fails = () => JSON.parse('{');
  const summarise = () => ({
    finding: () => ruling(true),
    without: fails,
    settled: fails,
    suspects: fails,
  });
  const [row] = examine(stackOf([{ name: 'x', summarise }]), [1], space).drops();
  expect(row).toMatchObject({ lost: 'HOLD', unscheduled: 'HOLD', flips: ['x'] });
  expect(examine(stackOf([{ name: 'x', summarise }]), [1], space).countDrops().pivotal).toBe(1);
});

test('a depth must be a positive whole number', () => {
  expect(() => examine(stackOf([gains]), [1], space).countDrops(0)).toThrow(RangeError);
  expect(countSubsets(5000, 2)).toBe(12_497_500);
});
