import { quote } from '@gate/canon';
import { isObject } from '../shared/shape.ts';
import { goString, Literal, sortedJson } from './go-json.ts';

/** Reads a value as ragopt does, and writes it back as the text that ragopt hashes. */
export interface Codec<Value> {
  /** Absent and null give the zero value. Throws a {@link Mismatch}. */
  read(json: unknown): Value;
  write(value: Value): string;
  /** Left out of a record when it is zero or empty. */
  readonly isOptional?: boolean;
}

/** What a codec reads. */
export type Decoded<Of> = Of extends Codec<infer Value> ? Value : never;

/** A value that does not fit, with the path to it. */
export class Mismatch extends Error {
  readonly path: string[] = [];
}

function mismatch(expected: string, json: unknown): never {
  throw new Mismatch(`expected ${expected}, not ${quote(sortedJson(json))}`);
}

/** Narrows a codec to the values that pass a test. */
export function such<Value>(
  codec: Codec<Value>,
  expected: string,
  test: (value: Value) => boolean,
): Codec<Value> {
  return {
    ...codec,
    read(json) {
      const value = codec.read(json);
      return test(value) ? value : mismatch(expected, json ?? null);
    },
  };
}

/** Marks a field that is left out when zero or empty. */
export function optional<Value>(codec: Codec<Value>): Codec<Value> {
  return { ...codec, isOptional: true };
}

/** A field that may be absent altogether. */
export function maybe<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    read: (json) => (json == null ? undefined : codec.read(json)),
    write: (value) => (value === undefined ? 'null' : codec.write(value)),
    isOptional: true,
  };
}

export const text: Codec<string> = {
  read: (json) => (typeof json === 'string' ? json : json == null ? '' : mismatch('text', json)),
  write: goString,
};

export const flag: Codec<boolean> = {
  read: (json) =>
    typeof json === 'boolean' ? json : json == null ? false : mismatch('true or false', json),
  write: String,
};

export const float: Codec<number> = {
  read(json) {
    const value = json instanceof Literal ? Number(json.text) : (json ?? 0);
    return Number.isFinite(value) ? (value as number) : mismatch('a finite number', json);
  },
  write: sortedJson,
};

export const count: Codec<number> = {
  read(json) {
    const value = float.read(json);
    const isWhole =
      Number.isSafeInteger(value) && !(json instanceof Literal && /[.e]/i.test(json.text));
    return isWhole && value >= 0
      ? Math.abs(value)
      : mismatch('a whole number from 0 to 2^53', json);
  },
  write: String,
};

export const anyJson: Codec<unknown> = { read: (json) => json, write: sortedJson };

/** A list. */
export function list<Item>(item: Codec<Item>): Codec<Item[]> {
  return {
    read(json) {
      if (json == null) return [];
      if (!Array.isArray(json)) return mismatch('a list', json);
      return json.map((entry, index) => within(`${index}`, item, entry));
    },
    write: (items) => `[${items.map(item.write).join(',')}]`,
  };
}

/** A map, as its entries. */
export function entries<Value>(key: Codec<string>, value: Codec<Value>): Codec<[string, Value][]> {
  return {
    read: (json) =>
      Object.entries(members(json)).map(([name, entry]) => [
        key.read(name),
        within(name, value, entry),
      ]),
    write: (all) => sortedJson(Object.fromEntries(all)),
  };
}

/** Fixed fields in a fixed order. Names ignore case, and an unknown one is refused. */
export function record<Fields extends Record<string, Codec<unknown>>>(
  fields: Fields,
): Codec<{ [Name in keyof Fields]: Decoded<Fields[Name]> }> {
  const ordered = Object.entries(fields).map(([name, codec]) => ({
    name,
    codec,
    label: `"${name}":`,
    nextLabel: `,"${name}":`,
  }));
  const blank = Object.fromEntries(ordered.map(({ name }) => [name, undefined]));
  const known = new Set(Object.keys(fields));
  const folded = ([name, value]: [string, unknown]): [string, unknown] => {
    if (known.has(name.toLowerCase())) return [name.toLowerCase(), value];
    throw new Mismatch(`${quote(name)} is not a field here`);
  };
  return {
    read(json) {
      let given = members(json);
      if (!Object.keys(given).every((name) => known.has(name))) {
        given = Object.fromEntries(Object.entries(given).map(folded));
      }
      const decoded: Record<string, unknown> = { ...blank };
      for (const { name, codec } of ordered) decoded[name] = within(name, codec, given[name]);
      return decoded as never;
    },
    write(value) {
      let written = '';
      for (const { name, codec, label, nextLabel } of ordered) {
        const field = value[name];
        if (codec.isOptional && (!field || (Array.isArray(field) && field.length === 0))) continue;
        written += (written === '' ? label : nextLabel) + codec.write(field as never);
      }
      return `{${written}}`;
    },
  };
}

function members(json: unknown): Record<string, unknown> {
  if (json == null) return {};
  return isObject(json) && !(json instanceof Literal) ? json : mismatch('an object', json);
}

function within<Value>(name: string, codec: Codec<Value>, json: unknown): Value {
  try {
    return codec.read(json);
  } catch (error) {
    if (error instanceof Mismatch) error.path.unshift(name);
    throw error;
  }
}
