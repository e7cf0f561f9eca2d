import { createHash } from 'node:crypto';
import { isObject } from './shape.ts';

/** Stands in for text that must stay out of decisions, such as a prompt. */
export function shortDigest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

/** JSON with sorted keys. Unlike canonical JSON it takes NaN and broken Unicode. */
export function stableText(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(byKey)) : part,
  );
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}

/** A row's preferred id, and what the row asked. */
export interface Naming {
  readonly name: string;
  readonly content: string;
}

/**
 * Gives each row its case id. Rows that share a name but ask different things are different cases,
 * not repeats, so a digest of the content tells them apart.
 */
export function caseIds(rows: readonly Naming[]): (row: Naming) => string {
  const contents = new Map<string, string>();
  const shared = new Set<string>();
  for (const { name, content } of rows) {
    if ((contents.get(name) ?? content) !== content) shared.add(name);
    contents.set(name, content);
  }
  return ({ name, content }) => (shared.has(name) ? `${name}~${shortDigest(content)}` : name);
}
