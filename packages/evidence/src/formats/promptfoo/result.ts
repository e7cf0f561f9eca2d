import * as z from 'zod';
import { shortDigest, stableText } from '../shared/identity.ts';
import { anyObject, entriesOf, isObject, score } from '../shared/shape.ts';
import { namedScore, type Row } from './arms.ts';

const ERROR = 2;
/** What promptfoo adds to a test's variables while it runs. */
const RUNTIME_VARIABLE = /^(__|_conversation$|sessionId$)/;

/** A test, as a result or the configuration holds it. */
export const TestCase = z.object({
  description: z.string().nullish(),
  vars: anyObject.nullish(),
  assert: z.array(z.unknown()).nullish(),
  threshold: score,
  metadata: anyObject.nullish(),
});

/** The assertions' own scores, as metrics. */
export const NamedScores = entriesOf(score).transform((scores) =>
  scores.map(([name, value]) => [namedScore(name), value] as const),
);

/** An entry of `results.results`, or a line of JSON Lines. */
export const Result = z.object({
  promptIdx: z.int().min(0),
  testIdx: z.int(),
  testCase: TestCase,
  provider: z.object({ id: z.string().nullish(), label: z.string().nullish() }).nullish(),
  prompt: z.object({ label: z.string().nullish() }).nullish(),
  success: z.boolean(),
  score,
  namedScores: NamedScores.nullish(),
  failureReason: z.number().nullish(),
  error: z.unknown().optional(),
  gradingResult: z.object({}).nullish(),
  response: z.object({ cached: z.boolean().nullish() }).nullish(),
  cost: score,
  latencyMs: score,
  tokenUsage: z.object({ total: score }).nullish(),
});
export type Result = z.infer<typeof Result>;

/** A result as a row. An errored one drops its zeros, which would make an outage look cheap. */
export function toRow(result: Result): Row {
  const errored = isErrored(result);
  const metrics: Row['metrics'] = [
    ['success', result.success],
    ['score', result.score],
    ...(result.namedScores ?? []),
    ['cost', result.cost],
    ['latencyMs', result.latencyMs],
    ['tokenUsage.total', result.tokenUsage?.total],
  ];
  const { testCase } = result;
  return {
    ...naming(testCase),
    metadata: testCase.metadata ?? {},
    errored,
    metrics: errored ? [] : metrics,
  };
}

/** Assertions are part of the content, since weakening one turns failures into passes. */
export function naming(test: z.infer<typeof TestCase>): Pick<Row, 'name' | 'content'> {
  const given = Object.entries(test.vars ?? {}).filter(([name]) => !RUNTIME_VARIABLE.test(name));
  const vars = stableText(Object.fromEntries(given));
  const grading = stableText([test.threshold, test.assert?.map(demand) ?? []]);
  return { name: test.description || shortDigest(vars), content: `${vars}${grading}` };
}

/** A failed assertion fills `error` too. Only releases without `failureReason` need the rest. */
function isErrored({ failureReason, error, gradingResult }: Result): boolean {
  return failureReason == null ? Boolean(error) && !gradingResult : failureReason === ERROR;
}

function demand(assertion: unknown): unknown {
  if (!isObject(assertion)) return assertion;
  const { type, value, threshold, weight, assert } = assertion;
  return [type, value, threshold, weight, Array.isArray(assert) ? assert.map(demand) : null];
}
