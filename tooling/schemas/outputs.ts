// The files that Gate writes. They allow other fields, so that a later release can add some.
import { OUTCOMES } from '@gate/algebra';
import * as z from 'zod';
import { DECISION, SWEEP, UNDECIDED } from '../../apps/batch/src/stored/schema.ts';
import { SIGNED } from '../../packages/authority/src/action.ts';
import { holdoutSchema, upstreamSchema } from '../../packages/packs/src/gatepack/report/seals.ts';
import { storedSchema } from '../../packages/packs/src/gatepack/report/verify.ts';
import { digest } from '../../packages/packs/src/gatepack/schema/common.ts';

const whole = z.int().nonnegative();
const texts = z.array(z.string());
const outcome = z.enum(OUTCOMES);
const line = z.union([DECISION, UNDECIDED]);
const head = z.object({ size: whole, root: digest });
const path = z.array(digest);

function counts(...names: string[]): z.ZodType {
  return z.object(Object.fromEntries(names.map((name) => [name, whole])));
}

const record = z.object({
  apiVersion: z.literal('gate.record/v1'),
  seq: z.int().positive(),
  time: z.iso.datetime(),
  type: z.string(),
  series: z.string().nullable(),
  tags: texts,
  data: z.json(),
  prev: digest,
  hash: digest,
});

const arm = z.object({
  name: z.string(),
  cases: whole,
  cells: whole,
  errors: whole,
  metrics: z.record(z.string(), z.object({ present: whole, mean: z.number().nullable() })),
});

export const OUTPUTS = {
  read: z.object({ format: z.string(), arms: z.array(arm), notes: texts }),
  decision: line,
  sweep: SWEEP.extend({
    decisions: z.array(line),
    counts: counts('candidates', 'promoted', 'held', 'rolledBack', 'unreadable'),
  }),
  'sweep-summary': z.object({
    apiVersion: z.literal('gate.sweep-summary/v1'),
    key: digest,
    counts: counts('candidates', ...OUTCOMES, 'errors'),
    promoted: texts,
  }),
  drop: z.object({
    pairs: z.array(z.object({ case: z.string(), repeat: whole })).min(1),
    lost: outcome,
    unscheduled: outcome,
    flips: texts,
  }),
  holdout: holdoutSchema,
  upstream: upstreamSchema,
  'gate-report': storedSchema,
  'ledger-record': record,
  'ledger-proof': z.union([
    head.extend({ apiVersion: z.literal('gate.inclusion/v1'), record, path }),
    head.extend({ apiVersion: z.literal('gate.consistency/v1'), oldSize: whole, path }),
  ]),
  'signed-action': SIGNED,
  'review-bundle': z.object({
    apiVersion: z.literal('gate.bundle/v1'),
    review: z.string(),
    envelope: z.object({
      payloadType: z.string(),
      payload: z.string(),
      signatures: z.array(z.object({ keyid: z.string().optional(), sig: z.string() })),
    }),
    head,
    records: z.array(record),
    digest,
  }),
};
