import type { Outcome, Penalty } from './outcome.ts';

/** What a check found. Only `pass` can promote, and only `fail` can roll back. */
export type Status = 'pass' | 'fail' | 'insufficient' | 'inconclusive';

/** A status, without its explanation. */
export interface Ruling {
  readonly status: Status;
  /** A failure that rests on assumed values only holds, whatever the check's `onFail`. */
  readonly assumed?: boolean;
}

/** A ruling with its explanation. Further fields travel into the transcript. */
export interface Finding extends Ruling {
  readonly message?: string;
}

/** How pairs leave a report: still scheduled but without their cells, or altogether. */
export type Removal = 'lost' | 'unscheduled';

/** What a check keeps of a report, so that it can judge the report less some pairs, cheaply. */
export interface Summary<Found extends Finding = Finding> {
  /** The finding on the whole report. */
  finding(): Found;
  /** The ruling without these distinct pairs. The list is reused, so do not keep it. */
  without(pairs: readonly number[], removal: Removal): Ruling;
  /** The ruling that every removal of `count` pairs provably gets, if there is one. */
  settled?(count: number, removal: Removal): Ruling | undefined;
  /** A few pairs, if unscheduling any one other pair provably keeps the ruling as it is. */
  suspects?(): readonly number[] | undefined;
}

/** One named judgement on a report. */
export type Check<Report, Found extends Finding = Finding> = {
  readonly name: string;
  /** @defaultValue `'HOLD'` */
  readonly onFail?: Penalty;
  /** What one `judge` costs, in passes over the pairs. It weighs on the budget for drops. */
  readonly cost?: number;
} & (
  | { judge(report: Report): Found | boolean }
  | { summarise(report: Report): Summary<Found> }
  | { observe(report: Report): Omit<Found, 'status'> | string }
);

/** Checks that are reported together. */
export interface Phase<Report, Found extends Finding = Finding> {
  readonly name: string;
  readonly checks: readonly Check<Report, Found>[];
}

/** A gate: phases in the order in which they take the blame. */
export interface Stack<Report, Found extends Finding = Finding> {
  readonly phases: readonly Phase<Report, Found>[];
  /** The best outcome that this stack may give. */
  readonly ceiling?: Outcome;
}

/** The outcome of a ruling by a check with this `onFail`. */
export function outcomeOf(ruling: Ruling, onFail: Penalty | undefined): Outcome {
  if (ruling.status === 'pass') return 'PROMOTE';
  return ruling.status === 'fail' && !ruling.assumed && onFail === 'ROLLBACK' ? 'ROLLBACK' : 'HOLD';
}
