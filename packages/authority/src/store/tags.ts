import type { Digest } from '@gate/canon';
import { idOf, type Verified } from '../signed.ts';
import type { State } from '../state.ts';

/** How actions are indexed, so that a reader need not verify those that cannot concern it. */
export const TAG = {
  opening: 'gate/opening',
  deploy: 'gate/deploy',
  ending: 'gate/ending',
  /** On what bears on every review: a proposal, a departure or an equivocation. */
  shared: 'gate/shared',
  matter: (id: string): string => `gate/matter:${id}`,
  ends: (opening: number): string => `gate/ends:${opening}`,
  subject: (subject: Digest): string => `gate/subject:${subject}`,
  roster: (roster: Digest): string => `gate/roster:${roster}`,
  key: (fingerprint: string): string => `gate/key:${fingerprint}`,
};

/** The id of the review or proposal that an action opens or is on. */
export function matterOf({ action, digest }: Verified): string {
  return idOf('on' in action ? action.on : digest);
}

/** The tags of an action, given the state before it. */
export function tagsOf(state: State, signed: Verified): string[] {
  const { action, key } = signed;
  const { kind } = action;
  const id = matterOf(signed);
  const review = state.reviews.get(id);
  const hasVoted = [...(review?.votes.values() ?? [])].some(
    ({ event }) => event.key.text === key.text,
  );
  const tags = [TAG.matter(id), TAG.key(key.fingerprint), TAG.roster(action.roster)];
  if (kind === 'open') tags.push(TAG.opening, TAG.subject(action.plan.subject));
  if (kind === 'deploy') tags.push(TAG.deploy);
  if (review && (kind === 'close' || kind === 'revoke'))
    tags.push(TAG.ending, TAG.ends(review.opening.seq));
  if (kind === 'propose' || kind === 'leave' || (kind === 'vote' && hasVoted))
    tags.push(TAG.shared);
  return tags;
}
