import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dominates, rankPromoted } from '../src/index.ts';

const criteria = [
  { better: 'higher', value: (item) => item.quality },
  { better: 'lower', value: (item) => item.cost },
];
const small = fc.integer({ min: 0, max: 3 });
const items = fc.array(
  fc.record({
    outcome: fc.constantFrom('PROMOTE', 'PROMOTE', 'HOLD', 'ROLLBACK'),
    quality: small,
    cost: small,
  }),
);
const beats = (a, b) =>
  a.quality >= b.quality && a.cost <= b.cost && (a.quality > b.quality || a.cost < b.cost);

test('law 4: ranking orders the promoted alone, and marks those that nothing dominates', async () => {
  await fc.assert(
    fc.property(items, (all) => {
      const promoted = all.filter((item) => item.outcome === 'PROMOTE');
      const expected = promoted
        .toSorted((a, b) => b.quality - a.quality || a.cost - b.cost)
        .map((item) => ({ item, pareto: !promoted.some((other) => beats(other, item)) }));
      expect(rankPromoted(all, criteria)).toEqual(expected);
      for (const a of all) for (const b of all) expect(dominates(a, b, criteria)).toBe(beats(a, b));
    }),
  );
});

test('a missing value ranks last in either direction', () => {
  const all = [undefined, Number.NaN, 9].map((cost) => ({ outcome: 'PROMOTE', quality: 1, cost }));
  expect(rankPromoted(all, criteria).map(({ item, pareto }) => [item.cost, pareto])).toEqual([
    [9, true],
    [undefined, false],
    [Number.NaN, false],
  ]);
});
