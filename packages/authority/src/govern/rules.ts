import { canonicalJson, quote } from '@gate/canon';
import type { Replayed } from '../action.ts';
import { openBallot, requireVoter } from '../ballot.ts';
import { refuse } from '../refuse.ts';
import { rosterFrom } from '../roster.ts';
import type { Event, Proposal, Rules, State } from '../state.ts';
import { amendmentsOf } from './amendments.ts';
import { liveProposal, requireNoWait } from './proposal.ts';
import { periodsOf, ROUTES, routeOf } from './routes.ts';

export const GOVERN_RULES: Rules<'propose' | 'endorse' | 'activate'> = {
  propose(state, event) {
    const { action, time } = event;
    const { roster } = state;
    const next = rosterFrom(action.to);
    if (rosterFrom(action.from).digest !== roster.digest || next.digest === roster.digest) {
      refuse('bad-proposal', 'it is no change to the roster in force', 'see `gate govern history`');
    }
    if (next.members.filter(({ role }) => role !== 'viewer').length < 2) {
      refuse(
        'no-voters',
        'the new roster could never approve anything',
        'keep two members who vote',
      );
    }
    const amendments = amendmentsOf(roster, next, action.policy);
    const route = routeOf(state, amendments, time);
    const changed = amendments.map(
      ({ rule }) => state.amended.get(rule)?.at(-1)?.time ?? -Infinity,
    );
    const rested = Math.max(...changed) + roster.governance.restPeriod;
    const earliest = periodsOf(route, roster.governance).reduce(
      (sum, period) => sum + period,
      time,
    );
    const ballot = openBallot(state, event, Math.max(earliest, rested) + roster.expiresAfter);
    const needed = ROUTES[route].approvals(ballot.eligible.length);
    const terms = { next, amendments, route, needed, rested };
    state.proposals.set(ballot.id, {
      ...ballot,
      ...terms,
      opening: event,
      endorsements: new Map(),
    });
  },

  endorse(state, event) {
    const proposal = liveProposal(state, event.action.on, event.time);
    const { id } = event.member;
    requireVoter(proposal, event.member);
    if (!ROUTES[proposal.route].endorsed || proposal.endorsements.has(id)) {
      refuse('no-endorsement', `it needs no endorsement from ${quote(id)}`, 'vote on it instead');
    }
    proposal.endorsements.set(id, event.time);
  },

  activate(state, event) {
    const proposal = liveProposal(state, event.action.on, event.time);
    requireNoWait(proposal, event.earliest);
    requireDeclared(proposal, event.action.corpus);
    enact(state, proposal, event);
  },
};

function requireDeclared({ opening: { action } }: Proposal, corpus: Replayed | undefined): void {
  if ((corpus?.replayed ?? 0) === 0 && (action.corpus?.replayed ?? 0) > 0) {
    refuse('no-corpus', 'none of its corpus was replayed', 'say where it is now with --corpus');
  }
  const declared = new Set(action.corpus?.changed.map((verdict) => canonicalJson(verdict)));
  const surprise = corpus?.changed.find((verdict) => !declared.has(canonicalJson(verdict)));
  if (!surprise) return;
  const { name, from, to } = surprise;
  const cause = `${quote(name)} goes from ${from} to ${to}, which the proposal did not declare`;
  refuse('undeclared-verdict', cause, 'propose it again with this corpus');
}

function enact(state: State, proposal: Proposal, event: Event<'activate'>): void {
  const { time } = event;
  for (const { rule, looserByBps = 0 } of proposal.amendments) {
    state.amended.set(rule, [...(state.amended.get(rule) ?? []), { time, looserByBps }]);
  }
  // Someone who left and was then taken off the roster may be admitted again.
  for (const key of state.left) {
    if (!proposal.next.members.some((member) => member.key.text === key)) state.left.delete(key);
  }
  proposal.activated = event;
  state.roster = proposal.next;
  state.since = time;
}
