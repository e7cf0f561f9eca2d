// The files that people write. Where a reader is more forgiving, these give the plain form.
import * as z from 'zod';
import { configSchema } from '../../apps/batch/src/ship/config.ts';
import { DOCUMENT } from '../../packages/authority/src/roster.ts';
import { CLAIM } from '../../packages/claims/src/claim.ts';
import { integritySchema } from '../../packages/packs/src/gatepack/judge/upstream.ts';
import { providerSchema } from '../../packages/packs/src/gatepack/providers.ts';
import { studySchema } from '../../packages/packs/src/gatepack/report/study-file.ts';
import {
  bindingSchema,
  floorsSchema,
  OPT_OUT,
} from '../../packages/packs/src/gatepack/schema/binding.ts';
import { packSchema } from '../../packages/packs/src/gatepack/schema/pack.ts';
import { ragoptSchema } from '../../packages/packs/src/ragopt/load.ts';

const id = z.union([z.string().regex(/\S/), z.int()]);
const names = z.union([z.string(), z.array(z.string())]);

const row = z.looseObject({
  case: id.optional().describe('Also found as `case_id`, `id`, `instance_id` or `question`.'),
  repeat: z.int().nonnegative().nullish(),
  arm: z.string().optional().describe('The arm, in a file that holds several.'),
  group: names.nullish(),
  groups: names.nullish(),
  error: z.union([z.string(), z.boolean()]).nullish().describe('Set where the cell failed.'),
  valid: z.boolean().nullish().describe('False where the output broke its contract.'),
  metrics: z.looseObject({}).nullish().describe('Any other number or boolean is a metric too.'),
});

const cases = z.array(z.union([id, z.object({ id, groups: names.optional() })])).min(1);

const ship = z.strictObject({
  ...configSchema.shape,
  protect: names,
  docs: names.optional(),
  proven: names.optional(),
  timeout: z.union([z.number().positive(), z.string().regex(/^\d*\.?\d+ ?(ms|s|m|h)$/)]).optional(),
});

const n = z.int().nonnegative();
const proof = z.object({ id: z.string(), passed: z.boolean(), expiresAt: z.string().nullish() });
const observation = z.union([
  z.object({ n, events: n }),
  z.object({ n, paired: z.object({ both: n, candidateOnly: n, baselineOnly: n, neither: n }) }),
  z.object({ n, value: z.number() }),
  z.object({ n, differences: z.array(z.number()) }),
  z.object({ available: z.array(proof) }),
]);
const series = z.object({
  bySlice: z.record(z.string(), observation),
  pooled: observation.nullish(),
});
const section = z.object({ metrics: z.record(z.string(), series) });

export const INPUTS = {
  'ragopt-policy': ragoptSchema(),
  row,
  schedule: z.union([z.object({ cases, repeats: z.int().positive().optional() }), cases]),
  pack: packSchema,
  binding: bindingSchema,
  floors: z.union([floorsSchema, z.literal(OPT_OUT)]),
  provider: z.strictObject(providerSchema.shape).omit({ observe: true }),
  metrics: z.object({ providers: z.record(z.string(), section) }),
  integrity: integritySchema,
  study: studySchema,
  roster: DOCUMENT,
  ship,
  claims: z.record(z.string(), CLAIM),
};
