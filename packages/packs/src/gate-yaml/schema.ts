import * as z from 'zod/mini';
import { COMPARISONS } from './document.ts';

const text = z.string().check(z.minLength(1, 'some text'));
const names = z.array(text).check(z.minLength(1, 'at least one name'));

function optional<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  const described = z.optional(schema);
  z.globalRegistry.add(described, { description });
  return described;
}

export const metricSchema = z.strictObject({
  better: optional(z.enum(['higher', 'lower']), 'The direction of improvement.'),
  range: optional(
    z.array(z.number()).check(z.length(2, '[low, high]')),
    'The lowest and highest possible scores. A score outside them is bad input.',
  ),
  unscored: optional(
    z.literal('worst'),
    'Count an errored or unscored cell as the end of the range least favourable to the candidate.',
  ),
});

const LEVEL = 'a fraction above 0.5 and at most 0.999999, such as 0.95';

const ruleSchema = z.strictObject({
  id: text,
  phase: optional(
    z.enum(['hard', 'target', 'regression']),
    'Where the rule is reported. Default: target.',
  ),
  metric: optional(text, 'A metric of the results, or the built-in error or valid.'),
  of: optional(
    z.enum(['candidate', 'delta', 'ratio']),
    'The candidate alone, less the incumbent, or divided by it.',
  ),
  statistic: optional(
    z
      .string()
      .check(
        z.regex(
          /^(mean|sum|min|max|p(100|\d{1,2}(\.\d{1,3})?))$/,
          'mean, sum, min, max or a percentile such as p95',
        ),
      ),
    'mean (default), sum, min, max, or a nearest-rank percentile such as p95.',
  ),
  atLeast: optional(z.number(), 'Passes at or above this.'),
  atMost: optional(z.number(), 'Passes at or below this.'),
  above: optional(z.number(), 'Passes strictly above this.'),
  below: optional(z.number(), 'Passes strictly below this.'),
  confidence: optional(
    z.number().check(z.gt(0.5, LEVEL), z.lte(0.999999, LEVEL)),
    'One-sided confidence for a mean.',
  ),
  cluster: optional(z.literal('group'), 'Allow for the cases of one group moving together.'),
  pareto: optional(names, 'In place of a metric: no mean worse, and one better.'),
  groups: optional(names, 'Judge only the cases in these groups.'),
  each: optional(z.enum(['group', 'repeat']), 'Every group, or every repeat, must pass by itself.'),
  minCases: optional(
    z.int().check(z.gte(1, 'a whole number of 1 or more')),
    'Fewer cases are insufficient.',
  ),
  onFail: optional(z.enum(['HOLD', 'ROLLBACK']), 'The outcome of a failure. Default: HOLD.'),
});

/** The shape of a `gate.yaml`. What depends on several keys at once is checked afterwards. */
export const policySchema = z.strictObject({
  apiVersion: z.literal('gate.policy/v1'),
  name: text,
  extends: optional(text, 'The path of a policy whose rules all apply as well.'),
  metrics: optional(z.record(z.string(), metricSchema), 'What is known of each metric.'),
  rules: optional(z.array(ruleSchema), 'All must pass for a PROMOTE.'),
  observe: optional(z.array(text), 'Metrics to report, which never affect the outcome.'),
});

export type WrittenRule = z.output<typeof ruleSchema>;

/** The JSON Schema of `gate.yaml`, for editors. */
export function policyJsonSchema(): object {
  const oneThreshold = COMPARISONS.map((key) => ({ required: [key] }));
  return z.toJSONSchema(policySchema, {
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === policySchema)
        jsonSchema.anyOf = [{ required: ['rules'] }, { required: ['extends'] }];
      if (zodSchema === ruleSchema) {
        jsonSchema.oneOf = [
          { required: ['pareto'] },
          { required: ['metric', 'of'], oneOf: oneThreshold },
        ];
      }
    },
  });
}
