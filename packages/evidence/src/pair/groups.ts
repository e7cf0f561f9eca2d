import type { CaseGroups } from '../arm.ts';
import { LIMITS, pastLimit } from '../limits.ts';
import { listed } from '../words.ts';

/** Each group's pairs, ascending, with the groups sorted by name. */
export function groupPairs(
  caseOf: Uint32Array,
  { lists, listOf }: CaseGroups,
): Map<string, Uint32Array> {
  if (listOf.length === 0) return new Map();
  checkMemberships(caseOf, { lists, listOf });
  const names = [...new Set(lists.flat())].sort();
  const numbers = new Map(names.map((name, group) => [name, group]));
  const groupsOf = lists.map((list) => list.map((name) => numbers.get(name)!));
  const sizes = new Uint32Array(names.length);
  const eachMember = (visit: (group: number, pair: number) => void): void => {
    for (let pair = 0; pair < caseOf.length; pair++) {
      for (const group of groupsOf[listOf[caseOf[pair]!] ?? 0]!) visit(group, pair);
    }
  };
  eachMember((group) => sizes[group]!++);
  const members = Array.from(sizes, (size) => new Uint32Array(size));
  sizes.fill(0);
  eachMember((group, pair) => {
    members[group]![sizes[group]!++] = pair;
  });
  return new Map(
    names
      .map((name, group) => [name, members[group]!] as const)
      .filter(([, pairs]) => pairs.length > 0),
  );
}

/** Every repeat of a case is in all of its groups, so a column that names each run soon makes very many. */
function checkMemberships(caseOf: Uint32Array, { lists, listOf }: CaseGroups): void {
  let count = 0;
  for (let pair = 0; pair < caseOf.length; pair++)
    count += lists[listOf[caseOf[pair]!] ?? 0]!.length;
  if (count <= LIMITS.values) return;
  const cause = `the groups hold more than ${LIMITS.values / 1e6} million pairs between them`;
  throw pastLimit(cause, 'give `--group` a column that is the same in every repeat of a case');
}

/** A note on groups whose names differ only as typing does, if there are any. */
export function lookAlikeNotes(names: Iterable<string>): string[] {
  const seen = new Map<string, string>();
  for (const name of names) {
    const key = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s|\.$/g, '');
    const other = seen.get(key) ?? name;
    if (other !== name)
      return [`the groups ${listed([other, name].sort())} look alike, but count as two`];
    seen.set(key, name);
  }
  return [];
}
