import { quote } from '@gate/canon';
import * as z from 'zod';
import type { MetricTraits } from '../model/report.ts';
import type { Cell, ResultSink, Source } from '../reader.ts';
import { mean } from './shared/aggregate.ts';
import { caseIds, type Naming, shortDigest, stableText } from './shared/identity.ts';
import { isObject, readShaped, score } from './shared/shape.ts';
import { checkTotal } from './shared/totals.ts';
import { COST, PASS_RATE } from './shared/traits.ts';

const COSTS = ['tokenCost', 'completionTime', 'evaluationCost'] as const;
const OWN_NAMES: readonly string[] = ['success', ...COSTS];
const POSITIONAL_NAME = /test_case_?\d+/;

const Measure = z.object({
  name: z.string(),
  score,
  threshold: score,
  success: z.boolean().nullish(),
  error: z.string().nullish(),
});
type Measure = z.infer<typeof Measure> & { readonly metric: string };

const TestCase = z.object({
  name: z.string().nullish(),
  input: z.unknown().optional(),
  expectedOutput: z.unknown().optional(),
  scenario: z.string().nullish(),
  expectedOutcome: z.string().nullish(),
  turns: z
    .array(z.object({ role: z.string().optional(), content: z.unknown().optional() }))
    .nullish(),
  tags: z.array(z.string()).nullish(),
  success: z.boolean().nullish(),
  metricsData: z
    .array(Measure)
    .nullish()
    .transform((measures) => withMetricNames(measures ?? [])),
  tokenCost: score,
  completionTime: score,
  evaluationCost: score,
});
type TestCase = z.infer<typeof TestCase>;

const TestRun = z.object({
  testCases: z.array(TestCase),
  conversationalTestCases: z.array(TestCase).default([]),
  metricsScores: z.array(z.object({ metric: z.string(), scores: z.array(score) })).default([]),
  testPassed: z.number().nullish(),
  testFailed: z.number().nullish(),
});

const Wrapped = z.preprocess((json) => (isObject(json) && json.testRunData) || json, TestRun);

/** A DeepEval test run, bare or as `.latest_test_run.json` wraps it. */
export function read(source: Source, sink: ResultSink): void {
  const run = readShaped(Wrapped, source, 'DeepEval');
  const tests = [...run.testCases, ...run.conversationalTestCases];
  const measures = tests.flatMap((test) => test.metricsData);

  const arm = sink.arm();
  arm.describeMetric('success', PASS_RATE);
  for (const [metric, all] of Map.groupBy(measures, ({ metric }) => metric)) {
    arm.describeMetric(metric, { role: 'detail', ...direction(all) });
  }
  for (const name of COSTS) {
    if (tests.every((test) => test[name] == null)) continue;
    // The judge's bill says nothing about the application.
    arm.describeMetric(name, name === 'evaluationCost' ? { ...COST, role: 'detail' } : COST);
  }

  const namings = tests.map(naming);
  const idOf = caseIds(namings);
  for (const [index, test] of tests.entries()) {
    arm.add({ case: idOf(namings[index]!), content: namings[index]!.content, ...outcome(test) });
  }

  const lost = (run.testPassed ?? 0) + (run.testFailed ?? 0) - tests.length;
  arm.declareSize({ cases: new Set(namings.map(idOf)).size + Math.max(lost, 0) });
  checkTotal(sink, 'passes', run.testPassed, tests.filter((test) => test.success).length);
  checkTotal(
    sink,
    'failures',
    run.testFailed,
    tests.filter((test) => test.success === false).length,
  );
  const byName = Map.groupBy(measures, ({ name }) => name);
  for (const { metric, scores } of run.metricsScores) {
    const found = byName.get(metric)?.map((measure) => measure.score) ?? [];
    checkTotal(sink, quote(metric), mean(scores), mean(found));
  }
}

/** Thresholds are part of the content, since lowering one turns failures into passes. */
function naming(test: TestCase): Naming {
  const userTurns = test.turns?.filter(({ role }) => role === 'user').map((turn) => turn.content);
  const asked = stableText([
    test.input ?? test.scenario ?? userTurns,
    test.expectedOutput ?? test.expectedOutcome,
  ]);
  const thresholds = test.metricsData.map(({ name, threshold }) => `${name} ${threshold}`).sort();
  const name = test.name && !POSITIONAL_NAME.test(test.name) ? test.name : shortDigest(asked);
  return { name, content: `${asked}${thresholds}` };
}

function outcome(test: TestCase): Omit<Cell, 'case'> {
  const groups = test.tags ?? [];
  if (test.metricsData.some(({ error }) => error)) return { groups, errored: true, metrics: [] };
  // DeepEval calls a case that no metric judged a success.
  const success = test.metricsData.length > 0 ? test.success : null;
  const scores = test.metricsData.map(({ metric, score }) => [metric, score] as const);
  const costs = COSTS.filter((name) => test[name] != null).map(
    (name) => [name, test[name]] as const,
  );
  return { groups, metrics: [['success', success], ...scores, ...costs] };
}

/** A case may use a name twice, or that of one of its own fields. No score may replace another. */
function withMetricNames(measures: readonly z.infer<typeof Measure>[]): Measure[] {
  const uses = new Map<string, number>();
  return measures.map((measure) => {
    const name = OWN_NAMES.includes(measure.name) ? `metricsData.${measure.name}` : measure.name;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return { ...measure, metric: use === 1 ? name : `${name} (${use})` };
  });
}

/** The file records no direction, but the side of the threshold that passes shows it. */
function direction(measures: readonly Measure[]): MetricTraits {
  const sides = new Set<'higher' | 'lower'>();
  for (const { score, threshold, success } of measures) {
    if (score == null || threshold == null || success == null || score === threshold) continue;
    sides.add(score > threshold === success ? 'higher' : 'lower');
  }
  return sides.size === 1 ? { better: [...sides][0] } : {};
}
