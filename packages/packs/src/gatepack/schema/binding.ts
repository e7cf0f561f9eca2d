import * as z from 'zod/mini';
import {
  API_VERSION,
  digest,
  filled,
  metadata,
  names,
  outcome,
  pin,
  text,
  time,
} from './common.ts';

const reference = z
  .strictObject({
    name: text,
    kind: z.enum(['always-review', 'always-predict', 'pinned-baseline']),
    baseline: z.optional(pin),
  })
  .check(
    z.refine(
      ({ kind, baseline }) => (kind === 'pinned-baseline') === (baseline !== undefined),
      'a `baseline` for the kind `pinned-baseline`, and for no other',
    ),
  );

function distinct(list: readonly { id: string }[]): boolean {
  return new Set(list.map(({ id }) => id)).size === list.length;
}

export const bindingSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal('GateBinding'),
  metadata,
  spec: z.strictObject({
    packs: z
      .array(z.extend(pin, { resolvedDigest: digest }))
      .check(filled, z.refine(distinct, 'each pack once')),
    parameters: z.record(text, z.number()),
    slices: names,
    references: z.array(reference),
    metricProviders: z
      .array(z.strictObject({ id: text, version: text, sourceDigest: digest }))
      .check(filled, z.refine(distinct, 'each provider once')),
    registeredAt: time,
    frozenAt: time,
    ceiling: z.optional(outcome),
    sliceGroups: z.optional(z.record(text, names)),
    splitDigest: z.optional(digest),
    corpusDigest: z.optional(digest),
    goldDigest: z.optional(digest),
    holdoutAccessedAt: z.optional(z.nullable(time)),
    // Gate's two additions, for bindings that judge per-case results.
    columns: z.optional(z.record(text, text)),
    packFiles: z.optional(names),
  }),
});

/** A study's design: pinned packs and providers, parameter values, slices and times. */
export type GateBinding = z.infer<typeof bindingSchema>;

export function declaresHeldOutData({ spec }: GateBinding): boolean {
  return Boolean(spec.splitDigest ?? spec.corpusDigest ?? spec.goldDigest);
}

export const OPT_OUT = 'none-explicit-opt-out';

export const floorsSchema = z.strictObject({
  floors: z.optional(
    z.array(
      z
        .strictObject({ pack: z.optional(z.unknown()), packRef: z.optional(pin) })
        .check(
          z.refine(
            (floor) => !floor.pack !== !floor.packRef,
            'exactly one of `pack` and `packRef`',
          ),
        ),
    ),
  ),
  ceilings: z.optional(z.record(text, outcome)),
});

/** A project's floors and ceilings. */
export type Floors = z.infer<typeof floorsSchema>;
