import { GateError } from './error.ts';

/**
 * Serialises a JSON value as RFC 8785 asks: no white space, and keys sorted by UTF-16 code unit.
 * As in `JSON.stringify`, a property that is `undefined` is left out.
 *
 * @throws GateError `not-json` for what JSON cannot hold, such as NaN, a Map or a lone surrogate.
 */
export function canonicalJson(value: unknown): string {
  return serialise(value, 0);
}

const MAX_DEPTH = 1000;
const LONG_LIST = 200;

function serialise(value: unknown, depth: number): string {
  if (typeof value === 'string') return canonicalString(value);
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return `${value}`;
  if (depth === MAX_DEPTH) throw notJson(`a value that is cyclic or over ${MAX_DEPTH} levels deep`);
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) {
      const before = text ? ',' : '[';
      const piece = serialise(item, depth + 1);
      // `+` keeps every small part alive, which burdens the garbage collector. `join` copies them.
      text += value.length < LONG_LIST ? before + piece : [before, piece].join('');
    }
    return `${text || '['}]`;
  }
  if (!isPlainObject(value)) {
    throw notJson(typeof value === 'number' ? String(value) : `a value of type ${typeof value}`);
  }
  for (const { key, first, later } of membersOf(Object.keys(value))) {
    const member = value[key];
    if (member !== undefined) text += (text ? later : first) + serialise(member, depth + 1);
  }
  return `${text || '{'}}`;
}

/** A key, with the text before its value when it comes first in its object and when it does not. */
interface Member {
  readonly key: string;
  readonly first: string;
  readonly later: string;
}

/** Sorting and quoting keys is half the work, and most objects have the keys of a recent one. */
const recent = new Array<{ keys: string[]; members: Member[] } | undefined>(256);
const MAX_REMEMBERED_KEYS = 512;

function membersOf(keys: string[]): Member[] {
  const slot = keys.reduce((mix, key) => (mix * 31 + key.length) % recent.length, 0);
  const known = recent[slot];
  if (known?.keys.length === keys.length && known.keys.every((key, at) => key === keys[at])) {
    return known.members;
  }
  const members = keys.toSorted().map((key) => {
    const name = canonicalString(key);
    return { key, first: `{${name}:`, later: `,${name}:` };
  });
  if (keys.length <= MAX_REMEMBERED_KEYS) recent[slot] = { keys, members };
  return members;
}

const LONE_SURROGATE = /[\ud800-\udfff]/u;
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;

function canonicalString(text: string): string {
  if (NEEDS_NO_ESCAPE.test(text)) return `"${text}"`;
  if (LONE_SURROGATE.test(text)) throw notJson('text with a lone surrogate');
  return JSON.stringify(text);
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object') return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function notJson(what: string): GateError {
  return new GateError({
    code: 'not-json',
    cause: `${what} has no canonical JSON form`,
    remedy: 'use only finite numbers, Unicode text, booleans, null, lists and plain objects',
  });
}
