import type { Span } from '../rows/json-row.ts';
import { folded } from '../rows/names.ts';
import type { Batch } from './batch.ts';
import { Choices, Step } from './json-step.ts';
import type { Lane } from './lane.ts';

const MOST_STEPS = 4096;
const LONGEST_LITERAL = 1024;

/**
 * What the library parser has shown of a file's rows. A literal that once followed a value in an
 * object is valid after any value there, so optional fields and any key order cost no more to learn.
 */
export class JsonShapes {
  /** Stands before each row. Its choices start with what separates rows. */
  readonly start: Step;
  private readonly batch: Batch;
  private readonly objects = new Map<string, Choices>();
  private readonly steps = new Map<string, Step>();
  private readonly lanes = new Map<string, Lane>();
  private caseName?: string;

  constructor(batch: Batch) {
    this.batch = batch;
    this.start = new Step('\0', new Choices());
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
          : new Step(literal, new Choices());
        this.steps.set(key, next);
        step.choices.add(next);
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

  private choicesIn(within: string): Choices {
    return this.objects.getOrInsertComputed(within, () => new Choices());
  }

  /** Fields that may not both be in one row share a lane, where the scanner sees them collide. */
  private laneOf(field: Span): Lane {
    const { role, name } = field;
    const key =
      role === 'metric' || role === 'group' || role === 'unused' ? `${role} ${name}` : role;
    return this.lanes.getOrInsertComputed(key, () => this.batch.addLane(field));
  }
}
