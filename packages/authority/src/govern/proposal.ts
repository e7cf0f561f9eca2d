import { type Digest, quote } from '@gate/canon';
import { countedVotes, quorumTime } from '../ballot.ts';
import { refuse } from '../refuse.ts';
import { idOf } from '../signed.ts';
import type { Proposal, State } from '../state.ts';
import { isoTime } from '../time.ts';
import { endorsementsNeeded, timetableOf } from './routes.ts';

export type Ending = 'ACTIVATED' | 'SUPERSEDED' | 'EXPIRED';

export function findProposal({ proposals }: State, id: string): Proposal {
  return (
    proposals.get(id) ??
    refuse('no-such-proposal', `there is no proposal ${quote(id)}`, 'see `gate govern history`')
  );
}

/** Why the proposal can never be activated, if that is so. */
export function endOf(state: State, proposal: Proposal, now: number): [Ending, string] | undefined {
  if (proposal.activated) return ['ACTIVATED', 'it has been activated'];
  if (proposal.roster !== state.roster) return ['SUPERSEDED', 'the rules have changed since'];
  if (now < proposal.expires) return undefined;
  return ['EXPIRED', `it expired at ${isoTime(proposal.expires)}`];
}

/** What the proposal is waiting for, if anything. */
export function waitOf(proposal: Proposal, now: number): string | undefined {
  const { opens, closes, ready } = timetableOf(proposal);
  if (opens === Infinity) {
    return `it has ${proposal.endorsements.size} of the ${endorsementsNeeded(proposal)} endorsements that it needs`;
  }
  if (now < opens) return `it is under discussion until ${isoTime(opens)}`;
  if (quorumTime(proposal) === Infinity) {
    return `it has ${countedVotes(proposal, 'approve').length} of the ${proposal.needed} approvals that it needs`;
  }
  if (now < closes) return `voting is open until ${isoTime(closes)}`;
  if (now >= ready) return undefined;
  const why =
    ready === proposal.rested ? 'a parameter that it changes rests' : 'its last stage lasts';
  return `${why} until ${isoTime(ready)}`;
}

export function liveProposal(state: State, on: Digest, time: number): Proposal {
  const proposal = findProposal(state, idOf(on));
  const [, cause] = endOf(state, proposal, time) ?? [];
  if (cause) refuse('proposal-ended', `proposal ${proposal.id}: ${cause}`, 'make a new proposal');
  return proposal.digest === on ? proposal : findProposal(state, on);
}

export function requireNoWait(proposal: Proposal, time: number): void {
  const wait = waitOf(proposal, time);
  if (wait) refuse('too-early', `proposal ${proposal.id}: ${wait}`, 'try again after that');
}
