import { viewOf } from '../columns/grow.ts';
import { mix } from '../columns/hash-index.ts';
import { occurrences } from '../input/window.ts';
import type { Lane } from './lane.ts';

/** The constant bytes between two values, and the field that follows them, if the row goes on. */
export class Step {
  readonly length: number;
  readonly lineEnds: number;
  /** Those before the row itself starts. */
  readonly leadingLineEnds: number;
  readonly lane: Lane | undefined;
  /** Whether a list or object here would need the full parser. */
  readonly scalarOnly: boolean;
  /** Every step known to follow a value in the same object. */
  readonly choices: Choices;
  /** The one that followed last time. */
  next: Step = this;
  readonly view: DataView;
  private readonly head: number;
  private readonly tail: number;
  private readonly headMask: number;
  private readonly shortHead: number;
  private readonly shortTail: number;

  constructor(literal: string, choices: Choices, lane?: Lane, scalarOnly = false) {
    const length = Buffer.byteLength(literal);
    const view = viewOf(Buffer.from(`${literal}\0\0\0\0\0\0\0\0`));
    this.length = length;
    this.lineEnds = occurrences(literal, '\n');
    this.leadingLineEnds = occurrences(literal, '\n', literal.search(/\{|$/));
    this.lane = lane;
    this.scalarOnly = scalarOnly;
    this.choices = choices;
    this.view = view;
    // As doubles, eight bytes compare at once. Valid JSON has no zero bytes, so no signed zeros.
    this.head = length < 8 ? 0.5 : view.getFloat64(0, true);
    this.tail = length < 8 ? 0.5 : view.getFloat64(length - 8, true);
    this.headMask = length < 4 ? (1 << (8 * length)) - 1 : -1;
    this.shortHead = view.getInt32(0, true);
    this.shortTail = view.getInt32(Math.max(0, length - 4), true);
  }

  /** Whether the literal stands at `at`, with something after it before `end`. */
  matches(view: DataView, at: number, end: number): boolean {
    const { length } = this;
    if (at + length >= end) return false;
    if (length < 8) {
      if ((view.getInt32(at, true) & this.headMask) !== this.shortHead) return false;
      return length <= 4 || view.getInt32(at + length - 4, true) === this.shortTail;
    }
    if (view.getFloat64(at + length - 8, true) !== this.tail) return false;
    for (let offset = 8; offset < length - 8; offset += 8) {
      if (view.getFloat64(at + offset, true) !== this.view.getFloat64(offset, true)) return false;
    }
    return view.getFloat64(at, true) === this.head;
  }
}

/** Up to this many steps, trying each is quicker than reading the key. */
const FEW = 8;
const NO_KEY = -1;

/** The steps that may come at one place. Each list has the longest first, since one literal may start another. */
export class Choices {
  private readonly all: Step[] = [];
  private readonly byKey = new Map<number, Step[]>();

  add(step: Step): void {
    for (const steps of [this.all, this.byKey.getOrInsert(keyAt(step.view, 0, step.length), [])]) {
      const place = steps.findIndex(({ length }) => length < step.length);
      steps.splice(place < 0 ? steps.length : place, 0, step);
    }
  }

  /** The longest that stands at `at`. */
  find(view: DataView, at: number, end: number): Step | undefined {
    const { all } = this;
    return all.length <= FEW ? firstMatching(all, view, at, end) : this.lookUp(view, at, end);
  }

  private lookUp(view: DataView, at: number, end: number): Step | undefined {
    const { all, byKey } = this;
    const keyed = byKey.get(keyAt(view, at, Math.min(end, at + all[0]!.length)));
    return firstMatching(keyed, view, at, end) ?? firstMatching(byKey.get(NO_KEY), view, at, end);
  }
}

/** A hash of the bytes before the second quote, which mostly ends a key. */
function keyAt(view: DataView, from: number, to: number): number {
  let hash = 0;
  let quotes = 0;
  for (let at = from; at < to; at++) {
    const byte = view.getUint8(at);
    if (byte === 34 && ++quotes === 2) return hash & 0x3fffffff;
    hash = mix(hash, byte);
  }
  return NO_KEY;
}

function firstMatching(
  steps: readonly Step[] | undefined,
  view: DataView,
  at: number,
  end: number,
): Step | undefined {
  for (let index = 0; steps && index < steps.length; index++)
    if (steps[index]!.matches(view, at, end)) return steps[index];
  return undefined;
}
