import { LIMITS, pastLimit } from '../limits.ts';
import type { PackedText } from '../model/report.ts';
import { hashBytes, isSame } from './bytes.ts';
import { grown, type Progress, viewOf } from './grow.ts';
import { HashIndex } from './hash-index.ts';

const NONE: PackedText = { count: 0, bytes: new Uint8Array(0), offsets: new Uint32Array(1) };
const STRINGS_IN_CACHE = 50_000;
const scratch = Buffer.allocUnsafeSlow(4096);
const scratchView = viewOf(scratch);

/** Distinct strings, numbered in order of arrival and kept as UTF-8, so that none is an object. */
export class TextTable {
  count: number;
  private bytes: Uint8Array;
  private view: DataView;
  private offsets: Uint32Array;
  /** While strings come in order, none can have come before, and no index is needed. */
  private ascending: boolean;
  private readonly progress: Progress | undefined;
  private readonly index = new HashIndex((entry) =>
    hashBytes(this.view, this.offsets[entry]!, this.offsets[entry + 1]!),
  );

  /** Starts from `known`, which it never writes to. */
  constructor(known: PackedText = NONE, progress?: Progress) {
    this.progress = progress;
    this.count = known.count;
    this.ascending = known.count === 0;
    this.offsets = known.offsets.subarray(0, known.count + 1);
    this.bytes = known.bytes.subarray(0, known.offsets[known.count]);
    this.view = viewOf(this.bytes);
  }

  /** Whether string `entry` is these bytes. */
  holds(entry: number, view: DataView, start: number, end: number): boolean {
    const from = this.offsets[entry]!;
    const length = end - start;
    return (
      this.offsets[entry + 1]! - from === length && isSame(this.view, from, view, start, length)
    );
  }

  /**
   * How many of the `spans` (a start and an end each, from span `from` up to `to`) are, in turn,
   * the strings that `expected` numbers from `next` on.
   */
  matching(
    view: DataView,
    spans: Int32Array,
    from: number,
    to: number,
    expected: Uint32Array,
    next: number,
  ): number {
    let span = from;
    while (
      span < to &&
      this.holds(expected[next + span - from]!, view, spans[2 * span]!, spans[2 * span + 1]!)
    )
      span++;
    return span - from;
  }

  /**
   * For each span, the number of its string, or -1. Each wait for memory has a short loop of its
   * own, in which the processor can overlap many.
   */
  findAll(view: DataView, spans: Int32Array, from: number, to: number, into: Int32Array): void {
    this.guessAll(view, spans, from, to, into);
    for (let span = from; span < to; span++) {
      const start = spans[2 * span]!;
      const end = spans[2 * span + 1]!;
      if (into[span]! >= 0 && !this.holds(into[span]!, view, start, end))
        into[span] = this.index.entryIn(
          this.bucketFor(hashBytes(view, start, end), view, start, end),
        );
    }
  }

  /** Adds the spans' strings for as long as they are new, and returns the first span that is not. */
  addNew(view: DataView, spans: Int32Array, from: number, to: number, spare: Int32Array): number {
    // Only for its reads, which leave the buckets in the processor's cache.
    if (!this.ascending && this.count > STRINGS_IN_CACHE)
      this.guessAll(view, spans, from, to, spare);
    let span = from;
    for (let next = this.count; span < to; span++, next++)
      if (this.intern(view, spans[2 * span]!, spans[2 * span + 1]!) !== next) break;
    return span;
  }

  /** The number of the string with these bytes, which is added if new. */
  intern(view: DataView, start: number, end: number): number {
    if (this.ascending) {
      const order = this.count === 0 ? 1 : this.compareToLast(view, start, end);
      if (order >= 0) return order === 0 ? this.count - 1 : this.append(view, start, end);
      this.ascending = false;
    }
    const { index } = this;
    index.cover(this.count, this.progress);
    const hash = hashBytes(view, start, end);
    const bucket = this.bucketFor(hash, view, start, end);
    if (index.entryIn(bucket) >= 0) return index.entryIn(bucket);
    index.claim(bucket, hash);
    return this.append(view, start, end);
  }

  /** If the text is the `expected` string, no index is built to find that out. */
  internText(text: string, expected?: number): number {
    const fits = text.length * 3 <= scratch.length;
    const view = fits ? scratchView : viewOf(Buffer.from(text));
    const end = fits ? scratch.write(text) : view.byteLength;
    const isExpected = expected !== undefined && this.holds(expected, view, 0, end);
    return isExpected ? expected : this.intern(view, 0, end);
  }

  /** The number here of each string of another table. */
  internAll({ count, bytes, offsets }: PackedText): Uint32Array {
    const view = viewOf(bytes);
    const numbers = new Uint32Array(count);
    for (let entry = 0; entry < count; entry++) {
      const start = offsets[entry]!;
      const end = offsets[entry + 1]!;
      const aligned = entry < this.count && this.holds(entry, view, start, end);
      numbers[entry] = aligned ? entry : this.intern(view, start, end);
    }
    return numbers;
  }

  /** Forgets all but the first `count` strings. */
  rewind(count: number): void {
    this.index.rewind(count);
    this.count = count;
  }

  packed(): PackedText {
    const offsets = this.offsets.subarray(0, this.count + 1);
    return { count: this.count, bytes: this.bytes.subarray(0, offsets[this.count]), offsets };
  }

  /** For each span, the first string whose hash may be the same, or -1. */
  private guessAll(
    view: DataView,
    spans: Int32Array,
    from: number,
    to: number,
    into: Int32Array,
  ): void {
    const { index } = this;
    index.cover(this.count, this.progress);
    for (let span = from; span < to; span++)
      into[span] = hashBytes(view, spans[2 * span]!, spans[2 * span + 1]!);
    for (let span = from; span < to; span++) into[span] = index.entryIn(index.seek(into[span]!));
  }

  /** The bucket that holds these bytes, or the free one where they belong. */
  private bucketFor(hash: number, view: DataView, start: number, end: number): number {
    const { index } = this;
    let bucket = index.seek(hash);
    while (index.entryIn(bucket) >= 0 && !this.holds(index.entryIn(bucket), view, start, end))
      bucket = index.seek(hash, bucket + 1);
    return bucket;
  }

  /** By length first, so that numbered ids ascend with or without leading zeros. */
  private compareToLast(view: DataView, start: number, end: number): number {
    const own = this.view;
    const from = this.offsets[this.count - 1]!;
    const length = end - start;
    let order = length - (this.offsets[this.count]! - from);
    if (order !== 0) return order;
    let at = 0;
    while (at + 4 <= length && view.getInt32(start + at) === own.getInt32(from + at)) at += 4;
    for (; order === 0 && at < length; at++)
      order = view.getUint8(start + at) - own.getUint8(from + at);
    return order;
  }

  private append(view: DataView, start: number, end: number): number {
    const from = this.offsets[this.count]!;
    const to = from + end - start;
    if (to > this.bytes.length) {
      if (to > LIMITS.idBytes) throw pastLimit('the case ids exceed 2 GiB', 'use shorter ids');
      this.bytes = grown(this.bytes, to, this.progress);
      this.view = viewOf(this.bytes);
    }
    if (this.count + 2 > this.offsets.length)
      this.offsets = grown(this.offsets, this.count + 2, this.progress);
    const own = this.view;
    const length = end - start;
    if (length < 4)
      for (let at = 0; at < length; at++) own.setUint8(from + at, view.getUint8(start + at));
    else {
      for (let at = 0; at < length - 4; at += 4)
        own.setInt32(from + at, view.getInt32(start + at, true), true);
      own.setInt32(to - 4, view.getInt32(end - 4, true), true);
    }
    this.offsets[++this.count] = to;
    return this.count - 1;
  }
}
