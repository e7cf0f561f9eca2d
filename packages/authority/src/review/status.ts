import type { Digest } from '@gate/canon';
import type { Plan } from '../action.ts';
import { type Tally, tallyOf } from '../ballot.ts';
import { stalenessOf } from '../lifecycle/incumbent.ts';
import type { State } from '../state.ts';
import { isoTime, knownTime } from '../time.ts';
import { blockerOf, type Finality, finalityOf, windowEnd } from './finality.ts';
import { findReview } from './find.ts';

/** A review at one moment, as plain JSON. It informs; only `authorise` authorises. */
export interface ReviewStatus extends Tally {
  readonly id: string;
  /** What an action names in `on`. */
  readonly digest: Digest;
  readonly finality: Finality;
  /** Why it would authorise nothing now. An expired or revoked review keeps its finality. */
  readonly blocker: string | null;
  readonly subject: Digest;
  readonly author: string;
  readonly roster: Digest;
  readonly opened: string;
  /** Null until there is a quorum. */
  readonly windowCloses: string | null;
  readonly expired: boolean;
  readonly revoked: boolean;
  /** The challenges and appeals that are open. */
  readonly objections: readonly {
    readonly kind: 'challenge' | 'appeal';
    readonly member: string;
    readonly reason?: string;
    readonly digest: Digest;
    readonly dismissals: readonly string[];
  }[];
  readonly plan: Plan;
}

/** The status of a review at the time `now`, in milliseconds since 1970. */
export function reviewStatus(state: State, id: string, now: number): ReviewStatus {
  const review = findReview(state, id);
  const { digest, plan, opening } = review;
  return {
    id,
    digest,
    finality: finalityOf(review, now),
    blocker: blockerOf(state, review, now) ?? stalenessOf(state, review) ?? null,
    subject: plan.subject,
    author: opening.member.id,
    roster: review.roster.digest,
    opened: isoTime(opening.time),
    windowCloses: knownTime(windowEnd(review)),
    expired: now >= review.expires,
    revoked: review.revoked !== undefined,
    ...tallyOf(review),
    objections: [...review.objections].map(([{ action, member, digest }, dismissals]) => ({
      kind: action.kind,
      member: member.id,
      reason: action.reason,
      digest,
      dismissals: [...dismissals],
    })),
    plan,
  };
}
