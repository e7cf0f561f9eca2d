import { lineageOf, matcher } from './globs.ts';

/** The instrument: all that a candidate must leave as the incumbent has it. */
export interface Protection {
  readonly protect: readonly string[];
  /** Exact paths that no exception frees, such as the configuration and the policy. */
  readonly pinned: readonly string[];
  /** Each symbolic link in the incumbent, with the path that it leads to. */
  readonly links: readonly (readonly [link: string, target: string])[];
}

/** Attributes change how git writes out other files, the protected ones included. */
const isAttributes = matcher(['.gitattributes']);

/** A path with more names than this, in a web of links, is taken as protected. */
const MOST_NAMES = 5000;

/** One name of a path, and the links that gave it: each target, and the length of what followed. */
interface Alias {
  readonly name: string;
  readonly via: readonly { readonly target: string; readonly tail: number }[];
}

/** Tests whether a path is protected, under its own name or through any link to it. */
export function protector({ protect, pinned, links }: Protection): (path: string) => boolean {
  const isListed = matcher(protect);
  const exact = new Set(pinned.map((path) => path.toLowerCase()));
  const linksTo = new Map<string, string[]>();
  for (const [link, target] of links) {
    if (!linksTo.has(target)) linksTo.set(target, []);
    linksTo.get(target)!.push(link);
  }
  return (path) => {
    const aliases: Alias[] = [{ name: path, via: [] }];
    for (const alias of aliases) {
      const { name } = alias;
      if (exact.has(name.toLowerCase()) || isListed(name) || isAttributes(name)) return true;
      if (aliases.push(...aliasesOf(alias, linksTo)) > MOST_NAMES) return true;
    }
    return false;
  };
}

/** The names that are one link further away. */
function aliasesOf({ name, via }: Alias, linksTo: ReadonlyMap<string, string[]>): Alias[] {
  return lineageOf(name).flatMap((target) => {
    const links = linksTo.get(target);
    if (!links) return [];
    const tail = name.length - target.length;
    // To meet a target again, while what followed it is still unchanged, is to go in a circle.
    const unchanged = via.filter((step) => step.tail <= tail);
    if (unchanged.some((step) => step.target === target)) return [];
    const steps = [...unchanged, { target, tail }];
    return links.map((link) => ({ name: link + name.slice(target.length), via: steps }));
  });
}
