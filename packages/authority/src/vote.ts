import { quote } from '@gate/canon';
import { requireVoter } from './ballot.ts';
import { liveProposal, requireNoWait } from './govern/proposal.ts';
import { timetableOf } from './govern/routes.ts';
import { refuse } from './refuse.ts';
import { windowEnd } from './review/finality.ts';
import { liveReview } from './review/find.ts';
import { idOf } from './signed.ts';
import { isSuspended } from './standing/standing.ts';
import type { Ballot, Event, State } from './state.ts';
import { isoTime } from './time.ts';

/** The rule for a vote on a review or a proposal. A contradiction voids a vote at any time. */
export function vote(state: State, event: Event<'vote'>): void {
  const { member, time, action } = event;
  const [ballot, closes] = ballotFor(state, event);
  if (ballot.roster !== state.roster) {
    refuse('other-roster', `the rules have changed since ${ballot.id} was opened`, 'open it again');
  }
  requireVoter(ballot, member);
  const first = ballot.votes.get(member.id);
  if (first && !first.contradiction && first.event.action.choice !== action.choice) {
    first.contradiction = event;
    const from = time + state.roster.governance.contestWindow;
    state.offences.push({ ballot, member, from, excusers: new Set(), excused: false });
    return;
  }
  if (first) refuse('already-voted', `${quote(member.id)} has voted`, 'each member votes once');
  if (time >= ballot.expires) {
    refuse('expired', `${ballot.id} expired at ${isoTime(ballot.expires)}`, 'open it again');
  }
  if (isSuspended(state, member, time)) {
    refuse('suspended', `${quote(member.id)} has too low a standing`, 'see `gate govern standing`');
  }
  ballot.votes.set(member.id, { event, late: time >= closes });
}

/** The ballot, and the time from which a vote on it is late. */
function ballotFor(state: State, event: Event<'vote'>): [Ballot, number] {
  if (!state.proposals.has(idOf(event.action.on))) {
    const review = liveReview(state, event);
    return [review, windowEnd(review)];
  }
  const proposal = liveProposal(state, event.action.on, event.time);
  const { opens, closes } = timetableOf(proposal);
  if (event.earliest < opens) requireNoWait(proposal, event.earliest);
  return [proposal, closes];
}
