import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide, enumerateDrops } from '../src/index.ts';
import { naiveMargins } from './support/naive-bounds.ts';
import { policyOf, reportOf, scored, times } from './support/reports.ts';

const pick = fc.constantFrom;
const SCALES = [[0, 1], [1], [0.5], [1, 2, 3], [0.25, 0.5, 1], [-1, 0], [-2], [0, 0.5, 4]];

const suites = fc.tuple(pick(...SCALES), pick(1, 1, 3)).chain(([scale, mostRepeats]) => {
  const scores = fc.record({ candidate: pick(...scale), incumbent: pick(...scale) });
  const cases = fc.record({
    groups: pick([], ['a'], ['b'], ['c'], ['d'], ['e'], ['e', 'b']),
    repeats: fc.array(scores, { minLength: 1, maxLength: mostRepeats }),
  });
  return fc
    .array(cases, { minLength: 1, maxLength: 24, size: 'max' })
    .map((list) =>
      list.flatMap(({ groups, repeats }, at) =>
        repeats.map((pair, repeat) => ({ case: `c${at}`, repeat, groups, ...pair })),
      ),
    );
});

const rules = fc
  .tuple(
    pick('candidate', 'delta', 'ratio'),
    pick('atLeast', 'above', 'atMost', 'below'),
    pick(0, 0.3, 0.9, 1.2, 2),
    pick(0.6, 0.75, 0.95),
    pick(undefined, 'group'),
  )
  .map(([of, comparison, threshold, confidence, cluster]) => ({
    of,
    [comparison]: threshold,
    confidence,
    cluster,
  }));

function toReport(pairs) {
  const arm = (name) =>
    pairs.map(({ case: id, repeat, groups, [name]: score }) => ({
      case: id,
      repeat,
      groups,
      score,
    }));
  return reportOf(arm('incumbent'), arm('candidate'));
}

const checkOf = (rule, pairs, range) =>
  decide(policyOf([rule], { score: { range } }), toReport(pairs)).checks[1];

test('a rule with confidence has the bounds and the status of a naive reading', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(rules, suites, pick(undefined, undefined, [-2, 4]), (rule, pairs, range) => {
      fc.pre(rule.of !== 'ratio' || pairs.every(({ incumbent }) => incumbent >= 0));
      const { lower, upper, overPairs, bounds } = naiveMargins(rule, pairs, range);
      // At a tie, doubles that are added in another order may fall on either side.
      fc.pre([lower, upper, overPairs].every((margin) => Math.abs(margin) > 1e-6));
      const check = checkOf(rule, pairs, range);
      expect(check.status).toBe(
        lower > 0 && overPairs > 0 ? 'pass' : upper < 0 ? 'fail' : 'inconclusive',
      );
      seen.add(check.status);
      if (!bounds.every(Number.isFinite)) return;
      expect(check.bounds.lower).toBeCloseTo(bounds[0], 3);
      expect(check.bounds.upper).toBeCloseTo(bounds[1], 3);
    }),
    { numRuns: 400 },
  );
  expect(seen.size).toBe(3);
});

test('a drop is judged as the reduced rows are, even with the threshold at their bound', async () => {
  const withDrop = suites.filter((pairs) => pairs.length > 1);
  const ranges = pick(undefined, [-2, 4]);
  await fc.assert(
    fc.property(rules, withDrop, ranges, fc.nat(), (drawn, pairs, range, place) => {
      fc.pre(drawn.of !== 'ratio');
      const key = ['atLeast', 'above', 'atMost', 'below'].find((name) => name in drawn);
      const side = key === 'atLeast' || key === 'above' ? 0 : 1;
      const dropped = place % pairs.length;
      const rest = pairs.toSpliced(dropped, 1);
      // Without a range the bound moves with the threshold, so the two are brought together.
      const near = (at) => naiveMargins({ ...drawn, [key]: at }, rest, range).bounds[side];
      const edge = times(5, 0).reduce(near, 0);
      for (const threshold of [edge - 1e-3, edge + 1e-3]) {
        const policy = policyOf([{ ...drawn, [key]: threshold }], { score: { range } });
        const rows = [...enumerateDrops(policy, toReport(pairs)).rows()];
        expect(rows[dropped].unscheduled).toBe(enumerateDrops(policy, toReport(rest)).outcome);
      }
    }),
    { numRuns: 160 },
  );
});

test('a gain over cases does not pass while it is a loss over pairs', () => {
  const won = times(40, 0).map((_, at) => ({
    case: `c${at}`,
    repeat: 0,
    incumbent: 0,
    candidate: 1,
  }));
  const lost = (count) =>
    times(count, 0).map((_, repeat) => ({ case: 'long', repeat, incumbent: 1, candidate: 0 }));
  const status = (count) =>
    checkOf({ above: 0, confidence: 0.95 }, [...won, ...lost(count)]).status;
  expect([39, 40].map(status)).toEqual(['pass', 'inconclusive']);
});

test('a fragility that is only a bound stays the one that ledgers hold', () => {
  const scores = [...'332422323233234332223323324213'].map((quarters) => quarters / 4);
  const policy = policyOf([
    { of: 'candidate', above: 0, confidence: 0.95 },
    { of: 'candidate', atLeast: 0.3, confidence: 0.99 },
  ]);
  const { fragility } = decide(policy, scored(scores, scores), { family: 4 });
  expect(fragility).toEqual({ pairs: 15, exact: false });
});
