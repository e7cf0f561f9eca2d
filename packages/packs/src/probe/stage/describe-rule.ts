import { BUILT_IN, type Condition, type Metric, type Range, type Rule } from '../../engine/rule.ts';
import { always, type Bound } from '../proof/bound.ts';
import type { RuleModel } from './stage.ts';

/** A rule of `gate.yaml` or ragopt. `rangeOf` gives the values that a column may have. */
export function describeRule(
  { name, test, scope = {} }: Rule,
  rangeOf: (column: string) => Range,
): RuleModel {
  const toBound = (condition: Condition): Bound => boundOf(condition, scope, rangeOf);
  const common = { name, sizes: [scope.minCases ?? 1] };
  if (test.kind === 'presence') {
    const scored = always(`${test.metric.name} is scored`, 'atLeast', scope);
    return {
      ...common,
      columns: [test.metric.name],
      gives: [scored],
      needs: [[scored]],
      asksForData: true,
    };
  }
  const all = test.kind === 'condition' ? [test] : meanDeltas(test.metrics, 'atLeast', 'atMost');
  const any =
    test.kind === 'pareto' ? [meanDeltas(test.metrics, 'above', 'below').map(toBound)] : [];
  return {
    ...common,
    columns: all.map(({ metric }) => metric.name),
    gives: [
      ...all.map(toBound),
      ...any.filter((options) => options.length === 1).flat(),
      ...all.flatMap(({ metric, of }) => impliedCoverage(metric, of !== 'candidate', scope)),
    ],
    needs: [...all.map((condition) => [toBound(condition)]), ...any],
  };
}

/** What a pass says of the cells: a rule that takes no stand-ins saw a score in each. */
export function impliedCoverage(metric: Metric, bothArms: boolean, scope: Bound['scope']): Bound[] {
  if (metric.standIn || BUILT_IN.has(metric.name)) return [];
  return [
    ...(metric.keepsErrored ? [] : [always('error', 'atMost', scope)]),
    ...(bothArms ? [always(`${metric.name} is scored`, 'atLeast', scope)] : []),
  ];
}

function boundOf(
  { metric, of, statistic, comparison, threshold, confidence }: Condition,
  scope: Bound['scope'],
  rangeOf: (column: string) => Range,
): Bound {
  // Without a declared range, and for a ratio, the interval's width depends on the threshold.
  const anchor = metric.range && of !== 'ratio' ? undefined : threshold;
  return {
    quantity: metric.name,
    of,
    statistic,
    comparison,
    threshold,
    scope,
    range: metric.standIn ? metric.range! : rangeOf(metric.name),
    standIn: metric.standIn ? String(metric.range) : undefined,
    interval: confidence && {
      method: JSON.stringify([metric.range, confidence.clustered, anchor]),
      level: confidence.level,
    },
  };
}

function meanDeltas(
  metrics: readonly Metric[],
  ifHigher: Condition['comparison'],
  ifLower: Condition['comparison'],
): Condition[] {
  return metrics.map((metric) => ({
    kind: 'condition',
    metric,
    of: 'delta',
    statistic: 'mean',
    comparison: metric.better === 'lower' ? ifLower : ifHigher,
    threshold: 0,
  }));
}
