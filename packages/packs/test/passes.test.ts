import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesOf } from '../src/decide/moves.ts';
import { caseMarginsOf } from '../src/engine/confidence/case-margins.ts';
import { countMisses } from '../src/engine/misses.ts';
import { BLOCK } from '../src/engine/pass.ts';
import { extremesOf, sampleOf } from '../src/engine/sample.ts';
import { profile } from '../src/engine/scores.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Two columns of quarters, which add exactly. They end near a block's edge, on values that stand out. */
const columns = fc
  .tuple(
    fc.nat(3),
    fc.integer({ min: -5, max: 5 }),
    fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 1, maxLength: 23 }),
    fc.integer({ min: -40, max: 40 }),
  )
  .map(([blocks, more, period, last]) => {
    const length = Math.max(1, blocks * BLOCK + more);
    const column = (step) => Array.from({ length }, (_, at) => period[(at * step) % period.length]);
    return [column(1).with(-1, last), column(3)].map((values) =>
      Float64Array.from(values, (value) => value / 4),
    );
  });

test('each pass finds what a plain loop does', async () => {
  await fc.assert(
    fc.property(columns, fc.constantFrom(1, -1), ([after, before], sign) => {
      const [candidate, incumbent] = [after, before].map(profile);
      const selection = { size: after.length, cases: after.length };
      const sample = sampleOf(candidate, incumbent, selection, { candidate: 0, incumbent: 0 });
      const line = { sign, slope: 1, offset: 0.25, strict: false };
      const deltas = Array.from(after, (value, at) => value - before[at]);
      const margins = deltas.map((delta) => sign * (delta - 0.25));
      const { moments, largest } = caseMarginsOf(sample, line, selection);
      const { up, down, same, histogram } = movesOf(incumbent, candidate);
      const counted = (values, test) => values.filter(test).length;
      // As text, since the sign of a zero is of no account.
      expect(
        String([
          [candidate.min, candidate.max, candidate.sum],
          extremesOf(sample, 1),
          [moments.sum, moments.squares, moments.cubes, largest],
          countMisses(sample, line),
          [up, down, same, sum(histogram.counts)],
        ]),
      ).toBe(
        String([
          [Math.min(...after), Math.max(...after), sum(after)],
          [Math.min(...deltas), Math.max(...deltas)],
          [1, 2, 3].map((power) => sum(margins.map((margin) => margin ** power))),
          Math.max(...margins.map(Math.abs)),
          counted(margins, (margin) => margin < 0),
          [1, -1, 0].map((way) => counted(deltas, (delta) => Math.sign(delta) === way)),
          deltas.length,
        ]),
      );
    }),
  );
});
