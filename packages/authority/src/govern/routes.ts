import { quorumOf, quorumTime } from '../ballot.ts';
import type { Amendment, Proposal, Route, State } from '../state.ts';
import { DAY } from '../time.ts';
import type { Governance } from './settings.ts';

/** The longest that six months can be. */
const SIX_MONTHS = 184 * DAY;
const MOST_ENDORSEMENTS = 5;

interface Demands {
  /** The periods before voting, of voting, and after it. */
  readonly periods: readonly (keyof Governance)[];
  readonly approvals: (eligible: number) => number;
  readonly endorsed?: true;
}

const overFourFifths = (eligible: number): number => Math.floor((4 * eligible) / 5) + 1;
const STAGE = 'constitutionalStage';

/** From the least demanding to the most. */
export const ROUTES: Record<Route, Demands> = {
  tightening: { periods: [], approvals: quorumOf },
  ordinary: { periods: ['discussionPeriod', 'votingPeriod'], approvals: quorumOf },
  supermajority: { periods: ['discussionPeriod', 'votingPeriod'], approvals: overFourFifths },
  constitutional: { periods: [STAGE, STAGE, STAGE], approvals: overFourFifths, endorsed: true },
};

/** The route of the most demanding amendment. */
export function routeOf(state: State, amendments: readonly Amendment[], time: number): Route {
  const taken = amendments.map((amendment) => routeOfOne(state, amendment, time));
  return (
    (Object.keys(ROUTES) as Route[]).findLast((route) => taken.includes(route)) ?? 'tightening'
  );
}

function routeOfOne(state: State, { rule, kind, looserByBps }: Amendment, time: number): Route {
  if (kind === 'membership') return 'supermajority';
  if (kind !== 'looser' && kind !== 'removed') return 'tightening';
  const total = (state.amended.get(rule) ?? [])
    .filter((earlier) => earlier.time >= time - SIX_MONTHS)
    .reduce((sum, earlier) => sum + earlier.looserByBps, looserByBps ?? Infinity);
  const { ordinaryLimitBps, supermajorityLimitBps } = state.roster.governance;
  if (total > supermajorityLimitBps) return 'constitutional';
  return total > ordinaryLimitBps ? 'supermajority' : 'ordinary';
}

export function periodsOf(route: Route, governance: Governance): number[] {
  return ROUTES[route].periods.map((name) => governance[name]);
}

export function endorsementsNeeded({ route, eligible }: Proposal): number {
  return ROUTES[route].endorsed ? Math.min(MOST_ENDORSEMENTS, quorumOf(eligible.length)) : 0;
}

/** When each step may come. It is Infinity while the step waits for people. */
export function timetableOf(proposal: Proposal): { opens: number; closes: number; ready: number } {
  const { route, roster, opening, votes, rested } = proposal;
  const [discussion = 0, voting = 0, delay = 0] = periodsOf(route, roster.governance);
  const endorsements = [...proposal.endorsements.values()];
  const needed = endorsementsNeeded(proposal);
  const endorsed = endorsements.length < needed ? [Infinity] : endorsements.slice(0, needed);
  const opens = Math.max(opening.time + discussion, ...endorsed);
  // The period runs from the first vote, so that a backdated proposal cannot use it up.
  const [first] = votes.values();
  const closes = Math.max((first?.event.time ?? Infinity) + voting, quorumTime(proposal));
  return { opens, closes, ready: Math.max(closes + delay, rested) };
}
