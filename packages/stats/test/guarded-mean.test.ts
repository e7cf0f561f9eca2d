import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { clopperPearson, guardedBound, guardedSideAfter, normalQuantile } from '../src/index.ts';

const momentsOf = (values) => ({
  count: values.length,
  sum: values.reduce((total, value) => total + value, 0),
  squares: values.reduce((total, value) => total + value ** 2, 0),
  cubes: values.reduce((total, value) => total + value ** 3, 0),
});

test.each([
  [0, 300],
  [3, 1000],
  [20, 100],
  [250, 500],
])('for %i events in %i it is within 1%% of Clopper-Pearson', (events, count) => {
  const moments = { count, sum: events, squares: events, cubes: events };
  const exact = clopperPearson(events, count, 0.9).upper;
  expect(
    Math.abs(guardedBound(moments, 'upper', 1, normalQuantile(0.95)) / exact - 1),
  ).toBeLessThan(0.011);
});

test('two equal values prove nothing', () => {
  expect(guardedBound(momentsOf([0.3, 0.3]), 'lower', -1, normalQuantile(0.95))).toBeLessThan(0);
});

test('a promised side holds after any such change', async () => {
  const value = fc.integer({ min: -10, max: 10 }).map((n) => n / 10);
  const samples = fc.tuple(
    fc.array(value, { minLength: 1, maxLength: 6 }),
    fc.integer({ min: 2, max: 150 }),
  );
  const promised = new Set();
  await fc.assert(
    fc.property(
      samples,
      fc.array(fc.option(value), { maxLength: 2 }),
      fc.constantFrom(0.5, 1.645, 3),
      fc.constantFrom(undefined, [-1.5, 1.5], [-1, 1.5], [-1.5, 1]),
      fc.boolean(),
      ([pattern, times], edits, z, extremes, tells) => {
        const onlyRemoves = tells && edits.every((edit) => edit === null);
        const [low, high] = extremes ?? [-1.5, 1.5];
        const values = Array.from({ length: times }, () => pattern).flat();
        const side = guardedSideAfter(
          momentsOf(values),
          edits.length,
          { largest: 1, reach: 1.5, extremes, onlyRemoves },
          z,
        );
        promised.add(side);
        if (side === undefined) return;
        const after = momentsOf([
          ...edits.filter((edit) => edit !== null),
          ...values.slice(edits.length),
        ]);
        const lower = guardedBound(after, 'lower', low, z);
        const upper = guardedBound(after, 'upper', high, z);
        expect(lower > 0 ? 1 : upper < 0 ? -1 : 0).toBe(side);
      },
    ),
    { numRuns: 1000 },
  );
  expect(promised.size).toBe(4);
});
