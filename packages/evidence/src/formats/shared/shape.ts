import { GateError, type Place } from '@gate/canon';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { parseJson } from '../../json/parse.ts';
import type { Source } from '../../reader.ts';
import { opensList } from './outline.ts';

/** A score as tools write it: null, as which NaN is parsed, and a missing key mean unscored. */
export const score = z.number().nullish();

/** A JSON object, passed on as it is. `z.record` would drop a key named `__proto__`. */
export const anyObject = z.custom<Record<string, unknown>>(isObject, 'expected an object');

/** A JSON object as its entries. */
export function entriesOf<Value>(value: z.ZodType<Value>): z.ZodType<[string, Value][]> {
  const entries = z.array(z.tuple([z.string(), value])) as z.ZodType<[string, Value][]>;
  return z.preprocess((json) => (isObject(json) ? Object.entries(json) : null), entries);
}

/** Whether a JSON value is an object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A whole JSON file as `schema` describes it. */
export function readShaped<Shape>(schema: z.ZodType<Shape>, source: Source, tool: string): Shape {
  const at = { file: source.path };
  return shaped(schema, parseJson(source.text(), at), tool, at);
}

/** Each row of JSON Lines, or of one JSON array, as `schema` describes it, with its place. */
export function* shapedRows<Shape>(
  schema: z.ZodType<Shape>,
  source: Source,
  tool: string,
): Generator<[Shape, Place]> {
  const file = source.path;
  if (opensList(source)) {
    const rows = readShaped(z.array(schema), source, tool);
    for (const [index, row] of rows.entries()) yield [row, { file, key: `[${index}]` }];
    return;
  }
  for (const [text, line] of source.lines()) {
    const at = { file, line };
    yield [shaped(schema, parseJson(text, at), tool, at), at];
  }
}

/** `value` as `schema` describes it, or an error that names the first field to differ. */
export function shaped<Shape>(
  schema: z.ZodType<Shape>,
  value: unknown,
  tool: string,
  at: Place,
): Shape {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const key = toDotPath(path);
  throw malformed(tool, message.replace(/^Invalid input: /, '').toLowerCase(), { ...at, key });
}

/** A file that its tool would not have written. */
export function malformed(tool: string, cause: string, at: Place): GateError {
  return new GateError({
    code: 'malformed-results',
    cause,
    remedy: `pass the file as ${tool} wrote it, or name another format with \`--from\``,
    at,
  });
}
