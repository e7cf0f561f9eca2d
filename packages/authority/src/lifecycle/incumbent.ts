import type { Digest } from '@gate/canon';
import type { Decision } from '@gate/packs';
import type { Action } from '../action.ts';
import { refuse } from '../refuse.ts';
import { reviewOn } from '../review/find.ts';
import type { Review, State } from '../state.ts';
import { escalationOf, observationsOf, stageOf } from './moves.ts';

/** Why another promotion has overtaken this one, if it has. */
export function stalenessOf(state: State, review: Review): string | undefined {
  const { incumbent } = state;
  const current = incumbent?.plan.subject;
  const isCurrent =
    stageOf(review) === 'DONE' ? review === incumbent : review.plan.replaces === current;
  if (!isCurrent) return `it is stale: the incumbent is now ${current ?? 'unknown'}`;
  const failed = [...state.reviews.values()].find((other) => hasFailedSince(other, review));
  return failed && `its subject has since failed in promotion ${failed.id}`;
}

/** Whether a deploy of the review's subject was escalated, which its author could not have known. */
function hasFailedSince(other: Review, { plan, opening }: Review): boolean {
  if (other.plan.subject !== plan.subject || !escalationOf(other)) return false;
  return observationsOf(other).at(-1)!.seq > opening.seq;
}

/**
 * The subject that a new review would replace. The incumbent's results must be ones that the ledger
 * knows to be that subject's, or else new ones that the author says are.
 */
export function replacedBy(
  { incumbent }: State,
  { evidence }: Decision,
  said?: Digest,
): Digest | undefined {
  if (!incumbent) return said;
  const { subject, decision } = incumbent.plan;
  const later = observationsOf(incumbent).map(({ action }) => action.decision);
  const isOwn = [decision, ...later].some((each) => each.evidence.candidate === evidence.incumbent);
  const isReplaced = decision.evidence.incumbent === evidence.incumbent;
  if (said ? isOwn || !isReplaced : isOwn && !isReplaced) return said ?? subject;
  const cause = `the incumbent is ${subject}, and these ${isReplaced ? 'are the stale results that it replaced' : 'results are not known to be its own'}`;
  refuse(
    'stale-incumbent',
    cause,
    'compare with its results; for a new run of it, give --replaces',
  );
}

/**
 * The rules that depend on other promotions. They are held when an action is recorded, and not in
 * the fold, so that reading one review never needs every earlier deploy.
 */
export function requireCurrent(state: State, action: Action): void {
  const current = state.incumbent?.plan.subject;
  if (action.kind === 'open' && action.plan.replaces !== current) {
    const cause = `the incumbent is ${current ?? 'not recorded'}, and not ${action.plan.replaces ?? 'unnamed'}`;
    refuse('stale-incumbent', cause, 'see `gate govern status`');
  }
  if (action.kind !== 'deploy') return;
  const review = reviewOn(state, action);
  const stale = stalenessOf(state, review);
  if (stale) refuse('stale-incumbent', `review ${review.id}: ${stale}`, 'open a new review');
  const busy = [...state.reviews.values()].find(
    (other) => other !== review && ['APPLY', 'VERIFY'].includes(stageOf(other)!),
  );
  if (busy) refuse('deploy-under-way', `promotion ${busy.id} is under way`, 'finish or cancel it');
}
