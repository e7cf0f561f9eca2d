import { createHash } from 'node:crypto';
import type { Arm, DeclaredSize } from '../arm.ts';
import { LIMITS, tooManyCells } from '../limits.ts';
import { CellState, type MetricTraits, type RunStatus } from '../model/report.ts';
import type { ArmSink, Cell } from '../reader.ts';
import { counted } from '../words.ts';
import type { Alignment } from './alignment.ts';
import { BY_OCCURRENCE, Cells } from './cells.ts';
import { GroupTable } from './group-table.ts';
import { allocate, grown, type Progress } from './grow.ts';
import type { Layout } from './layout.ts';
import { checkedRepeat, checkRoom, infiniteValue } from './refusals.ts';

/** One metric's values. The array is replaced as the arm grows. */
export interface Column {
  values: Float64Array;
}

/** Collects one arm's cells into columns. Every reader, tuned or not, ends here. */
export class ArmBuilder implements ArmSink {
  readonly cells: Cells;
  readonly layout: Layout;
  /** Absent for an aligned candidate, whose groups never count. */
  readonly groups?: GroupTable;
  columns = new Map<string, Column>();
  idsArePrompts = false;
  private readonly file: string;
  private readonly spare: Map<string, Float64Array> | undefined;
  private readonly traits = new Map<string, MetricTraits>();
  private contents?: Column;
  private declared: DeclaredSize = { cases: 0, repeats: 0 };
  private run?: RunStatus;

  constructor(file: string, alignment?: Alignment, progress?: Progress) {
    this.file = file;
    const onGrow = (needed: number, length: number): void => this.growColumns(needed, length);
    this.cells = new Cells(file, onGrow, alignment, progress);
    this.layout = this.cells.layout;
    this.spare = alignment?.spare;
    this.groups = alignment ? undefined : new GroupTable();
  }

  add(cell: Cell, line?: number): void {
    const { repeat, groups, content } = cell;
    const at = { file: this.file, line };
    const caseIndex = this.declareCase(cell.case, groups);
    const valid = cell.valid === false ? CellState.invalid : CellState.ok;
    const state = cell.errored ? CellState.errored : valid;
    const numbered = repeat === undefined ? BY_OCCURRENCE : checkedRepeat(repeat, at);
    const slot = this.cells.place(caseIndex, numbered, state, line);
    for (const [name, value] of cell.metrics) {
      const number = Number(value ?? Number.NaN);
      if (Math.abs(number) === Infinity) throw infiniteValue({ ...at, key: name });
      this.column(name).values[slot] = number;
    }
    if (content !== undefined) this.contentColumn()[slot] = fingerprint(content);
  }

  declareCase(id: string, groups?: readonly string[]): number {
    const caseIndex = this.layout.cases.internText(id, this.cells.expectedCase);
    if (caseIndex >= LIMITS.cells) throw tooManyCells({ file: this.file });
    if (groups?.length) this.groups?.join(caseIndex, this.groups.intern(groups));
    return caseIndex;
  }

  declareSize({ cases = 0, repeats = 0 }: Partial<DeclaredSize>): void {
    this.declared = {
      cases: Math.max(this.declared.cases, Math.ceil(cases) || 0),
      repeats: Math.max(this.declared.repeats, Math.ceil(repeats) || 0),
    };
    const cells = (this.declared.cases || 1) * (this.declared.repeats || 1);
    if (cells > LIMITS.cells) throw tooManyCells({ file: this.file });
  }

  describeMetric(name: string, traits: MetricTraits): void {
    this.traits.set(name, { ...this.traits.get(name), ...traits });
  }

  setRun(status: RunStatus): void {
    this.run = status;
  }

  column(name: string): Column {
    let column = this.columns.get(name);
    if (!column) {
      checkRoom(this.columns.size + 1, this.layout.size, this.file);
      column = this.blankColumn(this.spare?.get(name));
      this.columns.set(name, column);
    }
    return column;
  }

  /** Keeps only these metrics, in this order. */
  keepColumns(names: readonly string[]): void {
    const held = names.filter((name) => this.columns.has(name));
    this.columns = new Map(held.map((name) => [name, this.columns.get(name)!]));
  }

  contentColumn(): Float64Array {
    this.contents ??= this.blankColumn();
    return this.contents.values;
  }

  finish({ name, digest, notes }: Pick<Arm, 'name' | 'digest' | 'notes'>): Arm {
    const { size, cases } = this.layout;
    for (const [metric, { unusable }] of this.traits) if (!unusable) this.column(metric);
    if (size > this.cells.states.length) this.cells.grow(size);
    const { states, recurringCases } = this.cells;
    const metrics = new Map<string, Float64Array>();
    this.spare?.clear();
    for (const [metric, { values }] of this.columns) {
      metrics.set(metric, values.subarray(0, size));
      this.spare?.set(metric, values);
    }
    const recurring = `${counted(recurringCases, 'case')} came more than once with no repeat number, so repeats are numbered by occurrence`;
    return {
      name,
      file: this.file,
      digest,
      states: states.subarray(0, size),
      metrics,
      traits: this.traits,
      run: this.run,
      groups: (this.groups ?? new GroupTable()).finish(cases.count),
      declared: this.declared,
      idsArePrompts: this.idsArePrompts,
      contents: this.contents?.values.subarray(0, size),
      notes: recurringCases > 0 ? [...notes, recurring] : notes,
      ...this.layout.keys(),
    };
  }

  private blankColumn(spare?: Float64Array): Column {
    const { length } = this.cells.states;
    const values = spare?.length === length ? spare : allocate(Float64Array, length);
    return { values: values.fill(Number.NaN) };
  }

  private growColumns(needed: number, length: number): void {
    checkRoom(this.columns.size, needed, this.file);
    for (const column of [...this.columns.values(), this.contents]) {
      if (!column) continue;
      const before = column.values.length;
      column.values = grown(column.values, length).fill(Number.NaN, before);
    }
  }
}

function fingerprint(content: string): number {
  return createHash('sha256').update(content).digest().readUIntBE(0, 6);
}
