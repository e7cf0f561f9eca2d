import { policyJsonSchema } from '@gate/packs';
import * as z from 'zod';
import { SIGNED } from '../../packages/authority/src/action.ts';
import { DIGEST } from '../../packages/authority/src/roster.ts';
import { DURATION } from '../../packages/authority/src/time.ts';
import { holdoutSchema, upstreamSchema } from '../../packages/packs/src/gatepack/report/seals.ts';
import { DIGEST_SCHEMA, type JsonSchema, schemasOf } from './from-types.ts';
import { INPUTS } from './inputs.ts';

/** Gate writes these, and its own parsers refuse any other field in them. */
const CLOSED = { holdout: holdoutSchema, upstream: upstreamSchema, 'signed-action': SIGNED };

/** Stands in for the checks that are code, which zod cannot translate. */
const STAND_INS = new Map<unknown, object>([
  [DIGEST, DIGEST_SCHEMA],
  [DURATION, { type: 'string', pattern: '^(\\d{1,8} ?[smhdwSMHDW] ?){1,5}$' }],
]);

/** Every published JSON Schema, by name: from the parser where there is one, else from the type. */
export function generateSchemas(): Record<string, object> {
  const { 'ledger-data': data, ...written } = schemasOf(
    new URL('written.ts', import.meta.url),
    'Written',
  );
  written['ledger-record'] = withData(written['ledger-record']!, data!);
  const $schema = 'http://json-schema.org/draft-07/schema#';
  return Object.fromEntries([
    ...Object.entries(written).map(([name, schema]) => [name, { $schema, ...schema }]),
    ...Object.entries({ ...INPUTS, ...CLOSED }).map(([name, schema]) => [name, fromZod(schema)]),
    ['policy', policyJsonSchema()],
  ]);
}

/** A record of any other type, such as a note, may hold any data. */
function withData(record: JsonSchema, { properties, definitions }: JsonSchema): JsonSchema {
  const allOf = Object.entries(properties as object).map(([type, data]) => ({
    if: { properties: { type: { const: type } } },
    // biome-ignore lint/suspicious/noThenProperty: the keyword is JSON Schema's
    then: { properties: { data } },
  }));
  return { ...record, allOf, definitions };
}

function fromZod(schema: z.core.$ZodType): object {
  return z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      Object.assign(jsonSchema, STAND_INS.get(zodSchema));
      // Many validators cannot compile a Unicode property.
      if (jsonSchema.pattern?.includes('\\p{')) delete jsonSchema.pattern;
    },
  });
}
