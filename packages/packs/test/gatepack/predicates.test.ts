import { expect, test } from 'vitest';
import { judgePredicate } from '../../src/gatepack/judge/predicate.ts';

const STATUS = new Map([
  [true, 'pass'],
  [false, 'fail'],
  [undefined, 'insufficient'],
]);

const judge = (predicate, metrics = {}) =>
  judgePredicate({ gate: { predicate } }, metrics, []).status;
const at = (pointer, source = 'input') => ({ source, pointer: `/metrics/${pointer}` });

const VALUES = [undefined, null, true, 0, 1, '1', 'a', [], {}, [1], [1, 2], [1, 3], { 0: 1 }];
const ORDERS = {
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
};

function naive(left, op, right) {
  if (op === 'exists') return left !== undefined;
  if (left === undefined || right === undefined) return undefined;
  if (left === null && right !== null) return undefined;
  if (op === 'eq') return JSON.stringify(left) === JSON.stringify(right);
  if (op === 'ne') return JSON.stringify(left) !== JSON.stringify(right);
  const types = `${typeof left} ${typeof right}`;
  return ['number number', 'string string'].includes(types) ? ORDERS[op](left, right) : undefined;
}

test.each(['exists', 'eq', 'ne', ...Object.keys(ORDERS)])(
  '%s agrees with a naive reading',
  (op) => {
    const pairs = VALUES.flatMap((left) => VALUES.map((right) => [left, right]));
    const wrong = pairs.filter(
      ([left, right]) =>
        judge({ op, left: at('left'), right }, { left }) !== STATUS.get(naive(left, op, right)),
    );
    expect(wrong).toEqual([]);
  },
);

test("all, any and not follow Kleene's logic", () => {
  const leaves = [0, undefined, 1].map((right) => ({ op: 'eq', left: at('one'), right }));
  const rankOf = (predicate) =>
    ['fail', 'insufficient', 'pass'].indexOf(judge(predicate, { one: 1 }));
  for (const [a, first] of leaves.entries()) {
    expect(rankOf({ not: first })).toBe(2 - a);
    for (const [b, second] of leaves.entries()) {
      expect(rankOf({ all: [first, second] })).toBe(Math.min(a, b));
      expect(rankOf({ any: [first, second] })).toBe(Math.max(a, b));
    }
  }
});

test.each([
  [at('list/0'), 'pass'],
  [at('a~1b~01'), 'pass'],
  [at('map/length'), 'pass'],
  [at('list/length'), 'fail'],
  [at('map/constructor'), 'fail'],
  [at('list', 'decision'), 'fail'],
])('that %j exists is a %s', (left, status) => {
  const metrics = { list: [1], map: { length: 1 }, 'a/b~1': 1 };
  expect(judge({ op: 'exists', left }, metrics)).toBe(status);
});
