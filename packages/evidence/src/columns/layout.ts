import type { CellKeys } from '../arm.ts';
import { grown, type Progress } from './grow.ts';
import { HashIndex, mix } from './hash-index.ts';
import { TextTable } from './text-table.ts';

/** Gives each (case, repeat) a slot: its position in the columns of every arm laid over it. */
export class Layout {
  readonly cases: TextTable;
  size: number;
  caseOf: Uint32Array;
  repeatOf: Uint32Array;
  /** Of the slots that it started with, how many at the front are case `i`, repeat 0. */
  readonly firstRepeats: number;
  /** While no case has two slots, slot `i` is case `i` and needs no search. */
  private diagonal = 0;
  private readonly progress: Progress | undefined;
  private readonly index = new HashIndex((entry) =>
    hashKey(this.caseOf[this.diagonal + entry]!, this.repeatOf[this.diagonal + entry]!),
  );

  /** Starts from `known`, which it never writes to. */
  constructor(known?: CellKeys, progress?: Progress) {
    this.progress = progress;
    this.cases = new TextTable(known?.cases, progress);
    this.caseOf = known?.caseOf ?? new Uint32Array(0);
    this.repeatOf = known?.repeatOf ?? new Uint32Array(0);
    this.size = this.caseOf.length;
    while (this.diagonal < this.size && this.caseOf[this.diagonal] === this.diagonal) {
      this.diagonal++;
    }
    let first = 0;
    while (first < this.diagonal && this.repeatOf[first] === 0) first++;
    this.firstRepeats = first;
  }

  /** The slot of this case and repeat, which is added if new. */
  slot(caseIndex: number, repeat: number): number {
    const { diagonal, size, caseOf, repeatOf } = this;
    if (caseIndex < diagonal && repeatOf[caseIndex] === repeat) return caseIndex;
    if (caseIndex === size && diagonal === size) {
      this.diagonal++;
      return this.append(caseIndex, repeat);
    }
    const { index } = this;
    index.cover(size - diagonal, this.progress);
    const hash = hashKey(caseIndex, repeat);
    let bucket = index.seek(hash);
    for (; index.entryIn(bucket) >= 0; bucket = index.seek(hash, bucket + 1)) {
      const slot = diagonal + index.entryIn(bucket);
      if (caseOf[slot] === caseIndex && repeatOf[slot] === repeat) return slot;
    }
    index.claim(bucket, hash);
    return this.append(caseIndex, repeat);
  }

  /** How many new cases {@link addCases} can take: none, once a case has no slot or several. */
  get roomForCases(): number {
    const { size } = this;
    return this.diagonal === size && this.cases.count === size ? this.caseOf.length - size : 0;
  }

  /** Gives each of the cases that have no slot yet its first, with the repeats from `from` on. */
  addCases(repeats: Int32Array, from: number): void {
    const { caseOf, repeatOf, size } = this;
    const { count } = this.cases;
    for (let slot = size; slot < count; slot++) {
      const repeat = Math.max(0, repeats[from + slot - size]!);
      caseOf[slot] = slot;
      if (repeatOf[slot] !== repeat) repeatOf[slot] = repeat;
    }
    this.size = count;
    this.diagonal = count;
  }

  /** Forgets all but the first `size` slots and the first `cases` cases. */
  rewind(size: number, cases: number): void {
    this.size = size;
    this.index.rewind(Math.max(0, size - this.diagonal));
    this.diagonal = Math.min(this.diagonal, size);
    this.cases.rewind(cases);
  }

  keys(): CellKeys {
    return {
      cases: this.cases.packed(),
      caseOf: this.caseOf.subarray(0, this.size),
      repeatOf: this.repeatOf.subarray(0, this.size),
    };
  }

  private append(caseIndex: number, repeat: number): number {
    if (this.size === this.caseOf.length) {
      this.caseOf = grown(this.caseOf, this.size + 1, this.progress);
      this.repeatOf = grown(this.repeatOf, this.size + 1, this.progress);
    }
    this.caseOf[this.size] = caseIndex;
    // Memory that is never written costs nothing, and most suites have only repeat 0.
    if (this.repeatOf[this.size] !== repeat) this.repeatOf[this.size] = repeat;
    return this.size++;
  }
}

function hashKey(caseIndex: number, repeat: number): number {
  return mix(mix(0, caseIndex), repeat);
}
