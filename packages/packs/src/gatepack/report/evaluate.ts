import { type Check, evaluate, type Finding, type Outcome, severity, worstOf } from '@gate/algebra';
import { semanticDigest } from '@gate/canon';
import * as z from 'zod/mini';
import type { GuardedGate } from '../binding/bound-gate.ts';
import type { FloorsRecord } from '../binding/floors.ts';
import { resolveBinding } from '../binding/resolve.ts';
import { upstreamVerdict } from '../judge/upstream.ts';
import type { PackRegistry } from '../packs/registry.ts';
import { check } from '../schema/admit.ts';
import type { GateBinding } from '../schema/binding.ts';
import { API_VERSION, type Pin, time } from '../schema/common.ts';
import { own } from '../schema/own.ts';
import { checkSections } from './metrics.ts';
import { type GateRow, type Observed, rowsOf, withReason } from './rows.ts';
import { type Holdout, openHoldout, openUpstream } from './seals.ts';

/** All that an evaluation depends on. The documents are checked, so they may come from anywhere. */
export interface Study {
  readonly binding: unknown;
  /** The binding's digest, from a source that the study's authors cannot edit. */
  readonly trustedBindingDigest: string;
  readonly holdout: unknown;
  readonly metrics: unknown;
  readonly upstream: unknown;
  /** `{floors, ceilings}`, or `'none-explicit-opt-out'`. `{}` gives the default floor. */
  readonly floors: unknown;
  /** RFC 3339. */
  readonly now: string;
  readonly attestation?: 'offline-cli';
}

/** A verdict on a study, with every row behind it and a digest over all of it. */
export interface GateReport {
  readonly apiVersion: typeof API_VERSION;
  readonly kind: 'GateReport';
  readonly metadata: GateBinding['metadata'];
  readonly binding: Pin;
  readonly packs: GateBinding['spec']['packs'];
  readonly metricProviders: GateBinding['spec']['metricProviders'];
  readonly metricsDigest: string;
  readonly floors: FloorsRecord;
  readonly holdout: Holdout;
  readonly gateEvidence: readonly GateRow[];
  readonly references: readonly { name: string; kind: string; observed: boolean }[];
  readonly upstream: { decision: Outcome; reasons: string[]; digest: string } | null;
  readonly ceilings: Record<'packOutcome' | 'upstreamCeiling' | 'bindingCeiling', Outcome>;
  readonly decision: Outcome;
  readonly evaluatedAt: string;
  readonly attestation?: 'offline-cli';
  readonly digest: string;
}

const termsSchema = z.object({ now: time, attestation: z.optional(z.literal('offline-cli')) });

/** Judges a study. @throws GateError if a pin, seal, floor or the order of events does not hold. */
export function evaluateStudy(study: Study, registry: PackRegistry): GateReport {
  const { metrics, now, attestation } = study;
  const resolved = resolveBinding(study.binding, registry, study.floors);
  checkSections(resolved, metrics);
  const sealed = openUpstream(resolved, study.upstream);
  check(termsSchema, study as unknown);
  const holdout = openHoldout(resolved, study.holdout, study.trustedBindingDigest, now);

  const { metadata, spec } = resolved.binding;
  const { ceiling: upstream, problems } = upstreamVerdict(sealed?.metadata);
  const stack = { phases: [{ name: 'gates', checks: resolved.gates.map(toCheck) }] };
  const verdict = evaluate(stack, { metrics, slices: spec.slices, upstream, now: Date.parse(now) });
  const ceilings = {
    packOutcome: verdict.outcome,
    upstreamCeiling: upstream,
    bindingCeiling: spec.ceiling ?? 'PROMOTE',
  };
  const body: Omit<GateReport, 'digest'> = {
    apiVersion: API_VERSION,
    kind: 'GateReport',
    metadata: { ...metadata, description: `GateReport for ${metadata.id}` },
    binding: { id: metadata.id, version: metadata.version, digest: resolved.digest },
    packs: spec.packs,
    metricProviders: spec.metricProviders,
    metricsDigest: semanticDigest(metrics),
    floors: { ...resolved.floors },
    holdout,
    gateEvidence: verdict.checks.flatMap(
      (result, index) => result.rows ?? brokenRow(resolved.gates[index]!),
    ),
    references: spec.references.map(({ name, kind }) => ({
      name,
      kind,
      observed: own(own(metrics, 'references'), name) !== undefined,
    })),
    upstream: sealed
      ? {
          decision: upstream,
          reasons: problems.map((each) => `upstream:${each}`),
          digest: sealed.digest,
        }
      : null,
    ceilings,
    decision: worstOf(Object.values(ceilings)),
    evaluatedAt: now,
    ...(attestation && { attestation }),
  };
  return { ...body, digest: semanticDigest(body) };
}

/** A guard's rows are shown only where they are more severe than the gate's own. */
function toCheck(bound: GuardedGate): Check<Observed, Finding & { rows: GateRow[] }> {
  const worst = (rows: GateRow[]): GateRow =>
    rows.reduce((a, b) => (severity(b.outcome) > severity(a.outcome) ? b : a));
  return {
    name: bound.gate.id,
    // Each row has applied its own gate's penalty, and a guard's may differ from this gate's.
    onFail: 'ROLLBACK',
    judge(observed) {
      let rows = rowsOf(bound, observed);
      for (const guard of bound.guards) {
        const reached = severity(worst(rows).outcome);
        const graver = rowsOf(guard, observed).filter((row) => severity(row.outcome) > reached);
        rows = rows.concat(graver.map((row) => withReason(row, 'inherited')));
      }
      const { status, outcome } = worst(rows);
      return { status, assumed: outcome !== 'ROLLBACK', rows };
    },
  };
}

/** For a gate that threw, as on counts whose sum is past the safe integers. */
function brokenRow({ gate: { id, kind, scope } }: GuardedGate): GateRow {
  const reasons = [`${id}:statistic-invalid`];
  return {
    gateId: id,
    kind,
    scope: { mode: scope.mode },
    slice: null,
    n: null,
    status: 'insufficient',
    outcome: 'HOLD',
    reasons,
  };
}
