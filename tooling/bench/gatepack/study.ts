import * as packs from '@gate/packs/gatepack';

const SLICES = Array.from({ length: 8 }, (_, index) => `slice-${index}`);
const BLOCKING = SLICES.slice(0, 4);
const RATES = { missed: 0, unfounded: 0, answered: 75, right: 200 };

export const PROVIDER: packs.Provider = {
  id: 'bench/v1',
  version: '1.0.0',
  metrics: {
    ...Object.fromEntries(Object.keys(RATES).map((name) => [name, { kind: 'proportion' }])),
    proofs: { kind: 'evidence' },
  },
};

const PROOFS = ['dated', 'split', 'slices', 'classes', 'calibrated'];
const parameters: Record<string, object> = {};

function parameter(type: string, op: string, value: number): string {
  const name = `parameter${Object.keys(parameters).length}`;
  const direction = op === 'lte' ? 'lower-is-stricter' : 'higher-is-stricter';
  parameters[name] = { type, direction, default: value };
  return name;
}

function support(minimum: number, scope: object): object {
  return {
    kind: 'minimum-n',
    metric: metric('missed'),
    minimumN: { param: parameter('count', 'gte', minimum) },
    scope,
  };
}

function interval(name: string, op: 'lte' | 'gte', bps: number, scope: object): object {
  const statistic = {
    kind: 'interval-bound',
    bound: op === 'lte' ? 'upper' : 'lower',
    levelBps: 9500,
  };
  return {
    kind: 'interval-bound',
    metric: metric(name),
    statistic,
    threshold: { op, param: parameter('bps', op, bps) },
    scope,
  };
}

function metric(name: string): object {
  return { provider: PROVIDER.id, name };
}

const all = { mode: 'all' };
const listed = { mode: 'listed', slices: BLOCKING };
const gates: { threshold?: { op: string } }[] = [
  support(1500, all),
  support(100, { mode: 'each' }),
  support(500, { mode: 'pooled', slices: BLOCKING }),
  ...PROOFS.map((id): object => ({
    kind: 'evidence',
    metric: metric('proofs'),
    evidence: { required: [id] },
    scope: all,
  })),
  interval('missed', 'lte', 100, all),
  interval('unfounded', 'lte', 100, all),
  interval('missed', 'lte', 500, listed),
  interval('answered', 'gte', 1500, all),
  interval('right', 'gte', 5000, { mode: 'each' }),
  {
    kind: 'count-max',
    metric: metric('missed'),
    threshold: { op: 'lte', param: parameter('count', 'lte', 0) },
    scope: listed,
  } as object,
];

/** Synthetic, with the kinds and scopes of AIWG's screening pack: 14 gates that give 34 rows. */
export const PACK = {
  apiVersion: 'gates.aiwg.io/v1alpha1',
  kind: 'GatePack',
  metadata: { id: 'project:screening', version: '1.0.0', description: 'Synthetic.' },
  spec: {
    parameters,
    metrics: Object.fromEntries(
      Object.entries(PROVIDER.metrics).map(([name, { kind }]) => [
        name,
        { provider: PROVIDER.id, kind },
      ]),
    ),
    gates: gates.map((gate, index) => ({
      id: `screening-gate-${index}`,
      direction: gate.threshold?.op === 'lte' ? 'lower-is-stricter' : 'higher-is-stricter',
      onFail: 'HOLD',
      ...gate,
    })),
  },
};

export const UPSTREAM = {
  sample_n: 2000,
  uncertainty: { method: 'wilson' },
  paired_baseline: { id: 'previous' },
  integrity_mode: 'fresh',
  integrity_state: 'verified',
  trusted_score_source: 'fresh-workspace',
  fresh_workspace_required: true,
  fresh_workspace_verified: true,
  compromise_labels: [],
  weak_signal_reason: null,
  release_gate: { decision: 'PROMOTE', reasons: [] },
};

/** A study of {@link PACK} over 8 slices, in which every row passes. */
export function studyOf(registry: packs.PackRegistry): packs.Study {
  const design = {
    id: 'bench',
    packs: [PACK.metadata.id],
    slices: SLICES,
    now: '2030-01-01T00:00:00Z',
  };
  const binding = packs.createBinding(design, registry, {});
  const holdout = packs.sealHoldout(binding, '2030-01-02T00:00:00Z');
  const rates = Object.entries(RATES).map(([name, events]) => {
    const bySlice = Object.fromEntries(SLICES.map((slice) => [slice, { n: 250, events }]));
    return [name, { bySlice, pooled: { n: 2000, events: 8 * events } }];
  });
  const proofs = { bySlice: {}, pooled: { available: PROOFS.map((id) => ({ id, passed: true })) } };
  const section = { metrics: { ...Object.fromEntries(rates), proofs } };
  return {
    binding,
    holdout,
    trustedBindingDigest: holdout.frozenDigest,
    metrics: packs.sealMetrics({ providers: { [PROVIDER.id]: section } }, registry),
    upstream: packs.sealUpstream(UPSTREAM),
    floors: {},
    now: '2030-01-03T00:00:00Z',
  };
}
