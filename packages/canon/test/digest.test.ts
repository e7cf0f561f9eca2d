import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { byteDigest, isDigest, semanticDigest } from '../src/index.ts';

test('a byte digest is the SHA-256 of the bytes, or of text as UTF-8', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.string({ unit: 'binary' })), (content) => {
      const expected = createHash('sha256').update(content).digest('hex');
      expect(byteDigest(content)).toBe(`sha256:${expected}`);
    }),
  );
});

test("a semantic digest covers the canonical form, or a format's own", () => {
  expect(semanticDigest({ b: 1.0, a: 2 })).toBe(byteDigest('{"a":2,"b":1}'));
  expect(semanticDigest('x', (text) => text.toUpperCase())).toBe(byteDigest('X'));
});

test('only the exact spelling is a digest', () => {
  const digest = byteDigest('');
  expect(isDigest(digest)).toBe(true);
  const near = [
    digest.toUpperCase(),
    digest.slice(0, -1),
    digest.slice(7),
    `${digest}\n`,
    [digest],
  ];
  expect(near.filter(isDigest)).toEqual([]);
});
