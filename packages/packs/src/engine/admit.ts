import { GateError, type Place, quote } from '@gate/canon';
import { CellState, pairKey, type Report } from '@gate/evidence/model';
import { didYouMean } from '../suggest.ts';
import { ARMS, type ArmName, spellingAmong } from './columns.ts';
import type { Context } from './judgement.ts';
import { BUILT_IN, type Metric, type Range } from './rule.ts';
import { hasState } from './states.ts';

/** Refuses a metric that neither arm has, unless neither has any result to have it in. */
export function requireKnown(report: Report, name: string, at: Place): void {
  requireUnambiguous(report, name, at);
  const unusable = ARMS.map((arm) => report[arm].traits.get(name)?.unusable).find(Boolean);
  if (unusable) {
    const cause = `the metric ${quote(name)} cannot be judged: ${unusable}`;
    throw new GateError({ code: 'unusable-metric', at, cause, remedy: 'use another metric' });
  }
  if (ARMS.some((arm) => report[arm].metrics.has(name))) return;
  const known = [
    ...new Set([...ARMS.flatMap((arm) => [...report[arm].metrics.keys()]), ...BUILT_IN.keys()]),
  ];
  if (
    spellingAmong(known, name) !== undefined ||
    !ARMS.some((arm) => hasState(report[arm], CellState.ok))
  )
    return;
  throw new GateError({
    code: 'unknown-metric',
    at,
    cause: `neither arm has a metric ${quote(name)}`,
    remedy: didYouMean(name, known),
  });
}

/** Refuses a built-in's name that the results also use, since a rule would judge the wrong one. */
export function requireUnambiguous(report: Report, name: string, at: Place): void {
  if (!BUILT_IN.has(name) || !ARMS.some((arm) => report[arm].metrics.has(name))) return;
  throw new GateError({
    code: 'unusable-metric',
    at,
    cause: `${quote(name)} is built in, but the results have a metric of that name as well`,
    remedy: 'give their metric another name',
  });
}

/** Refuses a score outside `range` in any of these arms. */
export function requireWithin(
  { report, columns }: Context,
  metric: Metric,
  [low, high]: Range,
  { expected, remedy }: { readonly expected: string; readonly remedy: string },
  arms: readonly ArmName[] = ARMS,
): void {
  for (const arm of arms) {
    const { values, min, max } = columns(arm, metric);
    if (min >= low && max <= high) continue;
    const pair = values.findIndex((value) => value < low || value > high);
    const key = pairKey(report.pairs, pair);
    throw new GateError({
      code: 'out-of-range',
      at: { file: report[arm].file, key: `case ${quote(key.case)}, repeat ${key.repeat}` },
      cause: `${quote(metric.name)} is ${values[pair]}, but ${expected}`,
      remedy,
    });
  }
}

/** Refuses scores so large that their sum is no number. */
export function requireSummable({ report, columns }: Context, metric: Metric): void {
  const [incumbent, candidate] = ARMS.map((arm) => columns(arm, metric).magnitude) as [
    number,
    number,
  ];
  if (Number.isFinite(incumbent + candidate)) return;
  throw new GateError({
    code: 'overflow',
    at: { file: report[incumbent > candidate ? 'incumbent' : 'candidate'].file },
    cause: `the scores of ${quote(metric.name)} add up to more than a double holds`,
    remedy: 'leave a failed score blank, or use a larger unit',
  });
}

/** Cross-multiplying by a negative baseline would turn a ratio's comparison round. */
export function requireBaseline(context: Context, metric: Metric): void {
  const advice = {
    expected: 'a ratio needs a baseline of 0 or more',
    remedy: 'leave a failed score blank, or judge the `delta`',
  };
  requireWithin(context, metric, [0, Number.POSITIVE_INFINITY], advice, ['incumbent']);
}
