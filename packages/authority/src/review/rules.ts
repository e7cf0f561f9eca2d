import { quote } from '@gate/canon';
import { countedVotes, openBallot, requireVoter } from '../ballot.ts';
import { isFinished, move } from '../lifecycle/moves.ts';
import { refuse } from '../refuse.ts';
import type { Event, Review, Rules } from '../state.ts';
import { isoTime } from '../time.ts';
import { windowEnd } from './finality.ts';
import { liveReview } from './find.ts';
import { requireHard, requireIntact } from './guards.ts';

export const REVIEW_RULES: Rules<'open' | 'challenge' | 'appeal' | 'dismiss' | 'revoke' | 'seal'> =
  {
    open(state, event) {
      const { plan, time } = event.action;
      const { policies, disputeWindow, expiresAfter } = state.roster;
      requireIntact(plan.decision);
      if (plan.decision.outcome !== 'PROMOTE') {
        refuse(
          'not-promoted',
          'only a PROMOTE can be reviewed',
          'see `gate check` for what failed',
        );
      }
      if (!policies.includes(plan.decision.policy.digest)) {
        const cause = `the roster does not accept the policy ${plan.decision.policy.digest}`;
        refuse('policy-not-accepted', cause, "use a policy that is among the roster's `policies`");
      }
      const expires = Date.parse(plan.expires);
      const lifetime = expires - Date.parse(time);
      if (lifetime <= disputeWindow || lifetime > expiresAfter) {
        const cause = `the review cannot expire at ${plan.expires}`;
        refuse('bad-expiry', cause, 'make it last over `disputeWindow`, and up to `expiresAfter`');
      }
      const review: Review = {
        ...openBallot(state, event, expires),
        plan,
        objections: new Map(),
        trail: [],
      };
      move(review, event);
      state.reviews.set(review.id, review);
    },

    challenge(state, event) {
      const review = liveReview(state, event);
      if (event.earliest >= windowEnd(review)) {
        const cause = `the dispute window closed at ${isoTime(windowEnd(review))}`;
        refuse('window-closed', cause, 'revoke the approval, or appeal');
      }
      raiseObjection(review, event);
    },

    appeal(state, event) {
      const review = liveReview(state, event);
      if (event.time < windowEnd(review)) {
        refuse('window-open', 'the dispute window has not closed', 'challenge the review instead');
      }
      raiseObjection(review, event);
    },

    dismiss(state, event) {
      const review = liveReview(state, event);
      const [objection, dismissers] =
        [...review.objections].find(([{ digest }]) => digest === event.action.objection) ??
        refuse('no-such-objection', 'that objection is not open', 'see `gate review status`');
      const isOwn = objection.member.id === event.member.id;
      if (!isOwn) requireVoter(review, event.member);
      dismissers.add(event.member.id);
      if (isOwn || dismissers.size >= review.needed) review.objections.delete(objection);
    },

    revoke(state, event) {
      const review = liveReview(state, event);
      requireSteward(review, event);
      if (!isFinished(review)) move(review, event);
      review.revoked = event;
    },

    seal(state, event) {
      const review = liveReview(state, event);
      requireSteward(review, event);
      if (review.sealed)
        refuse('sealed', `review ${review.id} is sealed`, 'nothing more is needed');
      requireHard(state, review, event.earliest);
      review.sealed = true;
    },
  };

function raiseObjection(review: Review, event: Event<'challenge' | 'appeal'>): void {
  const { id } = event.member;
  if ([...review.objections.keys()].some(({ member }) => member.id === id)) {
    refuse('already-objected', `${quote(id)} has an objection open`, 'dismiss that one first');
  }
  review.objections.set(event, new Set());
}

function requireSteward(review: Review, { member, action }: Event): void {
  const backers = [...review.trail.map(({ event }) => event), ...countedVotes(review, 'approve')];
  const isBacker = backers.some((backer) => backer.member.id === member.id);
  if (isBacker || member.role === 'owner' || member.role === 'admin') return;
  const cause = `${quote(member.id)} may not ${action.kind} this review`;
  refuse('not-allowed', cause, 'ask its author, an approver, an admin or an owner');
}
