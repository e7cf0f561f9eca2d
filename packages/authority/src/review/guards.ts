import { semanticDigest } from '@gate/canon';
import type { Decision } from '@gate/packs';
import { refuse } from '../refuse.ts';
import type { Review, State } from '../state.ts';
import { blockerOf } from './finality.ts';

export function requireIntact({ digest, ...decision }: Decision): void {
  const failed = decision.checks.some(({ status }) => status !== 'pass');
  if (digest === semanticDigest(decision) && !(failed && decision.outcome === 'PROMOTE')) return;
  refuse(
    'edited-decision',
    'the decision does not match its digest or its checks',
    'compute it again',
  );
}

export function requireHard(state: State, review: Review, now: number): void {
  const blocker = blockerOf(state, review, now);
  if (blocker) refuse('not-final', `review ${review.id}: ${blocker}`, 'see `gate review status`');
}
