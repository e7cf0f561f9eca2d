import type { Report } from '@gate/evidence/model';
import { toCheck } from '../../engine/check.ts';
import { judgeCondition } from '../../engine/judge-condition.ts';
import type { Context, Judgement } from '../../engine/judgement.ts';
import type { Lowered } from '../../engine/lowered.ts';
import type { Metric } from '../../engine/rule.ts';
import { type BoundGate, distinctNames, withGuards } from '../binding/bound-gate.ts';
import { comparisonOf } from '../packs/settings.ts';
import { corrected } from './grade.ts';
import { countsJudge } from './judge-counts.ts';
import { bootstrapCheck, differencesJudge } from './judge-differences.ts';
import { predicateFinding } from './observe.ts';
import type { BindingPolicy } from './policy.ts';
import { judgeScope, type SliceJudge } from './slices.ts';
import { admitSubject, type Subject, subjectOf } from './subject.ts';

/** Refuses results that do not fit the binding, and otherwise gives a check for each gate and guard. */
export function lowerBindingPolicy(
  policy: BindingPolicy,
  context: Context,
  family: number,
): Lowered {
  const { binding, gates } = policy;
  const subject = ({ gate, metricKind }: BoundGate): Subject =>
    subjectOf(gate.metric!.name, metricKind!, binding);
  const all = gates.flatMap(withGuards);
  const measuring = all.filter(({ gate }) => gate.metric && gate.kind !== 'predicate');
  for (const bound of measuring) admitSubject(context, subject(bound));
  if (all.some(({ gate }) => gate.predicate)) {
    for (const [name, kind] of policy.metrics)
      admitSubject(context, subjectOf(name, kind, binding));
  }

  const names = distinctNames(gates);
  const checks = all.map((bound) => {
    const { onFail, kind } = bound.gate;
    const name = names.get(bound)!;
    const head = { name, onFail };
    if (kind === 'upstream-ceiling') return { name, observe: () => STANDS_IN };
    if (kind === 'predicate')
      return {
        ...head,
        cost: 10,
        judge: (report: Report) => predicateFinding(report, bound, policy),
      };
    const judge = (own: Context): Judgement =>
      judgeScope(
        own.report.pairs,
        bound.gate,
        binding.spec.slices,
        sliceJudge(own, bound, subject(bound), family),
      );
    return kind === 'bootstrap-bound'
      ? bootstrapCheck(context, head, corrected(bound, family), subject(bound), judge)
      : toCheck(context, head, judge);
  });
  const targetsFirst = measuring.toSorted(
    (a, b) => +(phaseOf(b) === 'target') - +(phaseOf(a) === 'target'),
  );
  return {
    phases: ['hard', 'target', 'tie_break'].map((name) => ({
      name,
      checks: checks.filter((_, index) => phaseOf(all[index]!) === name),
    })),
    ceiling: binding.spec.ceiling,
    metrics: targetsFirst.map((bound) => directed(bound, subject(bound))),
  };
}

const STANDS_IN = 'results carry no upstream record, so the identity checks stand in for it';

function phaseOf({ gate: { kind } }: BoundGate): string {
  if (kind === 'upstream-ceiling') return 'tie_break';
  return kind === 'paired-difference' || kind === 'bootstrap-bound' ? 'target' : 'hard';
}

function directed(bound: BoundGate, { metric, view }: Subject): Metric {
  if (bound.gate.kind === 'minimum-n') return metric;
  const inverted = view === 'misses' || view === 'regressions';
  return {
    ...metric,
    better: (comparisonOf(bound.gate) === 'atMost') === inverted ? 'higher' : 'lower',
  };
}

function sliceJudge(
  context: Context,
  bound: BoundGate,
  subject: Subject,
  family: number,
): SliceJudge {
  if (bound.gate.kind === 'bootstrap-bound')
    return differencesJudge(context, bound, subject, family);
  if (bound.gate.kind !== 'value-threshold') return countsJudge(context, bound, subject, family);
  const { metric, view } = subject;
  const of = view === 'delta' || view === 'ratio' ? view : 'candidate';
  const condition = {
    kind: 'condition',
    metric,
    of,
    statistic: 'mean',
    comparison: comparisonOf(bound.gate),
    threshold: bound.threshold,
  } as const;
  const minCases = Math.max(1, bound.minimumN);
  return (selection, mayBeEmpty) =>
    judgeCondition(context, condition, selection, { minCases, mayBeEmpty });
}
