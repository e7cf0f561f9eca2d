import type { CaseGroups } from '../arm.ts';
import { grown } from './grow.ts';

/** A case in more groups takes the rest at the end, since each step would copy its list. */
const FEW = 8;

/** Collects each case's groups. A case that is given groups twice is in all of them. */
export class GroupTable {
  private readonly lists: (readonly string[])[] = [[]];
  private readonly numbers = new Map<string, number>([['[]', 0]]);
  /** A frozen list that comes again needs no sorting. */
  private readonly recent = new WeakMap<readonly string[], number>();
  /** By case, the lists that it has yet to take. */
  private readonly later = new Map<number, Set<number>>();
  private listOf = new Uint32Array(0);

  /** The number by which {@link join} knows this list of names. */
  intern(names: readonly string[]): number {
    const known = this.recent.get(names);
    if (known !== undefined) return known;
    const list = [...new Set(names)].sort();
    const key = JSON.stringify(list);
    if (!this.numbers.has(key)) this.numbers.set(key, this.lists.push(list) - 1);
    if (Object.isFrozen(names)) this.recent.set(names, this.numbers.get(key)!);
    return this.numbers.get(key)!;
  }

  join(caseIndex: number, list: number): void {
    if (list === 0) return;
    if (caseIndex >= this.listOf.length) this.listOf = grown(this.listOf, caseIndex + 1);
    const held = this.listOf[caseIndex]!;
    if (held === 0 || held === list) this.listOf[caseIndex] = list;
    else if (this.lists[held]!.length < FEW) this.listOf[caseIndex] = this.union([held, list]);
    else this.later.getOrInsertComputed(caseIndex, () => new Set([held])).add(list);
  }

  finish(cases: number): CaseGroups {
    for (const [caseIndex, lists] of this.later) this.listOf[caseIndex] = this.union([...lists]);
    return { lists: this.lists, listOf: this.listOf.subarray(0, cases) };
  }

  private union(lists: readonly number[]): number {
    return this.intern(lists.flatMap((list) => this.lists[list]!));
  }
}
