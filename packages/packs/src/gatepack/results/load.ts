import { quote } from '@gate/canon';
import { BUILT_IN } from '../../engine/rule.ts';
import { didYouMean } from '../../suggest.ts';
import { resolveBinding } from '../binding/resolve.ts';
import type { PackRegistry } from '../packs/registry.ts';
import { declaresHeldOutData } from '../schema/binding.ts';
import { refuse } from '../schema/refuse.ts';
import { type BindingPolicy, digestBindingPolicy } from './policy.ts';
import { RESULTS, viewOf } from './views.ts';

/**
 * Makes a binding into a policy for `decide`. Its gates must observe only `gate.results/v1`.
 * @param floors As for a study. `{}` gives the default floor.
 */
export function bindingPolicy(
  document: unknown,
  registry: PackRegistry,
  floors: unknown,
): BindingPolicy {
  const resolved = resolveBinding(document, registry, floors);
  const { binding, gates } = resolved;
  const { spec } = binding;
  const remedy = 'judge it with `gate pack evaluate`';
  const foreign = spec.metricProviders.find(({ id }) => id !== RESULTS);
  if (foreign) {
    refuse(
      'needs-study',
      [foreign],
      `per-case results cannot stand in for provider ${quote(foreign.id)}`,
      remedy,
    );
  }
  if (declaresHeldOutData(binding)) {
    refuse(
      'needs-study',
      [spec],
      'the binding declares held-out data, so it needs a holdout record',
      remedy,
    );
  }
  const metrics = spec.packs
    .flatMap((pin) => Object.entries(registry.pinned(pin).composed.spec.metrics))
    .filter(([, { provider }]) => provider === RESULTS)
    .map(([name, { kind }]) => [name, kind] as const);
  const renamable = metrics
    .map(([name, kind]) => viewOf(name, kind)!.column)
    .filter((column) => !BUILT_IN.has(column));
  for (const column of Object.keys(spec.columns ?? {})) {
    if (renamable.includes(column)) continue;
    const advice = renamable.length > 0 ? didYouMean(column, renamable) : 'remove it';
    refuse(
      'unknown-metric',
      [spec.columns, column],
      `no bound pack lets ${quote(column)} be renamed`,
      advice,
    );
  }
  const policy = {
    language: 'gatepack',
    name: binding.metadata.id,
    binding,
    gates,
    floors: resolved.floors,
    metrics,
  } as const;
  return { ...policy, digest: digestBindingPolicy(policy) };
}
