import type { Digest, Problem } from '@gate/canon';
import type { Change } from '@gate/packs/diff';
import type { Kind, Plan } from './action.ts';
import type { Member, Roster } from './roster.ts';
import type { Verified } from './signed.ts';

/** All that follows from a roster and some records. No clock has been read to get it. */
export interface State {
  /** The one in force, and since when. */
  roster: Roster;
  since: number;
  /** By id, in the order of their opening. */
  readonly reviews: Map<string, Review>;
  readonly proposals: Map<string, Proposal>;
  /** The promotion that was last DONE. */
  incumbent?: Review;
  /** Each parameter's changes, by its name. */
  readonly amended: Map<string, readonly { readonly time: number; readonly looserByBps: number }[]>;
  readonly offences: Offence[];
  /** The keys of those who have left. */
  readonly left: Set<string>;
  /** The digests of the actions that counted. */
  readonly seen: Set<Digest>;
  /** Well-signed actions that broke a rule, such as those made under another roster. */
  readonly ignored: { readonly signed: Verified; readonly problem: Problem }[];
}

/**
 * A member's action in its place in the ledger. It has two times, the signer's and the recorder's,
 * and each rule takes the one that a false clock gains nothing from.
 */
export interface Event<Which extends Kind = Kind> extends Verified<Which> {
  readonly member: Member;
  readonly seq: number;
  /** The later time. Waits begin at it, and deadlines for approving are held against it. */
  readonly time: number;
  /** The earlier time. A wait must be over by it, and an objection is in time by it. */
  readonly earliest: number;
}

/** A question put to the members, with their votes. */
export interface Ballot {
  readonly id: string;
  readonly digest: Digest;
  readonly opening: Event;
  readonly roster: Roster;
  /** The ids of those who may vote. It is fixed at the opening, and nothing shrinks it. */
  readonly eligible: readonly string[];
  /** How many must approve. */
  readonly needed: number;
  readonly expires: number;
  /** Each member's first vote, by their id. */
  readonly votes: Map<string, Vote>;
}

interface Vote {
  readonly event: Event<'vote'>;
  readonly late: boolean;
  contradiction?: Event<'vote'>;
}

/** A plan, and all that members have done about it. */
export interface Review extends Ballot {
  readonly plan: Plan;
  /** The challenges and appeals that are open, each with those who would dismiss it. */
  readonly objections: Map<Event<'challenge' | 'appeal'>, Set<string>>;
  revoked?: Event<'revoke'>;
  sealed?: boolean;
  /** The states that the promotion has passed through, and by which actions. */
  readonly trail: { readonly stage: Stage; readonly event: Event }[];
}

/** A state of a promotion. */
export type Stage =
  'INIT' | 'GATHER' | 'ANALYZE' | 'PLAN' | 'APPLY' | 'VERIFY' | 'DONE' | 'CANCELLED';

/** How much agreement, and how much time, a change takes. */
export type Route = 'tightening' | 'ordinary' | 'supermajority' | 'constitutional';

/** A change to one rule of a policy, or to one part of a roster. */
export type Amendment = Omit<Change, 'kind'> & { readonly kind: Change['kind'] | 'membership' };

/** A change of the roster in force, and all that members have done about it. */
export interface Proposal extends Ballot {
  readonly opening: Event<'propose'>;
  readonly next: Roster;
  readonly amendments: readonly Amendment[];
  readonly route: Route;
  /** When all the parameters that it changes have rested. */
  readonly rested: number;
  /** When each endorser did so, by their id. */
  readonly endorsements: Map<string, number>;
  activated?: Event;
}

/** A proven equivocation. */
export interface Offence {
  readonly ballot: Ballot;
  readonly member: Member;
  /** When the window to contest closes, and the penalty begins. */
  readonly from: number;
  contest?: string;
  readonly excusers: Set<string>;
  excused: boolean;
}

/** A rule checks its action first, and changes the state only if it does not refuse. */
export type Rules<Kinds extends Kind> = {
  readonly [Which in Kinds]: (state: State, event: Event<Which>) => void;
};
