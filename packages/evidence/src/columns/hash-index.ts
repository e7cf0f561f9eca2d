import { allocate, foreseen, type Progress } from './grow.ts';

/**
 * An open-addressing index over entries numbered from 0, which its owner stores and compares.
 * It is filled only when asked, since files in the expected order never need it.
 */
export class HashIndex {
  /** An entry's number plus one, or 0 where free. The length is a power of two. */
  buckets = new Int32Array(0);
  private count = 0;
  private readonly hashOf: (entry: number) => number;

  constructor(hashOf: (entry: number) => number) {
    this.hashOf = hashOf;
  }

  /** Indexes the first `count` entries, and leaves room for one more. */
  cover(count: number, progress?: Progress): void {
    if (count * 2 >= this.buckets.length) {
      const room = foreseen(count, progress) * 2 + 64;
      this.buckets = allocate(Int32Array, 2 ** Math.ceil(Math.log2(room)));
      this.count = 0;
    }
    while (this.count < count) this.claim(this.bucketHolding(0, this.count));
  }

  /** Puts the next entry in a free bucket that a search for it has reached. */
  claim(bucket: number): void {
    this.buckets[bucket] = ++this.count;
  }

  /** Removing the newest entry first never breaks the chain that leads to an older one. */
  rewind(count: number): void {
    for (; this.count > count; this.count--) {
      this.buckets[this.bucketHolding(this.count, this.count - 1)] = 0;
    }
  }

  private bucketHolding(value: number, entry: number): number {
    const mask = this.buckets.length - 1;
    let bucket = this.hashOf(entry) & mask;
    while (this.buckets[bucket] !== value) bucket = (bucket + 1) & mask;
    return bucket;
  }
}

/** Folds 32 more bits into a hash. */
export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
