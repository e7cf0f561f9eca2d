import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from '../src/index.ts';

function reference(value) {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(reference)}]`;
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${reference(value[key])}`)}}`;
}

test('it agrees with a naive reference, and reads back as itself', async () => {
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      const text = canonicalJson(value);
      expect(text).toBe(reference(value));
      expect(canonicalJson(JSON.parse(text))).toBe(text);
    }),
  );
});

test('a long list is spelled as a short one is', () => {
  const value = Array.from({ length: 1000 }, (_, at) => ({ b: [at, 'é'], a: null }));
  expect(canonicalJson(value)).toBe(reference(value));
});

test('neither key order nor earlier objects change the text', async () => {
  const keys = fc.shuffledSubarray(['a', 'b', 'c', '9', '10', '__proto__']);
  await fc.assert(
    fc.property(keys, (order) => {
      const value = Object.fromEntries(order.map((key) => [key, key]));
      expect(canonicalJson(value)).toBe(reference(value));
    }),
  );
});

test.each([
  [{ '\uffff': 1, '😀': 2, 9: 3, 10: 4 }, '{"10":4,"9":3,"😀":2,"\uffff":1}'],
  [[-0, 1e21, 1e-7, 0.1 + 0.2], '[0,1e+21,1e-7,0.30000000000000004]'],
  ['"\\\n\x01\x7f/é', '"\\"\\\\\\n\\u0001\x7f/é"'],
  [{ a: undefined, b: [], c: { d: undefined } }, '{"b":[],"c":{}}'],
  [Object.assign(Object.create(null), { a: 1 }), '{"a":1}'],
])('%j has one spelling', (value, text) => {
  expect(canonicalJson(value)).toBe(text);
});

const cyclic = {};
cyclic.self = cyclic;

test.each([
  ['NaN', NaN],
  ['infinity', { a: Infinity }],
  ['undefined', undefined],
  ['a hole', new Array(1)],
  ['a bigint', 1n],
  ['a function', { f() {} }],
  ['a map', new Map()],
  ['a date', new Date(0)],
  ['a lone surrogate', '\ud800'],
  ['a lone surrogate in a key', { '\udc00': 1 }],
  ['a cycle', cyclic],
  ['deep nesting', JSON.parse('['.repeat(1001) + ']'.repeat(1001))],
])('%s is refused', (_, value) => {
  expect(() => canonicalJson(value)).toThrow(expect.objectContaining({ code: 'not-json' }));
});
