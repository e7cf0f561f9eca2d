import { viewOf } from '../columns/grow.ts';
import { occurrences } from '../input/window.ts';
import type { Span } from '../rows/json-row.ts';
import { folded } from '../rows/names.ts';
import type { Batch } from './batch.ts';
import type { Lane } from './lane.ts';

const MOST_STEPS = 4096;
const LONGEST_LITERAL = 1024;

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
  readonly choices: Step[];
  /** The one that followed last time. */
  next: Step = this;
  private readonly view: DataView;
  private readonly head: number;
  private readonly tail: number;
  private readonly headMask: number;
  private readonly shortHead: number;
  private readonly shortTail: number;

  constructor(literal: string, choices: Step[], lane?: Lane, scalarOnly = false) {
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

/**
 * What the library parser has shown of a file's rows. A literal that once followed a value in an
 * object is valid after any value there, so optional fields and any key order cost no more to learn.
 */
export class JsonShapes {
  /** Stands before each row. Its choices start with what separates rows. */
  readonly start: Step;
  private readonly batch: Batch;
  private readonly objects = new Map<string, Step[]>();
  private readonly steps = new Map<string, Step>();
  private readonly lanes = new Map<string, Lane>();
  private caseName?: string;

  constructor(batch: Batch) {
    this.batch = batch;
    this.start = new Step('\0', []);
  }

  /** `gap` is the text between the last row and this one. False if the row cannot be learned. */
  learn(gap: string, text: string, fields: readonly Span[]): boolean {
    if (!this.canLearn(gap, text, fields)) return false;
    let step = this.start;
    let within = 'start';
    let from = 0;
    for (const field of [...fields, undefined]) {
      const literal = (step === this.start ? gap : '') + text.slice(from, field?.start);
      const key = `${within}\n${literal}`;
      let next = this.steps.get(key);
      if (!next) {
        next = field
          ? new Step(
              literal,
              this.choicesIn(field.within),
              this.laneOf(field),
              field.within !== 'row',
            )
          : new Step(literal, []);
        this.steps.set(key, next);
        // Longest first, since one literal may be the start of another.
        const place = step.choices.findIndex(({ length }) => length < next!.length);
        step.choices.splice(place < 0 ? step.choices.length : place, 0, next);
      }
      step.next = next;
      step = next;
      within = field?.within ?? '';
      from = field?.end ?? 0;
    }
    return true;
  }

  /** Not where a name's meaning depends on its value, or on which other names the row has. */
  private canLearn(gap: string, text: string, fields: readonly Span[]): boolean {
    const caseName = fields.find(({ role }) => role === 'case')!.name;
    this.caseName ??= caseName;
    const literals = fields.reduce(
      (sum, { start, end }) => sum - (end - start),
      gap.length + text.length,
    );
    return (
      caseName === this.caseName &&
      this.steps.size + fields.length < MOST_STEPS &&
      literals < LONGEST_LITERAL * fields.length &&
      fields.every(({ name }) => folded(name) !== 'metrics')
    );
  }

  private choicesIn(within: string): Step[] {
    return this.objects.getOrInsert(within, []);
  }

  /** Fields that may not both be in one row share a lane, where the scanner sees them collide. */
  private laneOf(field: Span): Lane {
    const { role, name } = field;
    const key =
      role === 'metric' || role === 'group' || role === 'unused' ? `${role} ${name}` : role;
    return this.lanes.getOrInsertComputed(key, () => this.batch.addLane(field));
  }
}
