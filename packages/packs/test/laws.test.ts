import { severity } from '@gate/algebra';
import { losePairs, unschedulePairs } from '@gate/evidence/model';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide, definePolicy, enumerateDrops } from '../src/index.ts';
import {
  anyRules,
  confidenceRules,
  declarations,
  exactRules,
  pairLists,
  policies,
  toReport,
} from './support/arbitraries.ts';
import { naiveStatus } from './support/naive.ts';
import { policyOf } from './support/reports.ts';

const runs = (count) => ({ numRuns: count * Number(process.env.EFFORT ?? 1) });
const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });

test('law 6: every rule is met or missed as in exact arithmetic', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(exactRules, declarations, pairLists(), (rule, metrics, pairs) => {
      const { checks } = decide(policyOf([rule], metrics), toReport(pairs));
      const { status, assumed } = checks.find((check) => check.name === 'r0');
      const expected = naiveStatus(rule, pairs, metrics);
      expect(assumed ? 'assumed' : status).toBe(expected);
      seen.add(expected);
    }),
    runs(1500),
  );
  expect(seen.size).toBe(4);
});

test('law 6: the same inputs give the same bytes, and row order changes no status', async () => {
  const reordered = pairLists().chain((pairs) => fc.tuple(fc.constant(pairs), shuffled(pairs)));
  await fc.assert(
    fc.property(policies(), reordered, (policy, [pairs, other]) => {
      const decision = decide(policy, toReport(pairs));
      expect(JSON.stringify(decide(structuredClone(policy), toReport(pairs)))).toBe(
        JSON.stringify(decision),
      );
      const { outcome, checks, drops } = decide(policy, toReport(other));
      expect({ outcome, drops }).toEqual({ outcome: decision.outcome, drops: decision.drops });
      expect(checks.map((check) => check.status)).toEqual(
        decision.checks.map((check) => check.status),
      );
    }),
    runs(200),
  );
});

test('laws 2 to 4: another rule never helps, and order, phases and observations never matter', async () => {
  await fc.assert(
    fc.property(anyRules, anyRules, declarations, pairLists(), (first, second, metrics, pairs) => {
      const report = toReport(pairs);
      const alone = decide(policyOf([first], metrics), report).outcome;
      const both = policyOf([first, second], metrics);
      const { outcome } = decide(both, report);
      expect(severity(outcome)).toBeGreaterThanOrEqual(severity(alone));
      const swapped = [
        { ...second, phase: first.phase },
        { ...first, phase: second.phase },
      ];
      expect(decide(policyOf(swapped, metrics), report).outcome).toBe(outcome);
      const observing = definePolicy({
        apiVersion: 'gate.policy/v1',
        name: 'x',
        extends: both,
        observe: ['cost'],
      });
      expect(decide(observing, report).outcome).toBe(outcome);
    }),
    runs(200),
  );
});

test('law 5: losing any pairs never promotes, and never makes a rollback of a milder outcome', async () => {
  await fc.assert(
    fc.property(
      policies(exactRules),
      pairLists(),
      fc.array(fc.nat(), { minLength: 1 }),
      (policy, pairs, picks) => {
        fc.pre(pairs.length > 0);
        const report = toReport(pairs);
        const whole = decide(policy, report);
        const { outcome } = decide(
          policy,
          losePairs(
            report,
            picks.map((pick) => pick % pairs.length),
          ),
        );
        expect(whole.drops.rescued).toBe(0);
        expect(whole.outcome === 'ROLLBACK' ? ['HOLD', 'ROLLBACK'] : ['HOLD']).toContain(outcome);
      },
    ),
    runs(300),
  );
});

function subsets(list, size) {
  if (size === 0) return [[]];
  return list.flatMap((first, at) =>
    subsets(list.slice(at + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

test.each([
  ['exact rules', exactRules, 6, 2, 200],
  ['confidence rules', confidenceRules, 6, 2, 200],
  ['larger suites', anyRules, 40, 1, 60],
])(
  'drops equal decisions on physically reduced rows: %s',
  async (_, rules, size, deepest, count) => {
    let pivotal = 0;
    await fc.assert(
      fc.property(
        policies(rules),
        pairLists(size),
        fc.integer({ min: 1, max: deepest }),
        (policy, pairs, depth) => {
          const report = toReport(pairs);
          const whole = decide(policy, report);
          const expected = subsets([...pairs.keys()], depth).map((set) => {
            const reduced = decide(
              policy,
              toReport(pairs.filter((_, index) => !set.includes(index))),
            );
            const differs = (check, at) =>
              check.status !== whole.checks[at].status ||
              check.outcome !== whole.checks[at].outcome;
            return {
              pairs: set.map((index) => ({ case: pairs[index].case, repeat: pairs[index].repeat })),
              lost: decide(policy, losePairs(report, set)).outcome,
              unscheduled: reduced.outcome,
              flips: reduced.checks.filter(differs).map((check) => check.name),
            };
          });
          const drops = enumerateDrops(policy, report, { depth });
          const changed = expected.filter((row) => row.unscheduled !== whole.outcome).length;
          expect([...drops.rows()]).toEqual(expected);
          expect(drops.count()).toMatchObject({
            enumerated: expected.length,
            rescued: 0,
            pivotal: changed,
          });
          pivotal += changed;
        },
      ),
      runs(count),
    );
    expect(pivotal).toBeGreaterThan(0);
  },
);

test('fragility is the smallest set that ends a PROMOTE, or an upper bound where it says so', async () => {
  let beyondOne = 0;
  await fc.assert(
    fc.property(policies(anyRules, 1), pairLists(6), (policy, pairs) => {
      const report = toReport(pairs);
      const { outcome, fragility } = decide(policy, report);
      expect(fragility !== undefined).toBe(outcome === 'PROMOTE');
      if (!fragility) return;
      const ends = (set) =>
        enumerateDrops(policy, unschedulePairs(report, set)).outcome !== 'PROMOTE';
      const fewest =
        1 + [...pairs.keys()].findIndex((less) => subsets([...pairs.keys()], less + 1).some(ends));
      if (fragility.exact) expect(fragility.pairs).toBe(fewest);
      else expect(fragility.pairs).toBeGreaterThanOrEqual(fewest);
      if (fewest > 1) beyondOne++;
    }),
    runs(500),
  );
  expect(beyondOne).toBeGreaterThan(20);
});
