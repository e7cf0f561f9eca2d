import { quote } from '@gate/canon';
import type { Equivocation } from './equivocation.ts';
import { refuse } from './refuse.ts';
import type { Member } from './roster.ts';
import { idOf, type Signed } from './signed.ts';
import type { Ballot, Event, State } from './state.ts';

/** The votes of a ballot, by member. */
export interface Tally {
  readonly eligible: readonly string[];
  readonly quorum: number;
  readonly approvals: readonly string[];
  readonly rejections: readonly string[];
  readonly late: readonly string[];
  readonly equivocations: readonly { readonly member: string; readonly proof: Equivocation }[];
}

/** How many of `eligible` members must agree: more than two thirds. */
export function quorumOf(eligible: number): number {
  return Math.floor((2 * eligible) / 3) + 1;
}

/** The ids of those who may judge what this member did. */
export function votersOf({ roster, left }: State, author: Member): string[] {
  return roster.members
    .filter(({ id, role, key }) => role !== 'viewer' && id !== author.id && !left.has(key.text))
    .map(({ id }) => id);
}

export function openBallot(state: State, opening: Event, expires: number): Ballot {
  const { roster } = state;
  const { digest, member: author } = opening;
  const id = idOf(digest);
  if (state.reviews.has(id) || state.proposals.has(id))
    refuse('id-taken', 'its id is taken', 'sign it again');
  const eligible = votersOf(state, author);
  if (eligible.length === 0) {
    refuse('no-voters', 'nobody but the author could vote', 'add a member to the roster');
  }

  const needed = quorumOf(eligible.length);
  return { id, digest, opening, roster, eligible, needed, expires, votes: new Map() };
}

export function requireVoter({ opening, eligible }: Ballot, { id }: Member): void {
  if (id === opening.member.id) {
    refuse('self-approval', `${quote(id)} is the author, who has no vote`, 'ask the other members');
  }
  if (!eligible.includes(id)) {
    refuse('not-eligible', `${quote(id)} has no vote on this`, 'ask the other members');
  }
}

export function countedVotes({ votes }: Ballot, choice?: 'approve' | 'reject'): Event<'vote'>[] {
  return [...votes.values()]
    .filter(({ late, contradiction }) => !late && !contradiction)
    .map(({ event }) => event)
    .filter(({ action }) => choice === undefined || action.choice === choice);
}

/** The latest time of all that make the quorum, so that no one signer can move it before another's. */
export function quorumTime(ballot: Ballot): number {
  const quorum = countedVotes(ballot, 'approve').slice(0, ballot.needed);
  if (quorum.length < ballot.needed) return Infinity;
  return Math.max(ballot.opening.time, ...quorum.map(({ time }) => time));
}

export function tallyOf(ballot: Ballot): Tally {
  const names = (events: Event[]): string[] => events.map(({ member }) => member.id);
  const portable = ({ action, signature }: Event): Signed => ({ action, signature });
  const votes = [...ballot.votes.values()];
  return {
    eligible: ballot.eligible,
    quorum: ballot.needed,
    approvals: names(countedVotes(ballot, 'approve')),
    rejections: names(countedVotes(ballot, 'reject')),
    late: names(votes.filter(({ late }) => late).map(({ event }) => event)),
    equivocations: votes.flatMap(({ event, contradiction }) =>
      contradiction
        ? [{ member: event.member.id, proof: [portable(event), portable(contradiction)] as const }]
        : [],
    ),
  };
}
