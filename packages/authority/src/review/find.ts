import { type Digest, quote } from '@gate/canon';
import { refuse } from '../refuse.ts';
import { idOf } from '../signed.ts';
import type { Review, State } from '../state.ts';

/** The review with this id. Throws a `GateError` that says why there is none. */
export function findReview(state: State, id: string): Review {
  return state.reviews.get(id) ?? refuseUnknown(state, id);
}

export function reviewOn(state: State, { on }: { readonly on: Digest }): Review {
  const review = findReview(state, idOf(on));
  return review.digest === on ? review : refuseUnknown(state, on);
}

export function liveReview(state: State, { action }: { action: { on: Digest } }): Review {
  const review = reviewOn(state, action);
  if (review.revoked) refuse('revoked', `review ${review.id} was revoked`, 'open a new review');
  return review;
}

function refuseUnknown({ ignored }: State, id: string): never {
  const opening = ignored.find(({ signed }) => idOf(signed.digest) === id);
  if (opening) {
    const { code, cause, remedy } = opening.problem;
    refuse(code, `review ${id} does not count: ${cause}`, remedy);
  }
  refuse('no-such-review', `there is no review ${quote(id)}`, 'see `gate review list`');
}
