import type { DropTally } from '@gate/algebra';
import { semanticDigest } from '@gate/canon';
import type { Report } from '@gate/evidence/model';
import type { CheckResult, Decision, DropCounts, MetricMeans } from '../decision.ts';
import { judgementOf } from '../engine/check.ts';
import { ARMS, spellingAmong } from '../engine/columns.ts';
import { judgePairing } from '../engine/identity.ts';
import { type Context, leastFragility } from '../engine/judgement.ts';
import { meansOf } from '../engine/means.ts';
import { BUILT_IN, type Metric } from '../engine/rule.ts';
import type { Gate } from './assemble.ts';
import { type DecideOptions, examineReport } from './examine-report.ts';
import { focusOn } from './focus.ts';
import { type Checked, nextSteps } from './next-steps.ts';

const METRICS_LISTED = 100;

/**
 * Judges a report, and every single drop of it. The same inputs always give the same decision.
 *
 * @throws GateError if the policy was changed after loading, or does not fit the evidence.
 */
export function decide(gate: Gate, report: Report, options: DecideOptions = {}): Decision {
  const { context, stack, examination } = examineReport(gate, report, options);
  const { outcome, summaries } = examination;
  const checks = examination.checks.map((result, index): Checked => {
    const judgement = judgementOf(summaries[index]);
    return { result: judgement ? result : asJson(result), judgement };
  });
  const drops = examination.countDrops();
  const metrics = listMetrics(report, stack.metrics);
  const main = metrics.find((metric) => metric.better);
  const decision: Omit<Decision, 'digest'> = {
    apiVersion: 'gate.decision/v1',
    candidate: report.candidate.name,
    incumbent: report.incumbent.name,
    outcome,
    policy: { name: stack.name, digest: stack.digest },
    family: options.family ?? 1,
    evidence: {
      incumbent: report.incumbent.digest,
      candidate: report.candidate.digest,
      schedule: report.schedule?.digest,
      scheduledPairs: report.pairs.size,
      completePairs: judgePairing(report).complete,
    },
    checks: checks.map(({ result }) => result),
    drops: toDropCounts(drops),
    fragility: outcome === 'PROMOTE' ? fragilityOf(checks, drops) : undefined,
    next: nextSteps(report, checks, outcome),
    metrics: metrics.map((metric) => metricMeans(context, metric)),
    focus: main && focusOn(context, main, drops.pivots.flat()),
    notes: report.notes,
  };
  return Object.assign(decision, { digest: semanticDigest(decision) });
}

export function toDropCounts({ enumerated, rescued, pivotal, omitted }: DropTally): DropCounts {
  return { enumerated, rescued, pivotal, ...(omitted.length > 0 && { omitted }) };
}

/** A team's own check may report anything, such as NaN, but a decision holds only JSON. */
function asJson(result: CheckResult): CheckResult {
  const withoutNull = (_: string, value: unknown): unknown => value ?? undefined;
  return JSON.parse(JSON.stringify({ ...result, message: String(result.message) }), withoutNull);
}

function fragilityOf(checks: readonly Checked[], drops: DropTally): Decision['fragility'] {
  if (drops.pivotal > 0) return { pairs: 1, exact: true };
  // The target is usually the nearest to failing, and a low limit cuts the other searches short.
  const constraints = checks
    .filter(({ result }) => result.phase !== 'tie_break')
    .sort((a, b) => Number(b.result.phase === 'target') - Number(a.result.phase === 'target'));
  const judgements = constraints.flatMap(({ judgement }) => judgement ?? []);
  const { pairs, exact } = leastFragility(judgements, drops.enumerated);
  const singlesRuledOut = pairs === 2 && drops.omitted.length === 0;
  return { pairs, exact: singlesRuledOut || (exact && judgements.length === constraints.length) };
}

/** The arms' metrics, each once: those that the policy names, then the others by name. */
function listMetrics(report: Report, named: readonly Metric[]): Metric[] {
  const held = new Set(ARMS.flatMap((arm) => [...report[arm].metrics.keys()]));
  for (const { name } of named) {
    if (!held.has(name) && held.delete(spellingAmong(held, name) ?? name)) held.add(name);
  }
  const names = new Set([...named.map((metric) => metric.name), ...[...held].sort()]);
  return [...names]
    .filter((name) => held.has(name) && !BUILT_IN.has(name))
    .slice(0, METRICS_LISTED)
    .map((name) => {
      const mentions = named.filter((metric) => metric.name === name);
      const traits = ARMS.map((arm) => report[arm].traits.get(name));
      const better = [...mentions, ...traits].find((source) => source?.better)?.better;
      return { ...mentions[0], name, better };
    });
}

function metricMeans({ columns }: Context, metric: Metric): MetricMeans {
  const { name, better } = metric;
  return { name, better, ...meansOf(columns('incumbent', metric), columns('candidate', metric)) };
}
