import type { Status } from '@gate/algebra';
import { distinctNames, type GuardedGate, withGuards } from '../../gatepack/binding/bound-gate.ts';
import type { ResolvedBinding } from '../../gatepack/binding/resolve.ts';
import type { PackRegistry } from '../../gatepack/packs/registry.ts';
import { resamplesOf } from '../../gatepack/packs/settings.ts';
import { evaluateStudy, type Study } from '../../gatepack/report/evaluate.ts';
import { rowsOf } from '../../gatepack/report/rows.ts';
import { sealHoldout, sealUpstream } from '../../gatepack/report/seals.ts';
import type { MetricKind } from '../../gatepack/schema/common.ts';
import { UNBOUNDED } from '../proof/bound.ts';
import { runsOf, type World } from '../search/world.ts';
import { attestationColumn, describeGate, type Source, UPSTREAM } from './describe-gate.ts';
import { observe, upstreamRecord } from './observations.ts';
import { type Domain, gravest, groupsFor, type RuleModel, type Stage } from './stage.ts';

interface Declared extends Source {
  readonly provider: string;
  readonly name: string;
  readonly kind: MetricKind;
  /** The attestations that gates require of it. */
  readonly ids: readonly string[];
}

const MOST_CASES = 1e9;
/** A list of differences is written out and resampled, so it is shorter than the counts. */
const ENOUGH_DIFFERENCES = 200;
const MOST_DIFFERENCES = 100_000;

/** A binding over its providers' observations, as `gate pack evaluate` judges it. */
export function studyStage(
  { binding, gates, digest }: ResolvedBinding,
  registry: PackRegistry,
  floors: unknown,
): Stage<Study> {
  const { spec } = binding;
  const declared = declaredBy({ binding, gates }, registry);
  const names = distinctNames(gates);
  const rules = gates.map((bound) =>
    describeGate(names.get(bound)!, bound, ({ provider, name }) =>
      declared.get(`${provider} ${name}`),
    ),
  );
  const gateOf = (rule: RuleModel): GuardedGate => gates[rules.indexOf(rule)]!;
  const blocks = groupsFor(rules, spec.slices);
  const resampled = gates.filter(({ metricKind }) => metricKind === 'differences');
  const wanted = Math.max(ENOUGH_DIFFERENCES, ...resampled.map(({ minimumN }) => minimumN));
  const listed = Math.min(MOST_DIFFERENCES, wanted);
  const now = new Date(Date.parse(spec.frozenAt) + 1000).toISOString();

  function seriesOf(metric: Declared, world: World): object {
    const over = (chosen: readonly number[]): object => {
      const { kind, ids, column } = metric;
      if (kind === 'evidence') {
        const attest = (id: string): object => ({
          id,
          passed: isSet(world, attestationColumn(metric, id), chosen),
        });
        return { available: ids.map(attest) };
      }
      const most = kind === 'differences' ? listed : MOST_CASES;
      const mixes = world.columns.get(column)!;
      return observe(
        kind,
        chosen.flatMap((at) => runsOf(mixes[at]!, Math.min(most, world.sizes[at]!))),
      );
    };
    const bySlice = Object.fromEntries(blocks.map((slice, at) => [slice, over([at])]));
    return { bySlice, pooled: over([...blocks.keys()]) };
  }

  function metricsOf(world: World, metrics: readonly Declared[]): object {
    const sections = spec.metricProviders.map(({ id, ...pin }) => {
      const own = metrics.filter(({ provider }) => provider === id);
      const series = own.map((metric) => [metric.name, seriesOf(metric, world)]);
      return [id, { ...pin, metrics: Object.fromEntries(series) }];
    });
    return { providers: Object.fromEntries(sections) };
  }

  const isClean = (world: World): boolean => isSet(world, UPSTREAM, [...blocks.keys()]);
  const evidence = (world: World): Study => ({
    binding,
    trustedBindingDigest: digest,
    holdout: sealHoldout(binding, now),
    metrics: metricsOf(world, [...declared.values()]),
    upstream: sealUpstream(upstreamRecord(isClean(world))),
    floors,
    now,
  });

  function statusOf(world: World, rule: RuleModel): Status {
    const bound = gateOf(rule);
    const read = [...declared.values()].filter(
      ({ name }) => bound.gate.predicate || bound.gate.metric?.name === name,
    );
    const upstream = isClean(world) ? 'PROMOTE' : 'HOLD';
    const metrics = metricsOf(world, read);
    const observed = { metrics, slices: spec.slices, upstream, now: Date.parse(now) } as const;
    const rows = withGuards(bound).flatMap((version) => rowsOf(version, observed));
    return gravest(rows.map(({ status }) => status));
  }

  return {
    rules,
    domains: domainsOf([...declared.values()]),
    blocks,
    ceiling: spec.ceiling,
    mostCases: MOST_CASES,
    cost(rule, cases) {
      const resamples = resamplesOf(gateOf(rule).gate);
      return 500 * blocks.length + (resamples / 10) * Math.min(cases, listed * blocks.length);
    },
    statusIn: (world) => (rule) => statusOf(world, rule),
    judge(world) {
      const { decision, gateEvidence } = evaluateStudy(evidence(world), registry);
      const unmet = rules.flatMap((rule): [string, Status][] => {
        const { id } = gateOf(rule).gate;
        // A report's rows do not say which pack they came from, so namesakes are asked apart.
        const status =
          gates.filter(({ gate }) => gate.id === id).length > 1
            ? statusOf(world, rule)
            : gravest(gateEvidence.filter((row) => row.gateId === id).map((row) => row.status));
        return status === 'pass' ? [] : [[rule.name, status]];
      });
      return { outcome: decision, unmet: new Map(unmet) };
    },
    evidence,
  };
}

/** The bound packs' metrics, by column. */
function declaredBy(
  { binding: { spec }, gates }: Pick<ResolvedBinding, 'binding' | 'gates'>,
  registry: PackRegistry,
): Map<string, Declared> {
  const versions = gates.flatMap(withGuards).map(({ gate }) => gate);
  const entries = spec.packs
    .flatMap((pin) => Object.entries(registry.pinned(pin).composed.spec.metrics))
    .map(([name, { provider, kind }]): [string, Declared] => {
      const column = `${provider} ${name}`;
      const readers = versions.filter(
        ({ metric }) => metric?.provider === provider && metric.name === name,
      );
      const ids = [...new Set(readers.flatMap((gate) => gate.evidence?.required ?? []))];
      const range = kind === 'scalar' ? UNBOUNDED : ([kind === 'differences' ? -1 : 0, 1] as const);
      const of = kind === 'paired' ? 'delta' : 'candidate';
      return [column, { provider, name, kind, ids, column, quantity: column, of, range }];
    });
  return new Map(entries);
}

function domainsOf(metrics: readonly Declared[]): Map<string, Domain> {
  const flags = metrics.flatMap((metric) => metric.ids.map((id) => attestationColumn(metric, id)));
  return new Map<string, Domain>([
    ...[UPSTREAM, ...flags].map((column) => [column, { range: [0, 1], binary: true }] as const),
    ...metrics.map(
      ({ column, range, kind }) =>
        [column, { range, binary: kind !== 'scalar' && kind !== 'differences' }] as const,
    ),
  ]);
}

/** Whether a column of flags is 1 throughout these blocks. */
function isSet({ columns }: World, column: string, blocks: readonly number[]): boolean {
  const mixes = columns.get(column)!;
  return blocks.every((at) => mixes[at]!.usual[1] === 1 && mixes[at]!.odd[1] === 1);
}
