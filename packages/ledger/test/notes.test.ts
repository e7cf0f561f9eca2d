import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendNotes, parseNote, sealNotes } from '../src/index.ts';
import { open } from './helpers.ts';

test('a note cannot choose its type, nor join or seal the series of a program', () => {
  const { ledger } = open();
  ledger.append([{ type: 'review', series: 'review-1', data: 1 }]);
  appendNotes(ledger, [{ type: 'review', series: 'review-1' }]);
  expect(ledger.last()).toMatchObject({ type: 'note', series: null, tags: [] });
  for (const series of ['review-1', 'gate/sweep/next']) {
    expect(() => appendNotes(ledger, [1], series)).toThrow('not for notes');
    expect(() => sealNotes(ledger, series, 1)).toThrow('not for notes');
  }
  expect(() => sealNotes(ledger, 'typo', 1)).toThrow('no series');
});

test('any JSON that loses nothing is a note', async () => {
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      const text = JSON.stringify(value, null, 1);
      expect(parseNote(text)).toEqual(JSON.parse(text));
    }),
  );
  expect(parseNote('{"id" : "12345678901234567890:", "x": 1.50}').x).toBe(1.5);
});

test.each([
  ['{"id": 12345678901234567890}', 'rounded'],
  ['[{"a": 1, "a": 2}]', 'repeats a key'],
  ['1e999', 'Infinity'],
  ['{a: 1}', 'not JSON'],
])('%s is refused', (text, message) => {
  expect(() => parseNote(text, { line: 7 })).toThrow(new RegExp(`^line 7: .*${message}`));
});
