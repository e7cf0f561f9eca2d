import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from '../src/index.ts';
import { Proofs } from '../src/probe/proof/prove.ts';
import { castOf } from '../src/probe/stage/policy-cast.ts';
import { policyOf, reportOf } from './support/reports.ts';

const pick = fc.constantFrom;
const rule = fc
  .record({
    metric: pick('score', 'score', 'score', 'score', 'error', 'valid'),
    of: pick('candidate', 'candidate', 'delta', 'ratio'),
    statistic: pick('mean', 'mean', 'mean', 'sum', 'min', 'max', 'p50', 'p90'),
    up: fc.boolean(),
    strict: fc.boolean(),
    threshold: pick(-1, -0.5, 0, 0, 0.5, 0.5, 1, 2),
    confidence: pick(undefined, undefined, undefined, 0.6, 0.8),
    groups: pick(undefined, undefined, ['a'], ['a', 'b']),
    each: pick(undefined, undefined, 'group', 'repeat'),
  })
  .map(({ up, strict, threshold, confidence, ...rest }) => {
    const isUp = rest.metric === 'score' ? up : rest.metric === 'valid';
    const comparison = [
      ['atMost', 'below'],
      ['atLeast', 'above'],
    ][+isUp][+strict];
    return {
      ...rest,
      [comparison]: rest.of === 'ratio' ? Math.abs(threshold) : threshold,
      confidence: rest.statistic === 'mean' ? confidence : undefined,
    };
  });
const cell = fc.oneof(
  { weight: 12, arbitrary: pick(0, 0.25, 0.5, 1).map((score) => ({ score })) },
  pick({ score: null }, { score: 1, error: true }, { score: 1, valid: false }),
);
const cases = fc.array(
  fc.tuple(
    pick([], ['a'], ['a'], ['b'], ['a', 'b']),
    fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 2 }),
  ),
  { minLength: 1, maxLength: 4 },
);
const rowsOf = (list, arm) =>
  list.flatMap(([groups, repeats], at) =>
    repeats.map((cells, repeat) => ({ case: `c${at}`, repeat, groups, ...cells[arm] })),
  );

test('no evidence refutes a proof that a rule is vacuous, shadowed or contradicted', async () => {
  const metric = pick({}, { range: [0, 1] }, { range: [0, 1], unscored: 'worst' });
  const reports = (await fc.sample(cases, { numRuns: 200 }))
    .map((list) => reportOf(rowsOf(list, 0), rowsOf(list, 1)))
    .filter((report) => report.candidate.metrics.has('score'));
  const seen = { vacuous: 0, shadowed: 0, conflicts: 0 };
  await fc.assert(
    fc.property(
      fc.array(rule, { minLength: 12, maxLength: 12 }),
      metric,
      fc.nat(180),
      (written, score, from) => {
        const policy = policyOf(written, { score });
        const { rules } = castOf(policy);
        const proofs = new Proofs(rules);
        const conflicts = proofs.conflicts();
        const claims = rules.map((one) => [one.name, proofs.isVacuous(one), proofs.shadowsOf(one)]);
        for (const report of reports.slice(from, from + 10)) {
          const status = Object.fromEntries(
            decide(policy, report).checks.map((check) => [check.name, check.status]),
          );
          const allPass = (names) => names.every((name) => status[name] === 'pass');
          for (const conflict of conflicts)
            expect(allPass(conflict.rules), conflict.reason).toBe(false);
          seen.conflicts += conflicts.length;
          for (const [name, isVacuous, shadows] of claims) {
            if (isVacuous) {
              seen.vacuous++;
              expect(status[name], name).not.toBe('fail');
            } else if (shadows && ['fail', 'inconclusive'].includes(status[name])) {
              seen.shadowed++;
              expect(allPass(shadows), `${name} ${shadows}`).toBe(false);
            }
          }
        }
      },
    ),
    { numRuns: 40 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
