import { OUTCOMES } from '@gate/algebra';
import * as z from 'zod';

const text = z.string();
const number = z.number().optional();
const whole = z.int().nonnegative();
const texts = z.array(text);
const outcome = z.enum(OUTCOMES);
const status = z.enum(['pass', 'fail', 'insufficient', 'inconclusive']);
const better = z.enum(['higher', 'lower']);
const apiVersion = z.literal('gate.decision/v1');

const cell = z.union([z.number(), z.enum(['absent', 'errored', 'unscored'])]).optional();
const key = z.object({ case: text, repeat: z.number() });
const pair = key.extend({ incumbent: cell, candidate: cell, pivotal: z.boolean().optional() });
const means = z.object({
  name: text,
  pairs: whole,
  incumbent: number,
  candidate: number,
  delta: number,
});
const figures = z.object({
  name: text,
  status,
  observed: number,
  bounds: z
    .object({ lower: z.number(), upper: z.number(), confidence: z.number().min(0).max(1) })
    .optional(),
});

const check = figures.extend({
  phase: text,
  outcome,
  message: text,
  metric: text.optional(),
  comparison: z.enum(['atLeast', 'atMost', 'above', 'below']).optional(),
  threshold: number,
  parts: z.array(figures).optional(),
  blame: z.array(pair).optional(),
  blamed: whole.optional(),
});

const focus = z.object({
  metric: text,
  better,
  improved: whole,
  worsened: whole,
  unchanged: whole,
  histogram: z.object({ from: z.number(), to: z.number(), counts: z.array(whole) }),
  groups: z.array(means),
  cases: z.array(pair),
});

const step = z.object({
  message: text,
  rerun: z.array(key.extend({ arm: text })).optional(),
  rerunCount: whole.optional(),
});

/** Every field that a report shows. A decision may hold more, and its digest covers those too. */
export const DECISION = z.object({
  apiVersion,
  candidate: text,
  incumbent: text,
  outcome,
  policy: z.object({ name: text, digest: text }),
  family: whole,
  evidence: z.object({
    incumbent: text,
    candidate: text,
    scheduledPairs: whole,
    completePairs: whole,
  }),
  checks: z.array(check),
  drops: z.object({ enumerated: whole, rescued: whole, pivotal: whole, omitted: texts.optional() }),
  fragility: z.object({ pairs: whole, exact: z.boolean() }).optional(),
  next: z.array(step),
  metrics: z.array(means.extend({ better: better.optional() })),
  focus: focus.optional(),
  notes: texts,
  digest: text,
  rank: z.int().positive().optional(),
  pareto: z.boolean().optional(),
});

/** A sweep's line for a candidate that could not be read. */
export const UNDECIDED = z.object({
  apiVersion,
  candidate: text,
  outcome: z.literal('HOLD'),
  error: text,
  digest: z.never().optional(),
});

/** A sweep as one object. Its lines are checked one by one. */
export const SWEEP = z.object({
  apiVersion: z.literal('gate.sweep/v1'),
  decisions: z.array(z.unknown()).min(1),
  counts: z.object({ candidates: whole }),
});
