import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { merkleRoot, verifyGrowthProof, verifyRecordProof } from '../src/proof/index.ts';
import { coded, notes, open, sha256 } from './helpers.ts';

const SIZE = 70;
const OTHER = `sha256:${'ab'.repeat(32)}`;
const digest = (bytes) => `sha256:${Buffer.from(bytes).toString('hex')}`;

// The recursive definitions of RFC 9162, section 2.1.
function split(leaves) {
  const k = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
  return [k, leaves.slice(0, k), leaves.slice(k)];
}
function root(leaves) {
  if (leaves.length < 2) return leaves[0] ?? sha256();
  const [, left, right] = split(leaves);
  return sha256('\x01', root(left), root(right));
}
function path(m, leaves) {
  if (leaves.length === 1) return [];
  const [k, left, right] = split(leaves);
  return m < k ? [...path(m, left), root(right)] : [...path(m - k, right), root(left)];
}
function subproof(m, leaves, whole) {
  if (m === leaves.length) return whole ? [] : [root(leaves)];
  const [k, left, right] = split(leaves);
  if (m <= k) return [...subproof(m, left, whole), root(right)];
  return [...subproof(m - k, right, false), root(left)];
}

function grown() {
  const { ledger } = open();
  for (let batch = 0; batch < SIZE / 7; batch++) ledger.append(notes(7));
  const leaves = Array.from(ledger.records(), ({ hash }) => Buffer.from(hash.slice(7), 'hex'));
  return { ledger, leaves };
}

const count = fc.integer({ min: 1, max: SIZE });
const ordered = fc.tuple(count, count).map((pair) => pair.sort((a, b) => a - b));

/** The proof with each hash of its path changed or dropped, and with one added. */
const nearMisses = (proof) =>
  [
    ...proof.path.flatMap((_, at) => [proof.path.with(at, OTHER), proof.path.toSpliced(at, 1)]),
    [...proof.path, OTHER],
    ['x'],
    null,
  ].map((path) => ({ ...proof, path }));

test('the root at every size is that of the definition', () => {
  const { ledger, leaves } = grown();
  for (let size = 0; size <= SIZE; size++) {
    const expected = digest(root(leaves.slice(0, size)));
    expect(ledger.head(size)).toEqual({ size, root: expected });
    expect(digest(merkleRoot(leaves.slice(0, size)))).toBe(expected);
  }
});

test('a record proof is that of the definition, and no near miss verifies', async () => {
  const { ledger, leaves } = grown();
  await fc.assert(
    fc.property(ordered, ([seq, size]) => {
      const [proof, head] = [ledger.proveRecord(seq, size), ledger.head(size)];
      expect(proof.path).toEqual(path(seq - 1, leaves.slice(0, size)).map(digest));
      expect(verifyRecordProof(JSON.parse(JSON.stringify(proof)), head)).toBe(true);
      const records = [{ ...proof.record, data: 0 }, ledger.get((seq % SIZE) + 1), null];
      const misses = [
        ...nearMisses(proof),
        ...records.map((record) => ({ ...proof, record })),
        null,
      ];
      expect(misses.filter((miss) => verifyRecordProof(miss, head))).toEqual([]);
      expect(verifyRecordProof({ ...proof, root: OTHER }, { size, root: OTHER })).toBe(false);
    }),
  );
});

test('a growth proof is that of the definition, and no near miss verifies', async () => {
  const { ledger, leaves } = grown();
  await fc.assert(
    fc.property(ordered, ([oldSize, size]) => {
      const proof = ledger.proveGrowth(oldSize, size);
      const [old, head] = [ledger.head(oldSize), ledger.head(size)];
      expect(proof.path).toEqual(subproof(oldSize, leaves.slice(0, size), true).map(digest));
      expect(verifyGrowthProof(proof, old, head)).toBe(true);
      expect(nearMisses(proof).filter((miss) => verifyGrowthProof(miss, old, head))).toEqual([]);
      expect(verifyGrowthProof(proof, { ...old, root: OTHER }, head)).toBe(false);
      expect(verifyGrowthProof({ ...proof, root: OTHER }, old, { size, root: OTHER })).toBe(false);
    }),
  );
});

test('what lies outside the ledger has no proof', () => {
  const { ledger } = grown();
  for (const [first, size] of [[0], [1.5], [SIZE + 1], [5, 4], [1, SIZE + 1]]) {
    expect(() => ledger.proveRecord(first, size)).toThrow(coded('no-such-record'));
    expect(() => ledger.proveGrowth(first, size)).toThrow(coded('no-such-record'));
  }
});
