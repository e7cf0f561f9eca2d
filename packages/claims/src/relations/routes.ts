import type { Agreement, Deed } from '../text/agreement.ts';
import { BUILT_IN } from '../text/tree.ts';

/** The deeds that can take one of these things, or without `what` anything, to a party. */
export function routesTo(
  to: string,
  what: readonly string[] | undefined,
  agreement: Agreement,
): Deed[] {
  const carriers = what && carriersOf(what, agreement);
  return agreement.deeds.filter(
    (deed) => (deed.to === to || isOpenEnded(deed)) && (carriers?.has(deed.object) ?? true),
  );
}

/** The deeds that can take what one of these sends to the party that it sends it to. */
export function routesLike(transfers: readonly Deed[], agreement: Agreement): Deed[] {
  const sent = new Map<string, Set<string>>();
  for (const { to, object } of transfers) if (to) add(sent, to, object);
  return [...sent].flatMap(([to, things]) => routesTo(to, [...things], agreement));
}

/** A grant, or a payment that names no recipient, could go to anyone. */
function isOpenEnded({ verb, to, escrow }: Deed): boolean {
  return verb === 'grant' || (verb === 'pay' && !to && !escrow);
}

/** The things themselves, whatever is fixed or certified as one, and the escrow if one is paid in. */
function carriersOf(what: readonly string[], { deeds, kinds }: Agreement): Set<string> {
  const links = new Map<string, Set<string>>();
  for (const { object, as, escrow } of deeds) {
    if (escrow === 'into') add(links, object, BUILT_IN.remainder);
    // To mark two things with one label does not put either inside the other.
    if (!as || as === BUILT_IN.now || ['binary', 'predicate'].includes(kinds.get(as)!)) continue;
    add(links, as, object);
    add(links, object, as);
  }
  const carriers = new Set(what);
  for (const carrier of carriers) for (const next of links.get(carrier) ?? []) carriers.add(next);
  return carriers;
}

function add(sets: Map<string, Set<string>>, key: string, item: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(item));
}
