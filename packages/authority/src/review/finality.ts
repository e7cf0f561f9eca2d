import { quote } from '@gate/canon';
import { countedVotes, quorumTime } from '../ballot.ts';
import { escalationOf } from '../lifecycle/moves.ts';
import type { Event, Review, State } from '../state.ts';
import { isoTime } from '../time.ts';

/** How settled an approval is. Only the last two authorise anything. */
export type Finality = 'PENDING' | 'SOFT' | 'QUORUM' | 'HARD' | 'ABSOLUTE';

/** When the dispute window closes. It opens with the quorum, so until then this is Infinity. */
export function windowEnd(review: Review): number {
  return quorumTime(review) + review.roster.disputeWindow;
}

function openObjection(review: Review, kind: 'challenge' | 'appeal'): Event | undefined {
  return [...review.objections.keys()].find(({ action }) => action.kind === kind);
}

export function finalityOf(review: Review, now: number): Finality {
  if (quorumTime(review) === Infinity) return countedVotes(review).length > 0 ? 'SOFT' : 'PENDING';
  // A review that ended within its window never hardens.
  const until = Math.min(now, review.expires, review.revoked?.time ?? Infinity);
  if (until < windowEnd(review) || openObjection(review, 'challenge')) return 'QUORUM';
  return review.sealed && !openObjection(review, 'appeal') ? 'ABSOLUTE' : 'HARD';
}

/** Why the review authorises nothing at this time, if there is a reason besides staleness. */
export function blockerOf(state: State, review: Review, now: number): string | undefined {
  const challenge = openObjection(review, 'challenge');
  if (review.revoked) return `it was revoked ${byWhom(review.revoked)}`;
  const escalation = escalationOf(review);
  if (escalation) return escalation;
  if (review.roster !== state.roster) return 'the roster or its policies have changed since';
  if (now >= review.expires) return `it expired at ${isoTime(review.expires)}`;
  if (challenge) return `it is challenged ${byWhom(challenge)}`;
  if (quorumTime(review) === Infinity) {
    const approvals = countedVotes(review, 'approve').length;
    return `it has ${approvals} of the ${review.needed} approvals that make a quorum`;
  }
  if (now >= windowEnd(review)) return undefined;
  return `its dispute window is open until ${isoTime(windowEnd(review))}`;
}

function byWhom({ member, action }: Event): string {
  const reason = 'reason' in action && action.reason ? ` (${quote(action.reason)})` : '';
  return `by ${quote(member.id)}${reason}`;
}
