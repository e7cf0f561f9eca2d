import { canonicalJson } from '@gate/canon';
import { loosening } from '../packs/loosening.ts';
import type { ResolvedPack } from '../packs/registry.ts';
import { type Settled, settle, type Values } from '../packs/settings.ts';
import type { MetricKind } from '../schema/common.ts';
import { own } from '../schema/own.ts';
import type { Gate } from '../schema/pack.ts';

/** Parameter values by qualified name. */
export type Parameters = Readonly<Record<string, number>>;

/** A gate with a number for every setting. */
export interface BoundGate extends Settled {
  readonly pack: string;
  readonly metricKind?: MetricKind;
  /** Only for a predicate that reads them. */
  readonly parameters?: Parameters;
}

/**
 * A gate of a binding. Some changes that count as tightening can still soften an outcome: a higher
 * `minimumN` turns a ROLLBACK into a HOLD. So the versions that it tightens are judged as well.
 */
export interface GuardedGate extends BoundGate {
  readonly guards: BoundGate[];
}

/** Gives `pack`'s gate its values. A predicate sees them laid over `all`. */
export function bindGate(
  gate: Gate,
  pack: ResolvedPack,
  values: Values,
  all: Parameters,
): BoundGate {
  const { metrics, parameters = {} } = pack.composed.spec;
  const metricKind = gate.metric && own(metrics, gate.metric.name)?.kind;
  const bound = Object.assign(settle(gate, values), { pack: pack.pin.id, metricKind });
  if (!gate.predicate || !JSON.stringify(gate.predicate).includes('"/parameters')) return bound;
  const stated = Object.keys(parameters).flatMap((name) => {
    const value = values(name);
    return value === undefined ? [] : [[`${pack.pin.id}.${name}`, value]];
  });
  return { ...bound, parameters: { ...all, ...Object.fromEntries(stated) } };
}

/** The gate as `pack` has it, then as each ancestor that handed it down has it. */
export function* versionsOf(id: string, pack: ResolvedPack): Generator<[Gate, ResolvedPack]> {
  for (let owner: ResolvedPack | undefined = pack; owner; owner = owner.parent) {
    const gate = owner.composed.spec.gates.find((each) => each.id === id);
    if (!gate) return;
    yield [gate, owner];
  }
}

/** Adds `earlier` as a guard, unless the gate already covers it on every possible observation. */
export function guard(gate: GuardedGate, earlier: BoundGate): void {
  if (!withGuards(gate).some((each) => covers(each, earlier))) gate.guards.push(earlier);
}

function covers(later: BoundGate, earlier: BoundGate): boolean {
  const needsMore = later.minimumN > earlier.minimumN || later.levelBps > earlier.levelBps;
  return (
    loosening(earlier, later) === undefined &&
    later.gate.scope.mode === earlier.gate.scope.mode &&
    !(needsMore && earlier.gate.onFail === 'ROLLBACK') &&
    canonicalJson(later.parameters ?? null) === canonicalJson(earlier.parameters ?? null)
  );
}

/** The gate, then its guards. All of them are judged. */
export function withGuards(gate: GuardedGate): BoundGate[] {
  return [gate, ...gate.guards];
}

/** A distinct name for each gate and each guard. */
export function distinctNames(gates: readonly GuardedGate[]): Map<BoundGate, string> {
  const taken = new Set<string>();
  const names = new Map<BoundGate, string>();
  for (const bound of gates.flatMap(withGuards)) {
    const { id } = bound.gate;
    let name = taken.has(id) ? `${bound.pack}#${id}` : id;
    while (taken.has(name)) name += '+';
    taken.add(name);
    names.set(bound, name);
  }
  return names;
}
