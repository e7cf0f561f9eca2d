import { draft, standings } from '@gate/authority';
import { expect, test } from 'vitest';
import { pass } from './support/proposals.ts';
import { DAY, KEYS, MEMBERS, refusal, rosterOf, signed, team } from './support/team.ts';

const standingOf = (t, who) => standings(t.folded(), t.now).find(({ member }) => member === who);

function voteAnew(t, who) {
  t.now += 1;
  const id = t.open();
  t.vote(who, id);
  return id;
}

function equivocated(changes = { governance: {} }) {
  const t = team(changes);
  const id = voteAnew(t, 'm1');
  t.vote('m1', id, 'reject');
  return { t, id };
}

test('standing grows by less with each vote, decays, and adds no vote', () => {
  const t = team();
  const values = [standingOf(t, 'm1').standing];
  const ids = [1, 2, 3].map(() => {
    const id = voteAnew(t, 'm1');
    values.push(standingOf(t, 'm1').standing);
    return id;
  });
  expect(values).toEqual([5000, 5238, 5454, 5652]);
  expect(t.status(ids[2])).toMatchObject({ quorum: 3, approvals: ['m1'] });
  t.now += 365 * DAY;
  expect(standingOf(t, 'm1').standing).toBeLessThan(5300);
  t.now += 3650 * DAY;
  expect(standingOf(t, 'm1')).toMatchObject({ standing: 5000, suspended: false });
});

test('an equivocation suspends a vote after the window to contest, until the penalty decays', () => {
  const { t, id } = equivocated();
  t.now += 14 * DAY - 2;
  voteAnew(t, 'm1');
  t.now += 1;
  expect(standingOf(t, 'm1')).toMatchObject({ standing: 4000, suspended: true });
  expect(refusal(() => t.act('m1', 'contest', id, { reason: 'a slip' }))).toBe('window-closed');
  expect(refusal(() => voteAnew(t, 'm1'))).toBe('suspended');
  expect(t.status(voteAnew(t, 'm2')).eligible).toContain('m1');
  t.now += 70 * DAY;
  expect(refusal(() => voteAnew(t, 'm1'))).toBeUndefined();
});

test('nobody is suspended under a roster without `governance`', () => {
  const { t } = equivocated({});
  t.now += 15 * DAY;
  expect(refusal(() => voteAnew(t, 'm1'))).toBeUndefined();
});

test('only a quorum of the others can excuse, and only what was contested', () => {
  const { t, id } = equivocated();
  const excuse = (who) => refusal(() => t.act(who, 'excuse', id, { member: 'm1' }));
  expect(excuse('owner')).toBe('not-allowed');
  t.act('m1', 'contest', id, { reason: 'a slip' });
  t.now += 15 * DAY;
  expect(['m1', 'owner', 'admin'].map(excuse)).toEqual(['not-allowed', undefined, undefined]);
  expect(standingOf(t, 'm1').suspended).toBe(true);
  excuse('m2');
  expect(standingOf(t, 'm1')).toMatchObject({ standing: 5000, suspended: false });
  expect(t.status(id).approvals).toEqual([]);
});

test('a contest is for one member and one ballot', () => {
  const { t, id } = equivocated();
  const other = voteAnew(t, 'm1');
  const contest = (who, on) => refusal(() => t.act(who, 'contest', on, { reason: 'a slip' }));
  expect([contest('m2', id), contest('m1', other)]).toEqual(['no-equivocation', 'no-equivocation']);
  expect(standingOf(t, 'm1').equivocations).toMatchObject([{ id, contest: null, excused: false }]);
});

test.for([
  ['key', 'stranger', { key: KEYS.stranger.text }],
  ['name', 'm1', { id: 'renamed' }],
])('a suspension follows a member to a new %s', ([, signer, changes]) => {
  const governance = { discussionPeriod: '0s', votingPeriod: '0s' };
  const { t } = equivocated({ governance });
  const members = MEMBERS.map((each) => (each.id === 'm1' ? { ...each, ...changes } : each));
  pass(t, t.propose({ roster: rosterOf({ members, governance }) }));
  t.now += 14 * DAY;
  expect(refusal(() => voteAnew(t, signer))).toBe('suspended');
});

test('leaving costs at most a tenth, and shrinks only later ballots', () => {
  const t = team();
  const earlier = voteAnew(t, 'm1');
  t.submit(signed('m1', draft(t.state(), { kind: 'leave' }, t.now)));
  expect(standingOf(t, 'm1')).toMatchObject({ standing: Math.ceil(0.9 * 5238), left: true });
  expect(refusal(() => voteAnew(t, 'm1'))).toBe('not-allowed');
  expect([earlier, voteAnew(t, 'm2')].map((id) => t.status(id).eligible.length)).toEqual([4, 3]);
});
