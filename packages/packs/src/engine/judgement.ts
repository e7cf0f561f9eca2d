import type { Removal } from '@gate/algebra';
import type { Report } from '@gate/evidence/model';
import type { PairedFinding } from '../decision.ts';
import type { ArmName, Columns } from './columns.ts';
import type { Grade } from './grade.ts';

/** The report under judgement. */
export interface Context {
  readonly report: Report;
  readonly columns: Columns;
}

/** A rule, or a part of one, judged on one report and ready to be judged without some pairs. */
export interface Judgement {
  grade(removed: readonly number[], removal: Removal): Grade;
  /** The grade that unscheduling up to `count` pairs provably keeps. */
  settled(count: number): Grade | undefined;
  /** The grade that losing any `count` pairs provably gets. */
  settledIfLost?(count: number): Grade;
  /** A few pairs, if unscheduling any one other pair provably keeps the grade. */
  suspects?(): readonly number[] | undefined;
  explain(): Explanation;
  /** For a pass: the fewest pairs found whose unscheduling ends it, or `limit` if not fewer. */
  fragility(limit: number): Fragility;
  /** Visits the cells that should be run again. */
  gaps(visit: (pair: number, arm: ArmName) => void): void;
}

export type Explanation = Omit<PairedFinding, 'status'> & { readonly message: string };

/** `exact` says that no smaller set would do. */
export interface Fragility {
  readonly pairs: number;
  readonly exact: boolean;
}

export const NO_PAIRS: readonly number[] = [];

/** The grade on the whole report. */
export function gradeOf(judgement: Judgement): Grade {
  return judgement.grade(NO_PAIRS, 'unscheduled');
}

/** The least fragility among some passes. Each search stops at the best found before it. */
export function leastFragility(judgements: readonly Judgement[], limit: number): Fragility {
  let least: Fragility = { pairs: limit, exact: true };
  for (const judgement of judgements) {
    const { pairs, exact } = judgement.fragility(least.pairs);
    least = { pairs, exact: exact && least.exact };
  }
  return least;
}

/** How many pairs a finding names. */
export const BLAME_LIMIT = 10;
