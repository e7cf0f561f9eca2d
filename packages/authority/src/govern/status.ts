import type { Digest } from '@gate/canon';
import type { Replayed } from '../action.ts';
import { type Tally, tallyOf } from '../ballot.ts';
import type { Amendment, Route, State } from '../state.ts';
import { isoTime, knownTime } from '../time.ts';
import { type Ending, endOf, findProposal, waitOf } from './proposal.ts';
import { timetableOf } from './routes.ts';

/** A proposal at one moment, as plain JSON. */
export interface ProposalStatus extends Tally {
  readonly id: string;
  readonly digest: Digest;
  /** The number of its record in the ledger. */
  readonly seq: number;
  readonly state: 'OPEN' | 'READY' | Ending;
  /** Why it cannot be activated now. */
  readonly blocker: string | null;
  readonly route: Route;
  readonly author: string;
  readonly reason?: string;
  readonly proposed: string;
  readonly from: { readonly roster: Digest; readonly policies: readonly Digest[] };
  readonly to: { readonly roster: Digest; readonly policies: readonly Digest[] };
  readonly changes: readonly Amendment[];
  readonly corpus?: Replayed;
  readonly endorsements: readonly string[];
  /** These are null while they wait for people. */
  readonly votingOpens: string | null;
  readonly ready: string | null;
  readonly activated: string | null;
}

/** The status of a proposal at the time `now`. */
export function proposalStatus(state: State, id: string, now: number): ProposalStatus {
  const proposal = findProposal(state, id);
  const { opening, roster, next, activated } = proposal;
  const { opens, ready } = timetableOf(proposal);
  const wait = waitOf(proposal, now);
  const [standing, blocker] = endOf(state, proposal, now) ?? [wait ? 'OPEN' : 'READY', wait];
  return {
    id,
    digest: proposal.digest,
    seq: opening.seq,
    state: standing,
    blocker: blocker ?? null,
    route: proposal.route,
    author: opening.member.id,
    reason: opening.action.reason,
    proposed: isoTime(opening.time),
    from: { roster: roster.digest, policies: roster.policies },
    to: { roster: next.digest, policies: next.policies },
    changes: proposal.amendments,
    corpus: opening.action.corpus,
    endorsements: [...proposal.endorsements.keys()],
    ...tallyOf(proposal),
    votingOpens: knownTime(opens),
    ready: knownTime(ready),
    activated: knownTime(activated?.time ?? Infinity),
  };
}
