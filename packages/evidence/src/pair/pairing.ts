import type { Arm, CellKeys, DeclaredSize } from '../arm.ts';
import { absorb } from '../columns/absorb.ts';
import { type Alignment, alignmentOver } from '../columns/alignment.ts';
import { ArmBuilder } from '../columns/arm-builder.ts';
import { allocate } from '../columns/grow.ts';
import { CellState, type Report, type Side, textAt } from '../model/report.ts';
import { folded } from '../rows/names.ts';
import type { Schedule } from '../schedule.ts';
import { counted } from '../words.ts';
import { lookAlikeNotes } from './groups.ts';
import { type Plan, plan } from './plan.ts';

const PROMPTS_HIDDEN =
  'cases are named by a digest of their question; `--case question` shows the text';

interface Frame extends Plan {
  readonly declared: DeclaredSize;
  readonly incumbent: Side;
  readonly notes: readonly string[];
}

/** Lays two arms over one schedule. Without a stated one, it is all that either holds or declares. */
export function pairArms(incumbent: Arm, candidate: Arm, schedule?: Schedule): Report {
  return new Pairing(incumbent, schedule).withArm(candidate);
}

/** Pairs one incumbent with candidate after candidate, each in the memory of the last. */
export class Pairing {
  private readonly incumbent: Arm;
  private readonly schedule?: Schedule;
  private readonly alignment: Alignment;
  /** Serves every candidate that brings no case or repeat of its own. */
  private usual?: Frame;

  constructor(incumbent: Arm, schedule?: Schedule) {
    this.incumbent = incumbent;
    this.schedule = schedule;
    this.alignment = alignmentOver(incumbent);
  }

  /** Where to read the next candidate. The last report is void from here on. */
  begin(): Alignment {
    this.alignment.layout.rewind(this.incumbent.caseOf.length, this.incumbent.cases.count);
    return this.alignment;
  }

  withArm(candidate: Arm): Report {
    if (hasSameCells(this.incumbent, candidate)) return this.withAligned(candidate);
    const builder = new ArmBuilder(candidate.file, this.begin());
    absorb(builder, candidate);
    return this.withAligned(builder.finish(candidate));
  }

  /** `candidate` was read into {@link begin}, so its slots start with the incumbent's. */
  withAligned(candidate: Arm): Report {
    const { incumbent, schedule } = this;
    const frame = this.frameFor(candidate);
    const strays =
      frame.strays.length === 0
        ? []
        : [incumbent, candidate].flatMap((arm) => strayCells(arm, frame));
    const changed = changedPairs(incumbent, candidate, frame);
    const outside = `${counted(strays.length, 'cell')} outside the schedule ${strays.length === 1 ? 'was' : 'were'} left out`;
    const [first] = strays;
    const stray = first && {
      case: textAt(candidate.cases, candidate.caseOf[first.slot]!),
      repeat: candidate.repeatOf[first.slot]!,
      file: first.file,
    };
    return {
      pairs: frame.pairs,
      incumbent: frame.incumbent,
      candidate: sideOf(spelledAs(incumbent, candidate), frame),
      ...(changed && { changed }),
      ...(schedule && {
        schedule: {
          digest: schedule.digest,
          fixesRepeats: schedule.repeats !== undefined,
          ...(stray && { stray }),
        },
      }),
      notes: [...armNotes(incumbent, candidate), ...frame.notes, ...(stray ? [outside] : [])],
    };
  }

  private frameFor(candidate: Arm): Frame {
    const { incumbent, usual } = this;
    const cases = Math.max(incumbent.declared.cases, candidate.declared.cases);
    const repeats = Math.max(incumbent.declared.repeats, candidate.declared.repeats);
    const addsNothing =
      candidate.caseOf.length === incumbent.caseOf.length &&
      candidate.cases.count === incumbent.cases.count;
    if (addsNothing && usual?.declared.cases === cases && usual.declared.repeats === repeats)
      return usual;
    const declared = { cases, repeats };
    const planned = plan(
      addsNothing ? incumbent : candidate,
      incumbent.groups,
      declared,
      this.schedule,
    );
    const idsArePrompts = incumbent.idsArePrompts || (!addsNothing && candidate.idsArePrompts);
    const pairs = { ...planned.pairs, idsArePrompts };
    const notes = [
      ...lookAlikeNotes(pairs.groups.keys()),
      ...(idsArePrompts ? [PROMPTS_HIDDEN] : []),
    ];
    const frame = { ...planned, pairs, declared, incumbent: sideOf(incumbent, planned), notes };
    if (addsNothing) this.usual = frame;
    return frame;
  }
}

function hasSameCells(first: CellKeys, second: CellKeys): boolean {
  const columnsOf = ({ cases, caseOf, repeatOf }: CellKeys): Buffer[] =>
    [caseOf, repeatOf, cases.offsets, cases.bytes].map(({ buffer, byteOffset, byteLength }) =>
      Buffer.from(buffer, byteOffset, byteLength),
    );
  const others = columnsOf(second);
  return columnsOf(first).every((column, index) => column.equals(others[index]!));
}

function sideOf({ name, file, digest, states, metrics, traits, run }: Arm, planned: Plan): Side {
  const columns = new Map<string, Float64Array>();
  for (const [metric, values] of metrics) columns.set(metric, byPair(values, planned, Number.NaN));
  const side = {
    name,
    file,
    digest,
    states: byPair(states, planned, CellState.absent),
    metrics: columns,
    traits,
  };
  return run ? { ...side, run } : side;
}

function byPair<Column extends Uint8Array | Float64Array>(
  column: Column,
  { pairs, slots }: Plan,
  absent: number,
): Column {
  if (!slots && column.length === pairs.size) return column;
  const result = allocate(column.constructor as new (length: number) => Column, pairs.size);
  for (let pair = 0; pair < pairs.size; pair++) {
    const slot = slots ? slots[pair]! : pair;
    result[pair] = slot >= 0 && slot < column.length ? column[slot]! : absent;
  }
  return result;
}

/** A metric that the candidate writes in another letter case takes the incumbent's name. */
function spelledAs(incumbent: Arm, candidate: Arm): Arm {
  const lacking = [...incumbent.metrics.keys()].filter((name) => !candidate.metrics.has(name));
  if (lacking.length === 0) return candidate;
  const spellings = new Map(lacking.map((name) => [folded(name), name]));
  const metrics = new Map<string, Float64Array>();
  for (const [name, values] of candidate.metrics) {
    const spelling = incumbent.metrics.has(name) ? undefined : spellings.get(folded(name));
    metrics.set(spelling === undefined || metrics.has(spelling) ? name : spelling, values);
  }
  return { ...candidate, metrics };
}

function strayCells({ states, file }: Arm, { strays }: Plan): { slot: number; file: string }[] {
  return strays.filter((slot) => states[slot]).map((slot) => ({ slot, file }));
}

function changedPairs(incumbent: Arm, candidate: Arm, planned: Plan): Uint32Array | undefined {
  if (!incumbent.contents || !candidate.contents) return undefined;
  const before = byPair(incumbent.contents, planned, Number.NaN);
  const after = byPair(candidate.contents, planned, Number.NaN);
  // A missing fingerprint is NaN, which differs from nothing here.
  return Uint32Array.from(before.keys()).filter(
    (pair) => Math.abs(before[pair]! - after[pair]!) > 0,
  );
}

function armNotes({ notes: before }: Arm, { notes: after }: Arm): string[] {
  return [
    ...before.map((note) => `${after.includes(note) ? 'both arms' : 'incumbent'}: ${note}`),
    ...after.filter((note) => !before.includes(note)).map((note) => `candidate: ${note}`),
  ];
}
