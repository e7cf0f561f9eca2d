import { GateError, quote } from '@gate/canon';
import { BY_OCCURRENCE } from '../columns/cells.ts';
import type { Collector } from '../columns/collector.ts';
import { LIMITS, pastLimit } from '../limits.ts';
import { CellState } from '../model/report.ts';
import type { Field, Role, Vocabulary } from './fields.ts';
import { labelsOf, textOf, type Value } from './labels.ts';
import { settleMetrics, Tally } from './tally.ts';

/** Turns the rows of one file into cells, whatever their syntax. */
export class RowWriter {
  readonly collector: Collector;
  readonly vocabulary: Vocabulary;
  /** The repeat of a row that states none. */
  readonly unnumbered: number;
  /** The roles that any row has had a field for. */
  private readonly roles = new Set<Role>();
  private readonly tallies = new Map<string, Tally>();

  /** Where rows are `keyed` by case, a case that comes again is a mistake and not a repeat. */
  constructor(collector: Collector, vocabulary: Vocabulary, keyed = false) {
    this.collector = collector;
    this.vocabulary = vocabulary;
    this.unnumbered = keyed ? 0 : BY_OCCURRENCE;
  }

  add(fields: readonly Field[], values: readonly Value[], line: number): void {
    const { file } = this.collector;
    let id = '';
    let arm: string | undefined;
    let repeat = this.unnumbered;
    let state: number = CellState.ok;
    let groups: readonly string[] = [];
    for (const [index, field] of fields.entries()) {
      this.roles.add(field.role);
      if (field.role === 'case') id = textOf(values[index]!, { file, line, key: field.name });
      else if (field.role !== 'metric') {
        const found = labelsOf(field, values[index]!, { file, line });
        arm ??= found.arm;
        repeat = found.repeat ?? repeat;
        state = Math.max(state, found.state);
        groups = groups.concat(found.groups ?? []);
      }
    }
    const builder = this.collector.arm(arm);
    builder.idsArePrompts ||= fields.some((field) => this.vocabulary.isPrompt(field));
    const slot = builder.cells.place(
      builder.declareCase(this.checkedId(id, line), groups),
      repeat,
      state,
      line,
    );
    for (const [index, { name, role }] of fields.entries()) {
      if (role === 'metric') this.tally(name).write(values[index]!, line, builder, slot);
    }
  }

  checkedId(id: string, line: number): string {
    if (id.trim() !== '') return id;
    throw this.refusal(
      'blank-case',
      'the row has no case id',
      'give it one, or remove the row',
      line,
    );
  }

  tally(name: string): Tally {
    let tally = this.tallies.get(name);
    if (!tally) {
      if (this.tallies.size === LIMITS.metrics) {
        const cause = `the rows have more than ${LIMITS.metrics} different fields`;
        throw pastLimit(cause, 'leave out those that no rule uses', { file: this.collector.file });
      }
      tally = new Tally(name);
      this.tallies.set(name, tally);
    }
    return tally;
  }

  /** Settles which fields are metrics, now that all rows are in. */
  finish(): void {
    const { collector } = this;
    this.checkLabels();
    const metrics = settleMetrics([...this.tallies.values()], collector.file, collector);
    const names = metrics.map(({ name }) => name);
    for (const builder of collector.builders.values()) builder.keepColumns(names);
  }

  private checkLabels(): void {
    const { builders } = this.collector;
    if (builders.size > 1 && builders.has(undefined)) {
      throw this.refusal(
        'blank-arm',
        'some rows name an arm and others do not',
        'name it in every row',
      );
    }
    const missing = this.vocabulary.named.find(({ role }) => !this.roles.has(role));
    if (missing && builders.size > 0) {
      const cause = `there is no column ${quote(missing.name)} to take the ${missing.role} from`;
      throw this.refusal('no-such-column', cause, 'check its spelling');
    }
  }

  private refusal(code: string, cause: string, remedy: string, line?: number): GateError {
    return new GateError({ code, cause, remedy, at: { file: this.collector.file, line } });
  }
}
