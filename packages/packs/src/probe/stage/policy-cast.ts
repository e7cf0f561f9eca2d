import { BUILT_IN, type Range, type Rule } from '../../engine/rule.ts';
import { declaredMetrics, gateRules } from '../../gate-yaml/lower.ts';
import { distinctNames } from '../../gatepack/binding/bound-gate.ts';
import { resamplesOf } from '../../gatepack/packs/settings.ts';
import type { BindingPolicy } from '../../gatepack/results/policy.ts';
import { subjectOf } from '../../gatepack/results/subject.ts';
import type { Policy } from '../../policy.ts';
import { ragoptRules } from '../../ragopt/lower.ts';
import { COSTS } from '../../ragopt/policy.ts';
import { UNBOUNDED } from '../proof/bound.ts';
import { describeGate, type Sources } from './describe-gate.ts';
import { describeRule, impliedCoverage } from './describe-rule.ts';
import type { Domain, RuleModel } from './stage.ts';

/** A policy's rules, and what per-case results for it must look like. */
interface Cast {
  readonly rules: readonly RuleModel[];
  readonly domains: ReadonlyMap<string, Domain>;
  /** Groups that must be there, besides those in the rules' scopes. */
  readonly groups: readonly string[];
  /** The rule that a check belongs to, where their names differ. */
  readonly owners?: ReadonlyMap<string, string>;
  /** For a rule with a bootstrap, how often it reads each value. */
  readonly passes?: ReadonlyMap<string, number>;
}

const BINARY: Domain = { range: [0, 1], binary: true };
const STATES = [...BUILT_IN.keys()].map((name) => [name, BINARY] as const);

export function castOf(policy: Policy): Cast {
  if (policy.language === 'gatepack') return castOfBinding(policy);
  if (policy.language === 'gate') {
    const ranges = new Map(declaredMetrics(policy).map(({ name, range }) => [name, range]));
    return castOfRules(
      gateRules(policy, 1),
      ranges,
      policy.mentions.map(([name]) => name),
    );
  }
  const ranges = new Map(
    COSTS.map((name): [string, Range] => [name, [0, Number.POSITIVE_INFINITY]]),
  );
  const cast = castOfRules(ragoptRules(policy.document), ranges, []);
  if (!policy.document.hard_gates.require_all_cells) return cast;
  const allCells: RuleModel = {
    name: 'require_all_cells',
    columns: ['error'],
    gives: [],
    repeats: 'complete_pairing',
    asksForData: true,
  };
  return { ...cast, rules: [allCells, ...cast.rules] };
}

function castOfRules(
  lowered: readonly Rule[],
  ranges: ReadonlyMap<string, Range | undefined>,
  mentioned: readonly string[],
): Cast {
  const rangeOf = (name: string): Range =>
    BUILT_IN.get(name)?.range ?? ranges.get(name) ?? UNBOUNDED;
  const rules = lowered.map((rule) => describeRule(rule, rangeOf));
  const ratios = rules.flatMap(({ gives }) => gives.filter(({ of }) => of === 'ratio'));
  const domains = [...mentioned, ...rules.flatMap(({ columns }) => columns)].map((name) => {
    const baseline = ratios.some(({ quantity }) => quantity === name);
    return [name, { range: rangeOf(name), baseline }] as const;
  });
  const isClustered = lowered.some(
    ({ test }) => test.kind === 'condition' && test.confidence?.clustered,
  );
  const groups = isClustered ? ['cluster-1', 'cluster-2', 'cluster-3'] : [];
  return { rules, domains: new Map<string, Domain>([...domains, ...STATES]), groups };
}

function castOfBinding({ binding, gates, metrics }: BindingPolicy): Cast {
  const subjects = new Map(metrics.map(([name, kind]) => [name, subjectOf(name, kind, binding)]));
  const domains = new Map<string, Domain>(STATES);
  for (const { metric, kind, view } of subjects.values()) {
    const known = kind === 'proportion' || kind === 'paired' ? BINARY : domains.get(metric.name);
    domains.set(metric.name, {
      range: UNBOUNDED,
      ...known,
      ...(view === 'ratio' && { baseline: true }),
    });
  }
  const sources: Sources = ({ name }) => {
    const subject = subjects.get(name);
    if (!subject) return undefined;
    const { metric, view, bothArms } = subject;
    const isDerived = view === 'misses' || view === 'regressions' || view === 'differences';
    return {
      column: metric.name,
      quantity: isDerived ? `${metric.name}:${view}` : metric.name,
      of: isDerived || !bothArms ? 'candidate' : view === 'ratio' ? 'ratio' : 'delta',
      range: domains.get(metric.name)!.range,
      implied: (scope) => impliedCoverage(metric, bothArms, scope),
    };
  };
  const names = distinctNames(gates);
  // Results carry no upstream record, so that gate is a mere observation here.
  const judging = gates.filter(({ gate }) => gate.kind !== 'upstream-ceiling');
  return {
    rules: judging.map((bound) => describeGate(names.get(bound)!, bound, sources)),
    domains,
    groups: binding.spec.slices,
    owners: new Map(
      gates.flatMap((bound) => bound.guards.map((guard) => [names.get(guard)!, names.get(bound)!])),
    ),
    passes: new Map(gates.map((bound) => [names.get(bound)!, resamplesOf(bound.gate)])),
  };
}
