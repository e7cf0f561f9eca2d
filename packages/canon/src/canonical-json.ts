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
  if (Array.isArray(value)) return serialiseList(value, depth + 1);
  if (isPlainObject(value)) return serialiseObject(value, depth + 1);
  throw notJson(typeof value === 'number' ? String(value) : `a value of type ${typeof value}`);
}

// These loops count, since iterators take V8 three times as long to compile.

function serialiseList(list: readonly unknown[], depth: number): string {
  let text = '';
  for (let at = 0; at < list.length; at++) {
    const before = text ? ',' : '[';
    const piece = serialise(list[at], depth);
    // `+` keeps every small part alive, which burdens the garbage collector. `join` copies them.
    text += list.length < LONG_LIST ? before + piece : [before, piece].join('');
  }
  return `${text || '['}]`;
}

function serialiseObject(object: Record<string, unknown>, depth: number): string {
  const members = membersOf(Object.keys(object));
  let text = '';
  for (let at = 0; at < members.length; at++) {
    const { key, first, later } = members[at]!;
    const member = object[key];
    if (member !== undefined) text += (text ? later : first) + serialise(member, depth);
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
  let slot = 0;
  for (let at = 0; at < keys.length; at++) slot = (slot * 31 + keys[at]!.length) % recent.length;
  const known = recent[slot];
  if (known?.keys.length !== keys.length) return remember(keys, slot);
  let same = 0;
  while (same < keys.length && known.keys[same] === keys[same]) same++;
  return same === keys.length ? known.members : remember(keys, slot);
}

function remember(keys: string[], slot: number): Member[] {
  const members = Array.from(keys.toSorted(), (key) => {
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
