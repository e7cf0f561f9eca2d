import { expect, test } from 'vitest';
import { consequencesOf, normalised } from '../src/probe/proof/bound.ts';
import { implies } from '../src/probe/proof/implies.ts';

const BASE = {
  ...{ quantity: 'score', of: 'candidate', statistic: 'mean' },
  ...{ comparison: 'atLeast', threshold: 0.5, range: [0, 1], scope: {} },
};
const sure = (level, method = 'mean') => ({ interval: { method, level } });
const scope = (groups, each?, except?) => ({ scope: { groups, each, except } });
const stat = (statistic, more = {}) => ({ statistic, ...more });
const [CAP, RATIO, STRICT] = [{ comparison: 'atMost' }, { of: 'ratio' }, { comparison: 'above' }];

function follows(given, wanted) {
  const goal = normalised({ ...BASE, ...wanted });
  return consequencesOf({ ...BASE, ...given }).some((fact) => implies(fact, goal));
}

// A false proof would tell a team that a rule which they need is shadowed.
test.each([
  [STRICT, {}],
  [{ threshold: 0.6 }, STRICT],
  [sure(0.9), {}],
  [sure(0.95), sure(0.9)],
  [{ standIn: 'worst' }, {}],
  [stat('min'), {}],
  [stat('p10'), stat('p50')],
  [stat('max', CAP), stat('p50', CAP)],
  [scope(undefined, 'repeat'), {}],
  [scope(['a', 'b'], 'group'), scope(['a'])],
  [scope(undefined, 'group'), scope(undefined, 'group', ['a'])],
  [stat('min'), stat('min', scope(['a']))],
  [stat('sum', CAP), stat('sum', { ...CAP, ...scope(['a']) })],
  [{ of: 'delta' }, {}],
  [stat('min', { quantity: 'valid' }), stat('max', { quantity: 'error', ...CAP, threshold: 0 })],
])('%j implies %j, and not the other way round', (given, wanted) => {
  expect([follows(given, wanted), follows(wanted, given)]).toEqual([true, false]);
});

test.each([
  [{}, { quantity: 'cost' }],
  [{}, stat('p50')],
  [stat('min'), stat('sum')],
  [stat('sum'), stat('max')],
  [sure(0.9), sure(0.9, 'other')],
  [
    { ...RATIO, threshold: 0.6 },
    { ...RATIO, ...STRICT },
  ],
  [stat('min', RATIO), RATIO],
  [stat('min', RATIO), stat('min', { ...RATIO, ...scope(['a']) })],
  [{}, scope(['a'])],
  [scope(['a', 'b']), scope(['a'])],
  [scope(['a', 'b'], 'group'), scope(['a', 'c'], 'group')],
  [scope(undefined, 'group', ['a', 'b']), scope(undefined, 'group', ['a'])],
  [stat('p50', scope(undefined, 'repeat')), stat('p50')],
  [{ ...sure(0.9), ...scope(undefined, 'repeat') }, sure(0.9)],
  [stat('sum'), stat('sum', scope(['a']))],
  [stat('sum', { ...CAP, range: [-1, 1] }), stat('sum', { ...CAP, ...scope(['a']) })],
  [{ threshold: 0.9 }, stat('min', { threshold: 0.9 })],
  [{ quantity: 'valid' }, stat('max', { quantity: 'error', ...CAP, threshold: 0 })],
  [stat('min', { quantity: 'valid', threshold: 0 }), stat('max', { quantity: 'error', ...CAP })],
])('%j does not imply %j', (given, wanted) => {
  expect(follows(given, wanted)).toBe(false);
});
