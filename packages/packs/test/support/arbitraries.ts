import * as fc from 'fast-check';
import { policyOf, reportOf } from './reports.ts';

// Tenths and thirds put sums on a threshold, or a rounding error away from it.
const SCALES = [
  [0, 1],
  [0, 0.1, 0.2, 0.3, 0.7, 1],
  [0, 1 / 3, 2 / 3, 0.1 + 0.2, 0.3, 1e-17],
  [0.5, 0.5, 0.5, 0.6],
];

const cellOf = (scale, flaws) =>
  fc.record({
    state: fc.oneof(
      { arbitrary: fc.constant('ok'), weight: 24 },
      { arbitrary: fc.constantFrom('absent', 'errored', 'unscored', 'invalid'), weight: flaws },
    ),
    score: fc.constantFrom(...scale),
    cost: fc.constantFrom(...scale),
  });

/** Pairs as plain objects, with distinct (case, repeat) and the groups of each case. */
export const pairLists = (maxLength = 7) =>
  fc
    .tuple(
      fc.constantFrom(...SCALES),
      fc.constantFrom(0, 0, 3),
      fc.constantFrom(0, 0, 2),
      fc.constantFrom(0, 1, 1),
    )
    .chain(([scale, flaws, lastRepeat, lean]) =>
      fc
        .tuple(
          fc.array(fc.subarray(['a', 'b', 'c']), { minLength: maxLength, maxLength }),
          fc.uniqueArray(
            fc.record({
              id: fc.nat(lastRepeat ? maxLength >> 1 : maxLength - 1),
              repeat: fc.nat(lastRepeat),
              incumbent: cellOf(scale, flaws),
              candidate: cellOf(scale, flaws),
            }),
            { selector: ({ id, repeat }) => `${id} ${repeat}`, maxLength, size: 'max' },
          ),
        )
        .map(([groups, pairs]) =>
          pairs
            // Groups come from the incumbent's rows, so it always has one.
            .map((pair) => ({
              case: `c${pair.id}`,
              repeat: pair.repeat,
              groups: groups[pair.id],
              incumbent: { ...pair.incumbent, state: pair.incumbent.state.replace('absent', 'ok') },
              candidate: {
                ...pair.candidate,
                score: Math.max(pair.candidate.score, lean * pair.incumbent.score),
              },
            })),
        ),
    );

function rowsOf(pairs, arm) {
  return pairs
    .filter((pair) => pair[arm].state !== 'absent')
    .map(({ [arm]: { state, score, cost }, case: id, repeat, groups }) => ({
      case: id,
      repeat,
      groups,
      error: state === 'errored',
      valid: state !== 'invalid',
      metrics: { score: state === 'unscored' ? null : score, cost },
    }));
}

export const toReport = (pairs) => reportOf(rowsOf(pairs, 'incumbent'), rowsOf(pairs, 'candidate'));

const scopes = fc.record(
  {
    groups: fc.subarray(['a', 'b'], { minLength: 1 }),
    each: fc.constantFrom('group', 'repeat'),
    minCases: fc.integer({ min: 1, max: 4 }),
  },
  { requiredKeys: [] },
);

const thresholds = (of) =>
  of === 'ratio'
    ? fc.constantFrom(0, 0.5, 0.9, 1, 1.1, 2)
    : fc.constantFrom(-1, -0.5, -0.2, -0.1, 0, 0, 0.1, 0.3, 0.5, 1);

const conditions = (extra) =>
  fc.constantFrom('candidate', 'delta', 'delta', 'ratio').chain((of) =>
    fc
      .tuple(
        fc.constantFrom('score', 'score', 'score', 'cost', 'error', 'valid'),
        fc.boolean(),
        thresholds(of),
        extra,
      )
      .map(([metric, strict, threshold, rest]) => {
        const higher = metric === 'score' || metric === 'valid';
        const comparison = higher ? (strict ? 'above' : 'atLeast') : strict ? 'below' : 'atMost';
        return { metric, of, [comparison]: threshold, ...rest };
      }),
  );

const ruleOf = (tests) =>
  fc
    .tuple(
      tests,
      fc.oneof(fc.constant({}), scopes),
      fc.constantFrom('HOLD', 'ROLLBACK'),
      fc.constantFrom('hard', 'target', 'regression'),
    )
    .map(([test, scope, onFail, phase]) => ({ ...test, ...scope, onFail, phase }));

const statistics = fc.record({
  statistic: fc.constantFrom('mean', 'mean', 'sum', 'min', 'max', 'p50', 'p75'),
});
const confidences = fc.record(
  { confidence: fc.constantFrom(0.55, 0.7, 0.9), cluster: fc.constant('group') },
  { requiredKeys: ['confidence'] },
);

export const exactRules = ruleOf(
  fc.oneof(
    { arbitrary: conditions(statistics), weight: 6 },
    fc.constant({ pareto: ['score', 'cost'] }),
  ),
);
export const confidenceRules = ruleOf(conditions(confidences));
export const anyRules = fc.oneof(exactRules, confidenceRules);

export const declarations = fc
  .constantFrom({}, { range: [0, 1] }, { range: [0, 1], unscored: 'worst' })
  .map((known) => ({ score: { better: 'higher', ...known }, cost: { better: 'lower', ...known } }));

export const policies = (rules = anyRules, maxLength = 2) =>
  fc
    .tuple(fc.array(rules, { minLength: 1, maxLength }), declarations)
    .map(([list, metrics]) => policyOf(list, metrics));
