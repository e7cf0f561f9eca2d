import type { Outcome } from '@gate/algebra';
import type { Digest } from '@gate/canon';
import type { ClassRules } from '../classes.ts';
import type { Goal } from '../gain.ts';
import type { Protection } from '../protection.ts';

/** The rules of a loop, fixed before its first round. */
export interface Plan extends Protection, ClassRules {
  readonly branch: string;
  /** The digest of the configuration and policy, which every keep is bound to. */
  readonly rules: string;
  readonly rounds: number;
  readonly breaker?: number;
  /** The most pairs of measurements for one candidate. 1 declares the metric deterministic. */
  readonly repeats?: number;
  /** For a measure that prints a number, or else a judge of the rows that it prints. */
  readonly metric: Goal | Judge;
}

/** Decides on two outputs of the measure. It throws a `GateError` if it cannot read them. */
export type Judge = (incumbent: string, candidate: string, family: number) => Promise<Judgement>;

/** A policy's word on one pair of outputs. */
export interface Judgement {
  readonly outcome: Outcome;
  readonly digest: Digest;
  readonly reason: string;
  /** Whether a confidence bound already rules out a tie. */
  readonly confident: boolean;
  /** JSON to keep with the round. */
  readonly detail?: unknown;
}
