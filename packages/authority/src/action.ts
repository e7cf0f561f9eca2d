import type { Decision } from '@gate/packs';
import * as z from 'zod/mini';
import { TERMS } from './govern/terms.ts';
import { DIGEST, DOCUMENT } from './roster.ts';

export const ACTION_VERSION = 'gate.action/v1';

const TIME = z.iso.datetime({ precision: 3 });
const NOTE = z.string().check(z.regex(/\S/));
const REASON = z.optional(z.string());

/** The fields of a decision that the rules read. Its digest vouches for the others. */
const DECISION = z.looseObject({
  apiVersion: z.literal('gate.decision/v1'),
  candidate: z.string(),
  incumbent: z.string(),
  outcome: z.enum(['PROMOTE', 'HOLD', 'ROLLBACK']),
  policy: z.looseObject({ name: z.string(), digest: DIGEST }),
  evidence: z.looseObject({ incumbent: DIGEST, candidate: DIGEST }),
  checks: z.array(z.looseObject({ name: z.string(), status: z.string(), message: z.string() })),
  digest: DIGEST,
}) as unknown as z.ZodMiniType<Decision>;

const PLAN = z.strictObject({
  subject: DIGEST,
  decision: DECISION,
  expires: TIME,
  replaces: z.optional(DIGEST),
  review_required: z.literal(true),
  human_apply_required: z.literal(true),
});

const VERDICT = z.enum(['PROMOTE', 'HOLD', 'ROLLBACK', 'ERROR']);
const REPLAYED = z.strictObject({
  path: z.optional(z.string()),
  replayed: z.int(),
  changed: z.array(
    z.strictObject({
      name: z.string(),
      incumbent: DIGEST,
      candidate: DIGEST,
      from: VERDICT,
      to: VERDICT,
    }),
  ),
});

const STAMP = { apiVersion: z.literal(ACTION_VERSION), roster: DIGEST, time: TIME };
const ON = { ...STAMP, on: DIGEST };

const ACTION = z.discriminatedUnion('kind', [
  z.strictObject({ ...STAMP, kind: z.literal('open'), plan: PLAN }),
  z.strictObject({ ...ON, kind: z.literal('vote'), choice: z.enum(['approve', 'reject']) }),
  z.strictObject({ ...ON, kind: z.literal('challenge'), reason: REASON }),
  z.strictObject({ ...ON, kind: z.literal('appeal'), reason: REASON }),
  z.strictObject({ ...ON, kind: z.literal('dismiss'), objection: DIGEST, reason: REASON }),
  z.strictObject({ ...ON, kind: z.literal('revoke'), reason: REASON }),
  z.strictObject({ ...ON, kind: z.literal('seal'), reason: REASON }),
  z.strictObject({ ...ON, kind: z.literal('deploy'), reason: REASON }),
  z.strictObject({ ...ON, kind: z.literal('observe'), decision: DECISION }),
  z.strictObject({ ...ON, kind: z.literal('close'), reason: NOTE }),
  z.strictObject({
    ...STAMP,
    kind: z.literal('propose'),
    from: DOCUMENT,
    to: DOCUMENT,
    policy: z.optional(z.strictObject({ from: TERMS, to: TERMS })),
    corpus: z.optional(REPLAYED),
    reason: REASON,
  }),
  z.strictObject({ ...ON, kind: z.literal('endorse') }),
  z.strictObject({ ...ON, kind: z.literal('activate'), corpus: z.optional(REPLAYED) }),
  z.strictObject({ ...ON, kind: z.literal('contest'), reason: NOTE }),
  z.strictObject({ ...ON, kind: z.literal('excuse'), member: z.string(), reason: REASON }),
  z.strictObject({ ...STAMP, kind: z.literal('leave'), reason: REASON }),
]);

export const SIGNED = z.strictObject({ action: ACTION, signature: z.string() });

/** What a person signs. `on` is the digest of the signed action that opened the matter. */
export type Action = z.output<typeof ACTION>;
export type Kind = Action['kind'];
export type ActionOf<Which extends Kind> = Action & { readonly kind: Which };

/** An action before {@link draft} gives it its roster and time. */
export type Intent = { [Which in Kind]: Omit<ActionOf<Which>, keyof typeof STAMP> }[Kind];

/** What is put to review. Through the decision, it binds the evidence and the policy. */
export type Plan = z.output<typeof PLAN>;

/** How much past evidence was judged under two policies, and each verdict that changed. */
export type Replayed = z.output<typeof REPLAYED>;
