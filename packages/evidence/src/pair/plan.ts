import type { CaseGroups, CellKeys, DeclaredSize } from '../arm.ts';
import { allocate, zeroed } from '../columns/grow.ts';
import { TextTable } from '../columns/text-table.ts';
import { LIMITS, tooManyCells } from '../limits.ts';
import type { PackedText, Pairs } from '../model/report.ts';
import type { Schedule } from '../schedule.ts';
import { groupPairs } from './groups.ts';

const NO_SLOT = -1;

/** The pairs that must exist, and where each lies among the cells that the arms hold. */
export interface Plan {
  readonly pairs: Pairs;
  /** Each pair's slot, or {@link NO_SLOT}. Left out if pair `i` is slot `i`. */
  readonly slots?: Int32Array;
  /** The slots that lie outside the schedule, ascending. */
  readonly strays: readonly number[];
}

/** `held` has every case and cell of both arms, the incumbent's first. `groups` are its own. */
export function plan(
  held: CellKeys,
  groups: CaseGroups,
  declared: DeclaredSize,
  schedule?: Schedule,
): Plan {
  if (!schedule && meetsDeclarations(held, declared)) {
    return { pairs: pairsOf(held, groups), strays: [] };
  }
  const cases = schedule?.cases ?? withPlaceholders(held.cases, declared.cases);
  const heldCase = schedule && new TextTable(held.cases).internAll(cases);
  const { keys, slots } = layOut(held, cases, heldCase, schedule?.repeats, declared.repeats);
  const listOf = heldCase?.map((index) => groups.listOf[index] ?? 0) ?? groups.listOf;
  const pairs = pairsOf(keys, schedule?.groups ?? { lists: groups.lists, listOf });
  return { pairs, slots, strays: unused(slots, held.caseOf.length) };
}

function pairsOf(keys: CellKeys, groups: CaseGroups): Pairs {
  const { cases, caseOf, repeatOf } = keys;
  return { size: caseOf.length, cases, caseOf, repeatOf, groups: groupPairs(caseOf, groups) };
}

/** Whether the cells already cover every named case and every declared size. */
function meetsDeclarations({ cases, caseOf, repeatOf }: CellKeys, declared: DeclaredSize): boolean {
  if (declared.cases > cases.count) return false;
  const first = declared.repeats > 0 ? firstRepeat(repeatOf) : 0;
  const end = declared.repeats > 0 ? first + declared.repeats : Infinity;
  const counts = zeroed(Uint32Array, cases.count);
  for (let slot = 0; slot < caseOf.length; slot++)
    if (repeatOf[slot]! < end) counts[caseOf[slot]!]!++;
  const needed = Math.max(declared.repeats, 1);
  for (let index = 0; index < counts.length; index++) if (counts[index]! < needed) return false;
  return true;
}

function firstRepeat(repeatOf: Uint32Array): number {
  return repeatOf.length === 0 || repeatOf.includes(0) ? 0 : 1;
}

function withPlaceholders(named: PackedText, size: number): PackedText {
  const cases = new TextTable(named);
  for (let number = 1; cases.count < size; number++) cases.internText(`(unnamed case ${number})`);
  return cases.packed();
}

/** Lists each case's repeats in turn: those that are due, then any others that are held. */
function layOut(
  held: CellKeys,
  cases: PackedText,
  heldCase: Uint32Array | undefined,
  fixedRepeats: number | undefined,
  declaredRepeats: number,
): { keys: CellKeys; slots: Int32Array } {
  const first = firstRepeat(held.repeatOf);
  const due = fixedRepeats ?? declaredRepeats;
  const least = cases.count * Math.max(due, 1);
  if (least > LIMITS.cells) throw tooManyCells();
  const most = least + (fixedRepeats ? 0 : held.caseOf.length);
  const caseOf = allocate(Uint32Array, most);
  const repeatOf = allocate(Uint32Array, most);
  const slots = allocate(Int32Array, most);
  const { firstSlot, nextSlot } = chainByCase(held);
  let size = 0;
  const append = (caseIndex: number, repeat: number, slot: number): void => {
    caseOf[size] = caseIndex;
    repeatOf[size] = repeat;
    slots[size++] = slot;
  };
  for (let index = 0; index < cases.count; index++) {
    const start = size;
    for (let repeat = first; repeat < first + due; repeat++) append(index, repeat, NO_SLOT);
    let slot = firstSlot[heldCase?.[index] ?? index] ?? NO_SLOT;
    for (; slot !== NO_SLOT; slot = nextSlot[slot]!) {
      const repeat = held.repeatOf[slot]!;
      if (repeat < first + due) slots[start + repeat - first] = slot;
      else if (!fixedRepeats) append(index, repeat, slot);
    }
    if (size === start) append(index, first, NO_SLOT);
  }
  const keys = { cases, caseOf: caseOf.subarray(0, size), repeatOf: repeatOf.subarray(0, size) };
  return { keys, slots: slots.subarray(0, size) };
}

function chainByCase({ cases, caseOf }: CellKeys): { firstSlot: Int32Array; nextSlot: Int32Array } {
  const firstSlot = new Int32Array(cases.count).fill(NO_SLOT);
  const nextSlot = new Int32Array(caseOf.length);
  for (let slot = caseOf.length - 1; slot >= 0; slot--) {
    nextSlot[slot] = firstSlot[caseOf[slot]!]!;
    firstSlot[caseOf[slot]!] = slot;
  }
  return { firstSlot, nextSlot };
}

function unused(slots: Int32Array, count: number): number[] {
  const used = new Uint8Array(count);
  for (const slot of slots) if (slot !== NO_SLOT) used[slot] = 1;
  const strays: number[] = [];
  for (let slot = used.indexOf(0); slot >= 0; slot = used.indexOf(0, slot + 1)) strays.push(slot);
  return strays;
}
