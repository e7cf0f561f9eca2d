import type { ByteDigest } from '@gate/canon';
import type { Results } from '../arm.ts';
import { LIMITS, pastLimit } from '../limits.ts';
import { type PackedText, textAt } from '../model/report.ts';
import type { ResultSink } from '../reader.ts';
import type { Alignment } from './alignment.ts';
import { ArmBuilder } from './arm-builder.ts';
import type { Progress } from './grow.ts';

const LONG_FILE_ROWS = 500;

/** Collects the arms and notes of one file. */
export class Collector implements ResultSink {
  readonly file: string;
  readonly builders = new Map<string | undefined, ArmBuilder>();
  readonly isAligned: boolean;
  /** Whether the file is likely to have enough rows to repay compiling a loop for them. */
  isLong: boolean;
  private readonly alignment?: Alignment;
  private readonly stated?: PackedText;
  private readonly notes = new Set<string>();
  private policy?: string;
  /** Set by a reader that streams, so that the first arm need not grow by small steps. */
  progress?: Progress;

  /** Only the first arm is aligned. */
  constructor(file: string, alignment?: Alignment, stated?: PackedText) {
    this.stated = stated;
    this.file = file;
    this.alignment = alignment;
    this.isAligned = alignment !== undefined;
    this.isLong = (alignment?.layout.size ?? 0) >= LONG_FILE_ROWS;
  }

  arm(name?: string): ArmBuilder {
    let builder = this.builders.get(name);
    if (!builder) {
      if (this.builders.size === LIMITS.arms) {
        const cause = `the file holds more than ${LIMITS.arms} arms`;
        throw pastLimit(cause, 'check that the right column names the arm', { file: this.file });
      }
      builder =
        this.builders.size === 0
          ? new ArmBuilder(this.file, this.alignment, this.isAligned ? undefined : this.progress)
          : new ArmBuilder(this.file);
      this.builders.set(name, builder);
    }
    return builder;
  }

  note(text: string): void {
    this.notes.add(text);
  }

  defaultPolicy(path: string): void {
    this.policy = path;
  }

  statedCases(): string[] | undefined {
    const cases = this.stated;
    return cases && Array.from({ length: cases.count }, (_, index) => textAt(cases, index));
  }

  finish(format: string, defaultName: string, digest: ByteDigest): Results {
    if (this.builders.size === 0) this.arm();
    const notes = [...this.notes];
    const arms = Array.from(this.builders, ([name = defaultName, builder]) =>
      builder.finish({ name, digest, notes }),
    );
    const ownNotes = arms.flatMap((arm) =>
      arm.notes
        .slice(notes.length)
        .map((note) => (arms.length > 1 ? `${arm.name}: ${note}` : note)),
    );
    return { format, arms, notes: [...notes, ...ownNotes], defaultPolicy: this.policy };
  }
}
