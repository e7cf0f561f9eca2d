import type { Removal } from './check.ts';
import { OUTCOMES, type Outcome } from './outcome.ts';
import type { Retrial } from './retrial.ts';
import { advanceSubset, countShare, firstSubset, type Share } from './subsets.ts';

/** What the gate says without one set of pairs. */
export interface Drop {
  readonly pairs: readonly number[];
  readonly lost: Outcome;
  readonly unscheduled: Outcome;
  /** The checks whose status or outcome changes when the set is unscheduled. */
  readonly flips: readonly string[];
}

/** The counts over every set of one depth. */
export interface DropTally {
  readonly enumerated: number;
  /** Sets that promote although their cells were lost. Above 0, the stack is faulty. */
  readonly rescued: number;
  /** Sets whose absence from the suite changes the outcome. Not a measure of confidence. */
  readonly pivotal: number;
  /** The first 50 pivotal sets. */
  readonly pivots: readonly (readonly number[])[];
  /** Checks past the budget, which kept their original ruling in every drop. */
  readonly omitted: readonly string[];
}

/** All that an enumeration needs. Outcomes are severities here. */
export interface Enumeration {
  readonly retrials: readonly Retrial[];
  readonly ceiling: number;
  readonly outcome: number;
  readonly size: number;
  readonly depth: number;
  readonly share: Share;
}

/** How many pivotal sets a tally names. */
export const PIVOTS_KEPT = 50;

/** One row for each set, in lexicographic order. */
export function* listDrops(enumeration: Enumeration): Generator<Drop> {
  const { retrials, ceiling, size, depth, share } = enumeration;
  const lost = narrow(retrials, ceiling, depth, 'lost');
  const settled = retrials.map((retrial) => retrial.settled(depth, 'unscheduled'));
  const set = firstSubset(depth, share);
  for (let left = countShare(size, depth, share); left > 0; left--, advanceSubset(set, size)) {
    const flips: string[] = [];
    let unscheduled = ceiling;
    for (const [index, retrial] of retrials.entries()) {
      const { name, original, severityOf } = retrial;
      const ruling = settled[index] ?? retrial.without(set, 'unscheduled');
      unscheduled = Math.max(unscheduled, severityOf(ruling));
      const same = ruling.status === original.status && severityOf(ruling) === severityOf(original);
      if (!same) flips.push(name);
    }
    yield {
      pairs: [...set],
      lost: OUTCOMES[severityWithout(lost, set)]!,
      unscheduled: OUTCOMES[unscheduled]!,
      flips,
    };
  }
}

/** Counts what {@link listDrops} lists. Sets that provably share an answer are counted together. */
export function tallyDrops(enumeration: Enumeration): DropTally {
  const { retrials, ceiling, outcome, size, depth, share } = enumeration;
  const enumerated = countShare(size, depth, share);
  // To rescue is to promote, so here HOLD is as severe as any check needs to be.
  const lost = narrow(retrials, ceiling, depth, 'lost', 1);
  const unscheduled = narrow(retrials, ceiling, depth, 'unscheduled');
  const pivotal = countOther(unscheduled, outcome, enumeration);
  return {
    enumerated,
    rescued: lost.floor > 0 ? 0 : enumerated - countOther(lost, 0, enumeration).count,
    pivotal: pivotal.count,
    pivots: pivotal.first,
    omitted: omittedFrom(enumeration),
  };
}

export function omittedFrom({ retrials }: Enumeration): string[] {
  return retrials.filter((retrial) => retrial.omitted).map((retrial) => retrial.name);
}

/** The severity that every drop reaches, and the checks that could still raise it. */
interface Narrowed {
  readonly floor: number;
  readonly open: readonly Retrial[];
  readonly removal: Removal;
}

function narrow(
  retrials: readonly Retrial[],
  ceiling: number,
  depth: number,
  removal: Removal,
  enough = 2,
): Narrowed {
  let floor = ceiling;
  const open: Retrial[] = [];
  for (const retrial of retrials) {
    if (floor >= Math.min(retrial.worst, enough)) continue;
    const ruling = retrial.settled(depth, removal);
    if (ruling) floor = Math.max(floor, retrial.severityOf(ruling));
    else open.push(retrial);
  }
  return { floor, open: open.filter((retrial) => retrial.worst > floor), removal };
}

function severityWithout({ floor, open, removal }: Narrowed, set: readonly number[]): number {
  let reached = floor;
  for (let index = 0; index < open.length; index++) {
    const retrial = open[index]!;
    if (retrial.worst <= reached) continue;
    reached = Math.max(reached, retrial.severityOf(retrial.without(set, removal)));
  }
  return reached;
}

/** The sets whose severity is other than `expected`. */
function countOther(
  narrowed: Narrowed,
  expected: number,
  { size, depth, share }: Enumeration,
): { count: number; first: number[][] } {
  if (narrowed.open.length === 0 && narrowed.floor === expected) return { count: 0, first: [] };
  const suspects = depth === 1 ? suspectsOf(narrowed, expected) : undefined;
  if (suspects) {
    const others = suspects
      .filter((pair) => pair >= share.from && pair < Math.min(share.to, size))
      .map((pair) => [pair])
      .filter((set) => severityWithout(narrowed, set) !== expected);
    return { count: others.length, first: others.slice(0, PIVOTS_KEPT) };
  }
  const first: number[][] = [];
  const total = countShare(size, depth, share);
  let count = 0;
  const set = firstSubset(depth, share);
  for (let done = 0; done < total; done++, advanceSubset(set, size)) {
    if (severityWithout(narrowed, set) === expected) continue;
    if (++count <= PIVOTS_KEPT) first.push([...set]);
  }
  return { count, first };
}

/** The only single pairs, ascending, whose severity can be other than `expected`, if that is known. */
function suspectsOf({ floor, open, removal }: Narrowed, expected: number): number[] | undefined {
  const usual = open.reduce((most, each) => Math.max(most, each.severityOf(each.original)), floor);
  if (removal === 'lost' || usual !== expected) return undefined;
  const suspects = new Set<number>();
  for (const retrial of open) {
    const own = retrial.suspects();
    if (!own) return undefined;
    for (const pair of own) suspects.add(pair);
  }
  return [...suspects].sort((a, b) => a - b);
}
