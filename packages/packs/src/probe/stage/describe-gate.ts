import type { Range } from '../../engine/rule.ts';
import { type BoundGate, type GuardedGate, withGuards } from '../../gatepack/binding/bound-gate.ts';
import { judgePredicate, stepsOf } from '../../gatepack/judge/predicate.ts';
import { BPS, comparisonOf } from '../../gatepack/packs/settings.ts';
import type { Gate, Predicate, Statistic } from '../../gatepack/schema/pack.ts';
import { always, type Bound } from '../proof/bound.ts';
import type { RuleModel } from './stage.ts';

/** How a pack's metric is made from a column. */
export interface Source extends Pick<Bound, 'quantity' | 'of' | 'range'> {
  readonly column: string;
  /** What else is true of evidence that passes a gate on it. */
  implied?(scope: Bound['scope']): Bound[];
}

/** Undefined for a metric that no bound pack declares. */
export type Sources = (metric: NonNullable<Gate['metric']>) => Source | undefined;

/** The column that says whether the upstream record is clean. */
export const UPSTREAM = 'upstream';

export function attestationColumn({ column }: Source, id: string): string {
  return `${column} ${id}`;
}

/** A gate together with the earlier versions of it that are judged too. */
export function describeGate(name: string, bound: GuardedGate, sources: Sources): RuleModel {
  const versions = withGuards(bound);
  const parts = versions.map((version) => describeVersion(version, sources));
  const constants = parts.map((part) => part.constant);
  return {
    name,
    columns: [...new Set(parts.flatMap((part) => part.columns))],
    gives: parts.flatMap((part) => part.gives),
    needs: parts.every((part) => part.needs) ? parts.flatMap((part) => part.needs!) : undefined,
    constant: constants.includes(false) ? false : constants.every(Boolean) || undefined,
    asksForData: bound.gate.kind === 'minimum-n',
    sizes: parts.flatMap((part) => part.sizes ?? []),
    values: parts.flatMap((part) => part.values ?? []),
  };
}

function describeVersion(bound: BoundGate, sources: Sources): Omit<RuleModel, 'name'> {
  const { gate, minimumN } = bound;
  if (gate.kind === 'predicate') return describePredicate(bound, sources);
  const scope = scopeOf(gate);
  const exactly = (gives: Bound[]): Omit<RuleModel, 'name'> => ({
    columns: gives.map(({ quantity }) => quantity),
    gives,
    needs: gives.map((one) => [one]),
  });
  if (gate.kind === 'upstream-ceiling') return exactly([always(UPSTREAM, 'atLeast', {})]);
  const source = sources(gate.metric!)!;
  if (gate.evidence) {
    const columns = gate.evidence.required.map((id) => attestationColumn(source, id));
    return exactly(columns.map((column) => always(column, 'atLeast', scope)));
  }
  const support: Bound = {
    ...always(`the size of ${source.column}`, 'atLeast', scope),
    statistic: 'mean',
    threshold: minimumN,
    range: [0, Number.POSITIVE_INFINITY],
  };
  const own = gate.kind === 'minimum-n' ? support : measureOf(bound, source, scope);
  return {
    columns: [source.column],
    gives: [own, support, ...(source.implied?.(scope) ?? [])],
    needs: [[own]],
    sizes: [minimumN],
  };
}

function scopeOf({ scope: { mode, slices, except } }: Gate): Bound['scope'] {
  if (mode === 'all') return {};
  if (mode === 'each') return { each: 'group', except };
  return { groups: slices, each: mode === 'listed' ? 'group' : undefined };
}

function measureOf(
  bound: BoundGate,
  { quantity, of, range }: Source,
  scope: Bound['scope'],
): Bound {
  const { gate, threshold, marginBps, levelBps: level } = bound;
  const { statistic } = gate;
  const comparison = comparisonOf(gate);
  const plain = { quantity, of, range, scope, comparison, statistic: 'mean' } as const;
  if (!statistic) {
    return { ...plain, threshold, statistic: gate.kind === 'value-threshold' ? 'mean' : 'sum' };
  }
  if (statistic.kind === 'interval-bound') {
    const interval = { method: statistic.method ?? 'wilson', level };
    return { ...plain, threshold: threshold / BPS, interval };
  }
  if (statistic.kind === 'paired-difference') {
    return {
      ...plain,
      threshold: marginBps / BPS,
      // Newcombe's interval is not known to widen with its level on every table.
      interval: { method: statistic.method === 'tango' ? 'tango' : `newcombe ${level}`, level },
    };
  }
  const method = JSON.stringify([statistic.seed, statistic.resamples, statistic.bounds]);
  const interval = { method, level, collapses: true };
  return { ...plain, threshold: threshold / BPS, range: reachOf(statistic), interval };
}

/** Rounding outward can carry a bootstrap one basis point past its bounds. */
function reachOf({ bounds: [low, high] }: Statistic<'bootstrap-bound'>): Range {
  return [Math.max(-1, low - 1 / BPS), Math.min(1, high + 1 / BPS)];
}

function describePredicate(bound: BoundGate, sources: Sources): Omit<RuleModel, 'name'> {
  const tests = leavesOf(bound.gate.predicate!).map(({ left, right }) => ({
    path: left!.source === 'input' ? stepsOf(left!.pointer) : [],
    numbers: typeof right === 'number' ? [right] : [],
  }));
  const isFixed = tests.every(({ path }) => path[0] !== 'metrics' && path[0] !== 'slices');
  const numbersFor = (isSize: boolean): number[] =>
    tests.flatMap(({ path, numbers }) => ((path.at(-1) === 'n') === isSize ? numbers : []));
  return {
    columns: tests.flatMap(
      ({ path: [, , provider = '', , name = ''] }) => sources({ provider, name })?.column ?? [],
    ),
    gives: [],
    constant: isFixed ? judgePredicate(bound, undefined, []).status === 'pass' : undefined,
    sizes: numbersFor(true),
    values: numbersFor(false),
  };
}

function leavesOf(predicate: Predicate): Predicate[] {
  const parts = predicate.all ?? predicate.any ?? (predicate.not && [predicate.not]);
  return parts ? parts.flatMap(leavesOf) : [predicate];
}
