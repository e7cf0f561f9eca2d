import { foreseen, type Progress, zeroed } from './grow.ts';

/**
 * An open-addressing index over entries numbered from 0, which its owner stores and compares.
 * It is filled only when asked, since files in the expected order never need it.
 */
export class HashIndex {
  /**
   * Zero where free. Under `mask` is an entry's number plus one, and above it the rest of the entry's
   * hash, so that a search seldom has to fetch an entry that it does not want.
   */
  private buckets = new Int32Array(0);
  private mask = 0;
  private count = 0;
  private readonly hashOf: (entry: number) => number;

  constructor(hashOf: (entry: number) => number) {
    this.hashOf = hashOf;
  }

  /** Indexes the first `count` entries, and leaves room for one more. */
  cover(count: number, progress?: Progress): void {
    if (count * 2 >= this.buckets.length) {
      const room = foreseen(count, progress) * 2 + 64;
      this.buckets = zeroed(Int32Array, 2 ** Math.ceil(Math.log2(room)));
      this.mask = this.buckets.length - 1;
      this.count = 0;
    }
    while (this.count < count) {
      const hash = this.hashOf(this.count);
      this.claim(this.bucketOf(-1, hash), hash);
    }
  }

  /** The first bucket from `from` on that is free, or whose entry may have this hash. */
  seek(hash: number, from = hash): number {
    const { buckets, mask } = this;
    let bucket = from & mask;
    while (buckets[bucket] !== 0 && ((buckets[bucket]! ^ hash) & ~mask) !== 0)
      bucket = (bucket + 1) & mask;
    return bucket;
  }

  /** -1 where the bucket is free. */
  entryIn(bucket: number): number {
    return (this.buckets[bucket]! & this.mask) - 1;
  }

  /** Puts the next entry in a free bucket that a search for its hash has reached. */
  claim(bucket: number, hash: number): void {
    this.buckets[bucket] = (hash & ~this.mask) | ++this.count;
  }

  /** Removing the newest entry first never breaks the chain that leads to an older one. */
  rewind(count: number): void {
    for (; this.count > count; this.count--) {
      this.buckets[this.bucketOf(this.count - 1, this.hashOf(this.count - 1))] = 0;
    }
  }

  private bucketOf(entry: number, hash: number): number {
    let bucket = hash & this.mask;
    while (this.entryIn(bucket) !== entry) bucket = (bucket + 1) & this.mask;
    return bucket;
  }
}

/** Folds 32 more bits into a hash. */
export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
