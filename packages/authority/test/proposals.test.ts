import { draft, draftProposal, proposedPolicies } from '@gate/authority';
import { byteDigest } from '@gate/canon';
import { definePolicy } from '@gate/packs';
import { expect, test } from 'vitest';
import {
  activate,
  ERRORS,
  FIRST,
  pass,
  policies,
  policy,
  swap,
  VOTERS,
} from './support/proposals.ts';
import {
  DAY,
  lookalike,
  MEMBERS,
  POLICY,
  refusal,
  rosterOf,
  signed,
  team,
} from './support/team.ts';

const withRole = (who, role) =>
  MEMBERS.map((member) => (member.id === who ? { ...member, role } : member));

test.for([
  [{ members: withRole('viewer', 'member') }, 'member:viewer membership', 'supermajority'],
  [{ members: withRole('m2', 'admin') }, 'member:m2 membership', 'supermajority'],
  [{ expiresAfter: '30d' }, 'roster:expiresAfter tighter', 'tightening'],
  [{ expiresAfter: '34d' }, 'roster:expiresAfter looser', 'ordinary'],
  [{ expiresAfter: '35d' }, 'roster:expiresAfter looser', 'supermajority'],
  [{ disputeWindow: '25h' }, 'roster:disputeWindow tighter', 'tightening'],
  [{ disputeWindow: '23h' }, 'roster:disputeWindow looser', 'ordinary'],
  [{ rateLimit: 9 }, 'roster:rateLimit looser', 'constitutional'],
  [{ governance: {} }, 'roster:suspends looser', 'constitutional'],
  [{ policies: [] }, `policy:${POLICY} tighter`, 'tightening'],
  [{ policies: [POLICY, FIRST.digest] }, `policy:${FIRST.digest} looser`, 'constitutional'],
])('change %# of a roster is listed alone, with its route', ([changes, listed, route]) => {
  const t = team();
  const status = t.proposal(t.propose({ roster: rosterOf(changes) }));
  expect(status.changes.map(({ rule, kind }) => `${rule} ${kind}`)).toEqual([listed]);
  expect(status.route).toBe(route);
});

test('a swap lists the rules that changed, and gives both policies back with their ancestors', () => {
  const heir = (parent) =>
    definePolicy({ apiVersion: 'gate.policy/v1', name: 'heir', extends: parent });
  const [from, to] = [heir(FIRST), heir(policy(1100))];
  const t = team({ policies: [from.digest] });
  const id = t.propose(swap(to, from));
  expect(t.proposal(id).changes).toMatchObject([{ rule: 'cost', looserByBps: 1000 }]);
  expect(proposedPolicies(t.state(), id)).toMatchObject({
    from: { digest: from.digest },
    to: { digest: to.digest },
  });
});

test('a proposal must start from the roster in force, change it, and leave two voters', () => {
  const t = team({ policies });
  const action = (request) => draftProposal(t.state(), request, t.now);
  const submit = (action) => refusal(() => t.submit(signed('author', action)));
  const honest = action(swap(policy(900)));
  const both = { ...honest.to, policies: [FIRST.digest, policy(900).digest] };
  const only = (...ids) => ({
    roster: rosterOf({ members: MEMBERS.filter(({ id }) => ids.includes(id)) }),
  });
  expect(submit(action({}))).toBe('bad-proposal');
  expect(submit({ ...honest, from: rosterOf().document })).toBe('bad-proposal');
  expect(submit({ ...honest, to: both })).toBe('bad-proposal');
  expect(submit(action(only('owner', 'viewer')))).toBe('no-voters');
  expect(submit(action(only('owner', 'm1')))).toBeUndefined();
});

test.for([
  ['ordinary', 1100, 14, 28],
  ['supermajority', 1300, 14, 28],
  ['constitutional', 2000, 30, 90],
])('the %s route cannot be hurried', ([route, limit, opens, ready]) => {
  const t = team({ policies });
  const [start, id] = [t.now, t.propose(swap(policy(limit)))];
  const endorse = (who) => refusal(() => t.act(who, 'endorse', id));
  const expected = route === 'constitutional' ? undefined : 'no-endorsement';
  expect(VOTERS.slice(0, 3).map(endorse)).toEqual(Array(3).fill(expected));
  t.now = start + opens * DAY - 1;
  expect(endorse('owner')).toBe('no-endorsement');
  expect(refusal(() => t.vote('owner', id))).toBe('too-early');
  t.now += 1;
  for (const who of VOTERS) t.vote(who, id);
  t.now = start + ready * DAY - 1;
  expect(activate(t, id)).toBe('too-early');
  t.now += 1;
  expect(t.proposal(id)).toMatchObject({ route, state: 'READY' });
});

test('a proposal is activated once, by its whole digest, before it expires or is superseded', () => {
  const t = team({ policies });
  const [id, rival] = [900, 800].map((limit) => t.propose(swap(policy(limit))));
  for (const each of [id, rival]) for (const who of VOTERS.slice(0, 3)) t.vote(who, each);
  const on = lookalike(t.proposal(id).digest);
  expect(activate(t, id, { on })).toBe('no-such-proposal');
  const expires = t.now + 31 * DAY;
  t.now = expires;
  expect([t.proposal(id).state, activate(t, id)]).toEqual(['EXPIRED', 'proposal-ended']);
  t.now = expires - 1;
  expect(activate(t, id)).toBeUndefined();
  expect(t.proposal(id).state).toBe('ACTIVATED');
  expect([activate(t, id), activate(t, rival)]).toEqual(['proposal-ended', 'proposal-ended']);
});

test('a change waits for the last of its parameters to have rested', () => {
  const t = team({ policies });
  pass(t, t.propose(swap(policy(900))));
  const id = t.propose(swap(policy(800, [ERRORS, { ...ERRORS, id: 'more' }]), policy(900)));
  for (const who of VOTERS.slice(0, 3)) t.vote(who, id);
  expect(activate(t, id)).toBe('too-early');
});

test('loosenings add up for 184 days, and not a moment longer', () => {
  const t = team({ policies });
  pass(t, t.propose(swap(policy(1100))));
  const route = () => t.proposal(t.propose(swap(policy(1101), policy(1100)))).route;
  t.now += 184 * DAY;
  expect(route()).toBe('supermajority');
  t.now += 1;
  expect(route()).toBe('ordinary');
});

test('someone who left stays out through a change of roster, until removed and admitted again', () => {
  const t = team();
  const change = (changes) => {
    const id = t.propose({ roster: rosterOf(changes) });
    t.now = Date.parse(t.proposal(id).votingOpens);
    for (const who of t.proposal(id).eligible) t.vote(who, id);
    t.now = Date.parse(t.proposal(id).ready);
    t.act('owner', 'activate', id);
    return refusal(() => t.open({ subject: byteDigest(id) }, 'm2'));
  };
  t.submit(signed('m2', draft(t.state(), { kind: 'leave' }, t.now)));
  expect(change({ disputeWindow: '2d' })).toBe('not-allowed');
  const others = MEMBERS.filter(({ id }) => id !== 'm2');
  expect(change({ disputeWindow: '2d', members: others })).toBe('unknown-key');
  expect(change({ disputeWindow: '2d' })).toBeUndefined();
});
