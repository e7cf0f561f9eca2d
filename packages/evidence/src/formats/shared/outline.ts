import type { Source } from '../../reader.ts';

const MAX_KEYS = 16;
const ROW_START = /^\s*(?:\[\s*)?(?=\{)/;
/** A bracket, or a string with what follows its colon. */
const TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"?(?:\s*:\s*(?=(.)))?|[{}[\]]/gs;

/** The first keys of a JSON object, each with the first character of its value. */
type Outline = ReadonlyMap<string, string>;

const NO_KEYS: Outline = new Map();
const outlines = new WeakMap<Source, Outline>();

/**
 * Outlines the object that a file opens with, which may be longer than the head and so cannot be
 * parsed. It is empty for anything else, and stops where that object does.
 */
export function topKeys(source: Source): Outline {
  return opensList(source) ? NO_KEYS : rowKeys(source);
}

/** Like {@link topKeys}, but the object may also be the first of a list. */
export function rowKeys(source: Source): Outline {
  const known = outlines.get(source) ?? outline(source.head);
  outlines.set(source, known);
  return known;
}

export function opensList({ head }: Source): boolean {
  return /^\s*\[/.test(head);
}

function outline(head: string): Outline {
  const start = ROW_START.exec(head)?.[0].length;
  if (start === undefined) return NO_KEYS;
  const keys = new Map<string, string>();
  let depth = 0;
  for (const [token, key, opening] of head.slice(start).matchAll(TOKEN)) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (depth === 1 && opening !== undefined) keys.set(key!, opening);
    if (depth === 0 || keys.size === MAX_KEYS) break;
  }
  return keys;
}
