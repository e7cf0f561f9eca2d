import { bindingPolicy, createBinding, PackRegistry } from '../../src/gatepack/index.ts';
import { FROZEN, gate, pack } from './studies.ts';

export const RESULTS = 'gate.results/v1';

/** A binding of one gate on the metric `name` of per-case results. */
export function policyOf(kind, name, changes = {}, { floors = {}, metrics = {}, ...design } = {}) {
  const metricKind =
    {
      'paired-difference': 'paired',
      'bootstrap-bound': 'differences',
      'value-threshold': 'scalar',
    }[kind] ?? 'proportion';
  const made = pack('p', [gate(kind, { metric: { provider: RESULTS, name }, ...changes })], {
    metrics: { [name]: { provider: RESULTS, kind: metricKind }, ...metrics },
  });
  const registry = new PackRegistry();
  registry.add(made);
  const applied = floors === 'itself' ? { floors: [{ pack: made }] } : floors;
  const binding = createBinding(
    { id: 's', packs: ['project:p'], now: FROZEN, ...design },
    registry,
    applied,
  );
  return bindingPolicy(binding, registry, applied);
}

export const rows = (count, row) =>
  Array.from({ length: count }, (_, at) => ({ case: `c${at}`, ...row(at) }));
export const flat = (count, x) => rows(count, () => ({ x }));
