import { definePolicy } from '@gate/packs';
import { refusal } from './team.ts';

export const VOTERS = ['owner', 'admin', 'm1', 'm2'];
export const ERRORS = { id: 'errors', metric: 'error', of: 'candidate', atMost: 0 };
export const policy = (atMost, others = [ERRORS]) =>
  definePolicy({
    apiVersion: 'gate.policy/v1',
    name: 'synthetic',
    rules: [{ id: 'cost', metric: 'cost', of: 'candidate', atMost }, ...others],
  });
export const FIRST = policy(1000);
export const policies = [FIRST.digest];
export const swap = (to, from = FIRST) => ({ policy: { from, to } });
export const activate = (t, id, more?) => refusal(() => t.act('owner', 'activate', id, more));

/** Takes a proposal along the quickest way that its route allows. */
export function pass(t, id) {
  const { route, quorum } = t.proposal(id);
  if (route === 'constitutional') for (const who of VOTERS) t.act(who, 'endorse', id);
  t.now = Date.parse(t.proposal(id).votingOpens);
  for (const who of VOTERS.slice(0, quorum)) t.vote(who, id);
  t.now = Date.parse(t.proposal(id).ready);
  t.act('owner', 'activate', id);
}
