import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { greatest } from '../src/engine/greatest.ts';
import { judge } from './support/reports.ts';

/** Long enough to be sampled, with runs and periods that mislead a sample. */
const columns = fc
  .tuple(
    fc.array(fc.constantFrom(0, 1, -2, 0.5, 7, Number.NaN), { minLength: 1, maxLength: 17 }),
    fc.nat(6000),
    fc.constantFrom(0, 1e-3, -1e-3),
  )
  .map(([period, size, drift]) =>
    Float64Array.from({ length: size }, (_, at) => period[at % period.length] + drift * at),
  );

test('the greatest are those of a full stable sort', async () => {
  await fc.assert(
    fc.property(
      columns,
      fc.constantFrom(1, -1),
      fc.constantFrom(1, 10, 700, 4000),
      (candidate, sign, count) => {
        const expected = [...candidate.keys()]
          .filter((at) => !Number.isNaN(candidate[at]))
          .sort((a, b) => sign * (candidate[b] - candidate[a]))
          .slice(0, count);
        const incumbent = new Float64Array(candidate.length);
        expect(greatest({ candidate, incumbent, sign, slope: 1 }, count).join()).toBe(
          expected.join(),
        );
      },
    ),
  );
});

test('fragility of a large suite is the count that sorting its gains gives', () => {
  const gains = Array.from({ length: 5000 }, (_, at) => ((at * 7919) % 201) - 90);
  const left = gains.toSorted((a, b) => a - b);
  while (left.reduce((sum, gain) => sum + gain) >= 0) left.pop();
  const fewest = gains.length - left.length;
  expect(
    judge(
      { atLeast: 0 },
      gains.map(() => 0),
      gains,
    ).fragility,
  ).toEqual({ pairs: fewest, exact: true });
});
