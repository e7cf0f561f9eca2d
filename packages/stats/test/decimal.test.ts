import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decimal } from '../src/index.ts';

/** The value times 10^400, from its printed digits. */
function scaled(value) {
  const [digits, exponent] = value.toExponential().split('e');
  const places = digits.split('.')[1]?.length ?? 0;
  return BigInt(digits.replace('.', '')) * 10n ** BigInt(400 + Number(exponent) - places);
}

const values = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.integer({ min: -999, max: 999 }).map((n) => n / 100),
  fc.maxSafeInteger().map((n) => (n % 1e15) / 1e6),
);

test('4.2 to 4.1 is exactly 0.1', () => {
  expect(Decimal.of(4.2).minus(Decimal.of(4.1)).minus(Decimal.of(0.1)).sign()).toBe(0);
});

test('a double reads back as itself', async () => {
  await fc.assert(fc.property(values, (value) => Decimal.of(value).toNumber() === value));
});

test('sums and products equal arithmetic on the printed digits', async () => {
  await fc.assert(
    fc.property(fc.array(values), values, (list, factor) => {
      const total = list.reduce((sum, value) => sum + scaled(value), 0n);
      expect(Decimal.sum(list).toNumber()).toBe(Number(`${total}e-400`));
      const product = Decimal.sum(list).times(Decimal.of(factor));
      expect(product.toNumber()).toBe(Number(`${total * scaled(factor)}e-800`));
    }),
    { numRuns: 300 },
  );
});

test('a long sum stays exact past 2^53 millionths', () => {
  const total = Decimal.sum(new Float64Array(1000).fill(999_999_999.999_999));
  expect(total.minus(Decimal.of(999_999_999_999.999)).sign()).toBe(0);
});

test.each([Number.NaN, Number.POSITIVE_INFINITY])('%d is refused', (value) => {
  expect(() => Decimal.sum([value])).toThrow(RangeError);
});
