import type { Digest } from '@gate/canon';
import type { Decision } from '@gate/packs';
import { windowEnd } from '../review/finality.ts';
import { findReview } from '../review/find.ts';
import type { Stage, State } from '../state.ts';
import { isoTime } from '../time.ts';
import { escalationOf, isFinished, observationsOf } from './moves.ts';

/** Where a promotion is on its way from INIT to DONE, as plain JSON. */
export interface PromotionStatus {
  readonly id: string;
  readonly subject: Digest;
  readonly state: Stage;
  readonly finished: boolean;
  /** Whether it can only be cancelled: after a ROLLBACK, or three failed retries. */
  readonly escalated: boolean;
  /** Why it needs someone's attention. */
  readonly stalled: string | null;
  /** The outcome of each verification since the deploy. */
  readonly outcomes: readonly Decision['outcome'][];
  readonly moves: readonly { state: Stage; member: string; time: string; note?: string }[];
}

/** The status of the promotion that a review began, at the time `now`. */
export function promotionStatus(state: State, id: string, now: number): PromotionStatus {
  const review = findReview(state, id);
  const { stage, event } = review.trail.at(-1)!;
  const finished = isFinished(review);
  const escalation = finished ? undefined : escalationOf(review);
  // Waiting out the dispute window is not stalling.
  const since = Math.max(...[event.time, windowEnd(review)].filter(Number.isFinite));
  const isIdle = !finished && now >= since + state.roster.governance.stallAfter;
  return {
    id,
    subject: review.plan.subject,
    state: stage,
    finished,
    escalated: escalation !== undefined,
    stalled: escalation ?? (isIdle ? `it has not moved since ${isoTime(since)}` : null),
    outcomes: observationsOf(review).map(({ action }) => action.decision.outcome),
    moves: review.trail.map(({ stage, event: { member, time, action } }) => ({
      state: stage,
      member: member.id,
      time: isoTime(time),
      note: 'reason' in action ? action.reason : undefined,
    })),
  };
}
