import type { Digest } from '@gate/canon';
import type { Decision } from '@gate/packs';
import type { Action } from '../action.ts';
import { draft } from '../draft.ts';
import { replacedBy } from '../lifecycle/incumbent.ts';
import type { State } from '../state.ts';
import { isoTime } from '../time.ts';

/** What to put to review. */
export interface ReviewRequest {
  /** The digest of what would be deployed. */
  readonly subject: Digest;
  /** Just computed from the evidence: the author's signature vouches for that. */
  readonly decision: Decision;
  /** In milliseconds. By default, and at most, the roster's `expiresAfter`. */
  readonly lifetime?: number;
  /** Says whose results the incumbent's are, where the ledger has an incumbent but cannot tell. */
  readonly replaces?: Digest;
}

/** The action that opens a review, for its author to sign. */
export function draftReview(state: State, request: ReviewRequest, now: number): Action {
  const { subject, decision, lifetime = state.roster.expiresAfter } = request;
  const marks = { review_required: true, human_apply_required: true } as const;
  const replaces = replacedBy(state, decision, request.replaces);
  const plan = { subject, decision, replaces, expires: isoTime(now + lifetime), ...marks };
  return draft(state, { kind: 'open', plan }, now);
}
