import { createBinding, type Design } from '../gatepack/binding/bind.ts';
import { type ResolvedBinding, resolveBinding } from '../gatepack/binding/resolve.ts';
import type { PackRegistry, ResolvedPack } from '../gatepack/packs/registry.ts';
import type { Study } from '../gatepack/report/evaluate.ts';
import { EVERY_CASE, RESULTS } from '../gatepack/results/views.ts';
import type { GateBinding } from '../gatepack/schema/binding.ts';
import { declaresHeldOutData } from '../gatepack/schema/binding.ts';
import type { Policy } from '../policy.ts';
import { type PolicyProbe, runProbe } from './run.ts';
import { policyStage } from './stage/policy-stage.ts';
import { studyStage } from './stage/study-stage.ts';
import type { Rows } from './stage/synthetic-results.ts';

/**
 * Looks for per-case results that a policy promotes, and for each rule, results that break it alone.
 * The same policy always gives the same answer.
 *
 * @throws GateError if the policy has more than 500 rules.
 */
export function probePolicy(policy: Policy): PolicyProbe<Rows> {
  return runProbe(policyStage(policy));
}

/** {@link probePolicy} for a binding that judges a study. Its arguments are `resolveBinding`'s. */
export function probeStudy(
  binding: unknown,
  registry: PackRegistry,
  floors: unknown,
): PolicyProbe<Study> {
  return runProbe(studyStage(resolveBinding(binding, registry, floors), registry, floors));
}

/** Whether a binding has gates that judge per-case results, and so suits {@link probePolicy}. */
export function judgesResults({ binding, gates }: ResolvedBinding): boolean {
  return (
    binding.spec.metricProviders.every(({ id }) => id === RESULTS) &&
    !declaresHeldOutData(binding) &&
    gates.some(({ gate }) => gate.kind !== 'upstream-ceiling')
  );
}

/** Binds a pack under the floors, with its defaults and every slice and reference that it names. */
export function bindForProbe(
  { pin, composed: { spec } }: ResolvedPack,
  registry: PackRegistry,
  floors: unknown,
  design: Pick<Design, 'parameters' | 'packFiles'> = {},
): GateBinding {
  const named = spec.gates.flatMap(({ scope }) => [
    ...(scope.slices ?? []),
    ...(scope.except ?? []),
  ]);
  const isPerCase = Object.values(spec.metrics).every(({ provider }) => provider === RESULTS);
  const references = new Set(spec.gates.flatMap(({ statistic }) => statistic?.vs ?? []));
  return createBinding(
    {
      ...design,
      id: 'probe',
      packs: [pin.id],
      slices: [...new Set([...named, isPerCase ? EVERY_CASE : 'other'])],
      references: Array.from(references, (name) => ({ name, kind: 'always-review' })),
      now: '2000-01-01T00:00:00Z',
    },
    registry,
    floors,
  );
}
