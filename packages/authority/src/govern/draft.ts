import type { Policy } from '@gate/packs';
import type { Action, Replayed } from '../action.ts';
import { draft } from '../draft.ts';
import type { Roster } from '../roster.ts';
import type { State } from '../state.ts';
import { findProposal } from './proposal.ts';
import { policyOf, termsOf } from './terms.ts';

/** What to change: one policy for another, the roster, or both. */
export interface ProposalRequest {
  readonly policy?: { readonly from: Policy; readonly to: Policy };
  readonly roster?: Roster;
  /** Past evidence under both policies. Activation allows only the changes that it lists. */
  readonly corpus?: Replayed;
  readonly reason?: string;
}

/** The action that proposes a change, for its author to sign. */
export function draftProposal(state: State, request: ProposalRequest, now: number): Action {
  const { policy: swap, roster = state.roster, corpus, reason } = request;
  const policies = roster.document.policies.map((digest) =>
    digest === swap?.from.digest ? swap.to.digest : digest,
  );
  const policy = swap && { from: termsOf(swap.from), to: termsOf(swap.to) };
  const rosters = { from: state.roster.document, to: { ...roster.document, policies } };
  return draft(state, { kind: 'propose', ...rosters, policy, corpus, reason }, now);
}

/** The two policies that a proposal swaps, if it does, fit to judge a corpus with. */
export function proposedPolicies(state: State, id: string): ProposalRequest['policy'] {
  const { policy } = findProposal(state, id).opening.action;
  return policy && { from: policyOf(policy.from), to: policyOf(policy.to) };
}
