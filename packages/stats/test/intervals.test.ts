import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as stats from '../src/index.ts';

const level = fc.double({ min: 0.5, max: 0.999999, noNaN: true });
const proportion = fc
  .integer({ min: 1, max: 200 })
  .chain((n) => fc.tuple(fc.nat(n), fc.constant(n)));
const table = fc
  .record({
    both: fc.nat(60),
    candidateOnly: fc.nat(9),
    baselineOnly: fc.nat(9),
    neither: fc.nat(9),
  })
  .filter((counts) => Object.values(counts).some(Boolean));

function binomialAtLeast(x: number, n: number, p: number) {
  let sum = 0;
  for (let k = 0, ways = 1; k <= n; ways = (ways * (n - k)) / ++k) {
    if (k >= x) sum += ways * p ** k * (1 - p) ** (n - k);
  }
  return sum;
}

describe('quantiles', () => {
  test.each([
    [0.975, 1.959963984540054],
    [0.001, -3.090232306167813],
    [1e-12, -7.034483825301131],
  ])('normal at %d', (p, z) => expect(stats.normalQuantile(p)).toBeCloseTo(z, 13));

  test('t equals its closed forms for 1 and 2 degrees of freedom, far into the tail', async () => {
    await fc.assert(
      fc.property(fc.double({ min: 0.31, max: 30, noNaN: true }), (digits) => {
        const p = 10 ** -digits;
        expect(stats.tQuantile(p, 1) * -Math.tan(Math.PI * p)).toBeCloseTo(1, 12);
        const two = (2 * p - 1) / Math.sqrt(2 * p * (1 - p));
        expect(stats.tQuantile(p, 2) / two).toBeCloseTo(1, 12);
      }),
    );
  });

  test('t tends to the normal', () => {
    expect(stats.tQuantile(1e-12, 499)).toBeCloseTo(-7.216302091323265, 12);
    expect(stats.tQuantile(0.975, 1e15)).toBeCloseTo(1.959963984540054, 12);
  });
});

describe('proportions', () => {
  test('Clopper-Pearson leaves the stated binomial tail on each side', async () => {
    await fc.assert(
      fc.property(proportion, level, ([x, n], level) => {
        const { lower, upper } = stats.clopperPearson(x, n, level);
        const tail = (1 - level) / 2;
        if (x === 0) expect(lower).toBe(0);
        else expect(binomialAtLeast(x, n, lower) / tail).toBeCloseTo(1, 8);
        expect(upper).toBeCloseTo(1 - stats.clopperPearson(n - x, n, level).lower, 14);
      }),
    );
  });

  test("Wilson's ends solve the score equation", async () => {
    await fc.assert(
      fc.property(proportion, level, ([x, n], level) => {
        const { lower, upper } = stats.wilson(x, n, level);
        const z = stats.normalQuantile((1 - level) / 2);
        for (const p of [lower, upper]) {
          expect((x / n - p) ** 2).toBeCloseTo((z * z * p * (1 - p)) / n, 12);
        }
      }),
    );
  });
});

describe.each([stats.newcombe, stats.tango])('%o', (method) => {
  test('holds its estimate, has width, and mirrors when the arms swap', async () => {
    await fc.assert(
      fc.property(table, level, (counts, level) => {
        const { lower, upper, estimate } = method(counts, level);
        expect(lower <= estimate && estimate <= upper && lower < upper).toBe(true);
        const { candidateOnly: baselineOnly, baselineOnly: candidateOnly } = counts;
        const swapped = method({ ...counts, candidateOnly, baselineOnly }, level);
        expect(swapped.lower).toBeCloseTo(-upper, 12);
      }),
    );
  });
});

test("Newcombe's interval matches his paper's first example", () => {
  const counts = { both: 36, candidateOnly: 12, baselineOnly: 2, neither: 0 };
  const { lower, upper } = stats.newcombe(counts, 0.95);
  expect([lower.toFixed(4), upper.toFixed(4)]).toEqual(['0.0569', '0.3404']);
});

test("Tango's interval without discordant pairs is ±z²/(n + z²)", () => {
  const counts = { both: 40, candidateOnly: 0, baselineOnly: 0, neither: 10 };
  const square = stats.normalQuantile(0.975) ** 2;
  expect(stats.tango(counts, 0.95).upper).toBeCloseTo(square / (50 + square), 12);
});

test("the paired t interval matches Student's sleep data, and equal values prove nothing", () => {
  const { lower, upper } = stats.pairedT([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4], 0.95);
  expect([lower.toFixed(5), upper.toFixed(5)]).toEqual(['0.70011', '2.45989']);
  expect(stats.pairedT([0.1, 0.1, 0.1], 0.95).lower).toBe(Number.NEGATIVE_INFINITY);
});

test('the bootstrap equals a naive one on the same Mulberry32 stream', async () => {
  const sample = fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 2, maxLength: 9 });
  await fc.assert(
    fc.property(sample, fc.nat(2 ** 32 - 1), (values, seed) => {
      const wrap = (value: bigint) => BigInt.asUintN(32, value);
      let state = BigInt(seed);
      const draw = () => {
        state = wrap(state + 0x6d2b79f5n);
        const u = wrap((state ^ (state >> 15n)) * (state | 1n));
        const v = u ^ wrap(u + (u ^ (u >> 7n)) * (u | 61n));
        return values[Number(v ^ (v >> 14n)) % values.length]!;
      };
      const mean = (list: number[]) => list.reduce((a, b) => a + b, 0) / list.length;
      const means = Array.from({ length: 100 }, () => mean(values.map(draw))).sort((a, b) => a - b);
      const estimate = mean(values);
      expect(stats.bootstrap(values, { level: 0.9, seed, resamples: 100 })).toEqual({
        lower: Math.min(means[4]!, estimate),
        upper: Math.max(means[95]!, estimate),
        estimate,
      });
    }),
  );
});

test('the sample size is the first that detects the effect', async () => {
  expect(stats.sampleSize(0.5, { deviation: 1, level: 0.95 })).toBe(34);
  await fc.assert(
    fc.property(fc.double({ min: 0.001, max: 0.5, noNaN: true }), level, (effect, level) => {
      const design = { deviation: 1, level };
      const n = stats.sampleSize(effect, design);
      expect(stats.detectableEffect(n, design)).toBeLessThanOrEqual(effect);
      expect(stats.detectableEffect(n - 1, design)).toBeGreaterThan(effect);
    }),
  );
});

const empty = { both: 0, candidateOnly: 0, baselineOnly: 0, neither: 0 };
test.each<[() => unknown, string]>([
  [() => stats.wilson(5, 4, 0.95), 'events: expected an integer from 0 to 4, got 5'],
  [() => stats.wilson(1, 4, 95), 'level: expected a number above 0 and below 1, got 95'],
  [() => stats.clopperPearson(0, 0, 0.95), 'n: expected an integer of at least 1, got 0'],
  [() => stats.tango(empty, 0.95), 'the number of pairs: expected'],
  [() => stats.newcombe({ ...empty, both: 1.5 }, 0.95), 'both: expected'],
  [() => stats.pairedT([1, Number.NaN], 0.95), 'differences[1]: expected a finite number, got NaN'],
  [() => stats.bootstrap([1], { level: 0.95, seed: 1 }), 'expected at least 2 values, got 1'],
  [() => stats.bootstrap([0, 1], { level: 0.95, seed: 1, resamples: 199 }), '5 in each tail'],
  [() => stats.bootstrap([0, 1], { level: 0.95, seed: -1 }), 'seed: expected'],
  [() => stats.normalQuantile(1), 'p: expected'],
  [() => stats.tQuantile(0.9, 0), 'df: expected'],
  [() => stats.sampleSize(0, { deviation: 1, level: 0.95 }), 'effect: expected'],
  [() => stats.sampleSize(1e-12, { deviation: 1, level: 0.95 }), 'effect: expected'],
])('refuses bad argument %#', (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
