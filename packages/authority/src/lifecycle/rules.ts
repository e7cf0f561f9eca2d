import { refuse } from '../refuse.ts';
import { liveReview } from '../review/find.ts';
import { requireHard, requireIntact } from '../review/guards.ts';
import type { Review, Rules } from '../state.ts';
import { escalationOf, move, observationsOf } from './moves.ts';

/** These record what people do. Nothing here deploys. */
export const LIFECYCLE_RULES: Rules<'deploy' | 'observe' | 'close'> = {
  deploy(state, event) {
    const review = liveReview(state, event);
    requireHard(state, review, event.earliest);
    move(review, event);
  },

  observe(state, event) {
    const review = liveReview(state, event);
    const { decision } = event.action;
    const { digest } = review.plan.decision.policy;
    requireIntact(decision);
    requireNotEscalated(review);
    if (decision.policy.digest !== digest) {
      refuse('other-policy', `the review was under the policy ${digest}`, 'verify with that one');
    }
    move(review, event);
  },

  close(state, event) {
    const review = liveReview(state, event);
    const outcome = observationsOf(review).at(-1)?.action.decision.outcome;
    requireNotEscalated(review);
    if (outcome === 'HOLD') {
      refuse('not-verified', 'its last results were a HOLD', 'verify it again, or cancel it');
    }
    move(review, event);
    review.sealed = true;
    state.incumbent = review;
  },
};

function requireNotEscalated(review: Review): void {
  const cause = escalationOf(review);
  if (cause) refuse('escalated', `promotion ${review.id}: ${cause}`, 'roll back, and cancel it');
}
