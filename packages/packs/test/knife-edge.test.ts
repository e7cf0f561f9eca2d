import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './support/reports.ts';

const pick = fc.constantFrom;

/** Whole numbers of one decimal unit, so that the reference needs no rounding. */
const units = fc
  .tuple(pick(0, 0, 1e3, 1e12), pick(1, -1), fc.integer({ min: -30, max: 30 }))
  .map(([base, sign, near]) => sign * base + near);
const suites = fc.oneof(
  fc.array(fc.tuple(units, units), { minLength: 1, maxLength: 4 }),
  // A delta as large as its two scores together.
  fc.tuple(units, pick(0, 1)).map(([unit, more]) => [[-unit, unit + more]]),
);

const sum = (values) => values.reduce((a, b) => a + b);
const STATISTICS = {
  sum,
  min: (values) => Math.min(...values),
  max: (values) => Math.max(...values),
};
const HOLDS = {
  atLeast: (value, bar) => value >= bar,
  above: (value, bar) => value > bar,
  atMost: (value, bar) => value <= bar,
  below: (value, bar) => value < bar,
};

/** Near the least double, few decimals are the shortest spelling of one. */
function unitsIn(value, exponent) {
  const [digits, power] = value.toExponential().split('e');
  return Number(`${digits}e${power - exponent}`);
}

test('a threshold on or beside the exact statistic is met or missed as in whole numbers', async () => {
  await fc.assert(
    fc.property(
      suites,
      pick(-1, -3, -7, -310, -322),
      pick(...Object.keys(STATISTICS)),
      pick(...Object.keys(HOLDS)),
      fc.record({ nudge: pick(0, 0, 0, 1, -1), without: pick(0, 1) }),
      (pairs, exponent, statistic, comparison, { nudge, without }) => {
        const decimal = (count) => Number(`${count}e${exponent}`);
        const deltas = pairs.map(([before, after]) => after - before);
        // The edge is that of the whole suite, or of the suite less its first pair.
        const bar = STATISTICS[statistic](deltas.slice(pairs.length > 1 ? without : 0)) + nudge;
        fc.pre(
          [...pairs.flat(), bar].every((count) => unitsIn(decimal(count), exponent) === count),
        );
        const passes = (list) =>
          list.length > 0 && HOLDS[comparison](STATISTICS[statistic](list), bar);
        const [incumbent, candidate] = [0, 1].map((arm) => pairs.map((pair) => decimal(pair[arm])));
        const { outcome, drops } = judge(
          { statistic, [comparison]: decimal(bar) },
          incumbent,
          candidate,
        );
        expect({ promoted: outcome === 'PROMOTE', pivotal: drops.pivotal }).toEqual({
          promoted: passes(deltas),
          pivotal: deltas.filter((_, at) => passes(deltas.toSpliced(at, 1)) !== passes(deltas))
            .length,
        });
      },
    ),
    { numRuns: 2500 },
  );
});
