import type { Outcome } from '@gate/algebra';
import { type Digest, type SemanticDigest, semanticDigest } from '@gate/canon';
import { type EvidenceClass, requirementsOf } from './classes.ts';
import { type Goal, type Pair, signOfGain } from './gain.ts';
import { weigh } from './noise.ts';

/** One exact value from each side. */
export interface ExactMetric extends Goal {
  readonly before: number;
  readonly after: number;
}

/** Repeats of a noisy metric, where a fair coin chose which side of each pair ran first. */
export interface PairedMetric extends Goal {
  readonly pairs: readonly Pair[];
  /** How many candidates have been measured, this one included. */
  readonly attempt: number;
}

/** A policy's decision on result rows. PROMOTE is the gain. */
export interface JudgedMetric {
  readonly outcome: Outcome;
  readonly decision: Digest;
}

/** What was measured, and under which rules. */
export interface Subject {
  /** The incumbent's commit. */
  readonly base: string;
  /** The candidate's tree. */
  readonly tree: string;
  /** The digest of the configuration and policy. */
  readonly rules: string;
}

/** The facts about one candidate, gathered by something other than its author. */
export interface Witness {
  readonly subject: Subject;
  /** @defaultValue `full`, which also stands in for an unknown class */
  readonly class?: EvidenceClass;
  readonly metric?: ExactMetric | PairedMetric | JudgedMetric;
  readonly suiteGreen?: boolean;
  readonly truthClean: boolean;
}

declare class Brand {
  private readonly brand: never;
}

/** Proof that {@link evaluate} kept this witness. It is frozen throughout. */
export type Keep = Brand & { readonly witness: Witness; readonly digest: SemanticDigest };

/** A keep, or the requirements that were not met. */
export type Evaluation =
  | { readonly decision: 'KEEP'; readonly keep: Keep }
  | { readonly decision: 'REVERT'; readonly unmet: readonly Requirement[] };

/** `finite` is unmet by any NaN or infinity, even where the class needs no gain. */
export type Requirement = 'finite' | 'gain' | 'suite' | 'truth';

const issued = new WeakSet<object>();

/** KEEP exactly when the metric strictly improves, the suite is green and the truth is clean. */
export function evaluate(facts: Witness): Evaluation {
  // Each fact is read once, so that what is judged is what the keep holds.
  const witness = structuredClone(facts);
  const values = freezeAll(witness);
  const met: Record<Requirement, boolean> = {
    finite: values.every((value) => typeof value !== 'number' || Number.isFinite(value)),
    gain: improves(witness.metric),
    suite: witness.suiteGreen === true,
    truth: witness.truthClean === true,
  };
  const unmet = (['finite', ...requirementsOf(witness.class)] as const).filter((it) => !met[it]);
  if (unmet.length > 0) return Object.freeze({ decision: 'REVERT', unmet: Object.freeze(unmet) });
  const keep = Object.freeze({ witness, digest: semanticDigest(witness) }) as Keep;
  issued.add(keep);
  return Object.freeze({ decision: 'KEEP', keep });
}

/** Whether {@link evaluate} made this very value. A copy of a keep is not a keep. */
export function isKeep(value: unknown): value is Keep {
  return issued.has(value as object);
}

function improves(metric: Witness['metric']): boolean {
  if (!metric) return false;
  if ('outcome' in metric) return metric.outcome === 'PROMOTE';
  if ('pairs' in metric) return weigh(metric.pairs, metric, metric.attempt).shown;
  return signOfGain([[metric.before, metric.after]], metric) > 0;
}

/** Freezes a value throughout, and returns its leaves. */
function freezeAll(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [value];
  return Object.values(Object.freeze(value)).flatMap(freezeAll);
}
