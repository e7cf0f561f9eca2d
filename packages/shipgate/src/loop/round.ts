import type { Digest } from '@gate/canon';
import type { BreakerStep } from '../breaker.ts';
import type { EvidenceClass } from '../classes.ts';

/** A command that witnesses a candidate. */
export type Step = 'measure' | 'suite' | 'truth';

/** What was measured in a round. */
export interface Figures {
  /** How many candidates have been measured on this branch, this one included. */
  readonly attempt?: number;
  readonly pairs?: number;
  /** The means of the incumbent and the candidate. */
  readonly before?: number;
  readonly after?: number;
  /** The `detail` of the last judgement. */
  readonly check?: unknown;
}

/** Why a round ended as it did, for programs to switch on. */
export type Cause =
  | 'gain'
  | 'docs-only'
  | 'no-change'
  | 'no-gain'
  | 'protected'
  | 'link'
  | 'tampered'
  | `${'propose' | Step}-failed`;

/** The record of one round. It is plain JSON. */
export interface Round extends Figures {
  readonly apiVersion: 'gate.round/v1';
  readonly branch: string;
  /** Counts the runs on this branch. A resumed run keeps its number. */
  readonly run: number;
  readonly round: number;
  readonly decision: BreakerStep['decision'];
  readonly cause: Cause;
  readonly reason: string;
  /** Non-keeps in a row. */
  readonly streak: number;
  readonly rules: string;
  readonly base: string;
  readonly class?: EvidenceClass;
  /** The commit that was tried, and its tree. */
  readonly candidate?: string;
  readonly tree?: string;
  /** For a KEEP: the new tip of the branch, and the keep's digest. */
  readonly commit?: string;
  readonly keep?: Digest;
}

/** What a loop needs in order to resume. It is plain JSON. */
export interface Progress {
  readonly attempts: number;
  /** The last round that is known to be on the branch and in the record. */
  readonly last?: Round;
  /** A round that was decided, but may not have reached the branch or the record. */
  readonly pending?: Round;
  /** Whether `last` ended its run. */
  readonly finished?: boolean;
}
