export { type Adjudication, adjudicate, type ClaimStatus, type ShipPolicy } from './adjudicate.ts';
export { type BreakerStep, stepBreaker } from './breaker.ts';
export { type ClassRules, classify, type EvidenceClass } from './classes.ts';
export type {
  Evaluation,
  ExactMetric,
  JudgedMetric,
  Keep,
  PairedMetric,
  Requirement,
  Subject,
  Witness,
} from './evaluate.ts';
export { evaluate, isKeep } from './evaluate.ts';
export type { Direction, Goal, Pair } from './gain.ts';
export type { Effects, Failure, Proposal, Run } from './loop/effects.ts';
export { runLoop } from './loop/loop.ts';
export type { Judge, Judgement, Plan } from './loop/plan.ts';
export type { Cause, Figures, Progress, Round, Step } from './loop/round.ts';
export { FALSE_KEEP_RATE } from './noise.ts';
export { type Protection, protector } from './protection.ts';
