import { draftProposal, exportBundle } from '@gate/authority';
import { byteDigest } from '@gate/canon';
import { parsePolicy } from '@gate/packs';
import * as fc from 'fast-check';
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
  decisionOf,
  KEYS,
  MEMBERS,
  POLICY,
  refusal,
  rosterOf,
  signed,
  team,
} from './support/team.ts';

test.for([
  ['a tighter rule', swap(policy(900)), 'tightening', 3],
  ['a rule looser by 10%', swap(policy(1100)), 'ordinary', 3],
  ['a rule looser by 10.1%', swap(policy(1101)), 'supermajority', 4],
  ['a rule looser by 30%', swap(policy(1300)), 'supermajority', 4],
  ['a rule looser by 30.1%', swap(policy(1301)), 'constitutional', 4],
  ['a rule removed', swap(policy(900, [])), 'constitutional', 4],
  [
    'a rule loosened from zero',
    swap(policy(1000, [{ ...ERRORS, atMost: 1e-9 }])),
    'constitutional',
    4,
  ],
  ['a policy retired', { roster: rosterOf({ policies: [] }) }, 'tightening', 3],
  [
    'a policy added',
    { roster: rosterOf({ policies: [...policies, policy(1).digest] }) },
    'constitutional',
    4,
  ],
  ['a longer window', { roster: rosterOf({ policies, disputeWindow: '2d' }) }, 'tightening', 3],
  [
    'a window shorter by an hour',
    { roster: rosterOf({ policies, disputeWindow: '23h' }) },
    'ordinary',
    3,
  ],
  ['no window', { roster: rosterOf({ policies, disputeWindow: '0s' }) }, 'constitutional', 4],
  [
    'a member removed',
    { roster: rosterOf({ policies, members: MEMBERS.slice(1) }) },
    'supermajority',
    4,
  ],
  [
    'a limit changed',
    { roster: rosterOf({ policies, governance: { ordinaryLimitBps: 900 } }) },
    'constitutional',
    4,
  ],
])('%s takes its route', ([, request, route, quorum]) => {
  const t = team({ policies });
  expect(t.proposal(t.propose(request))).toMatchObject({ route, quorum });
});

test('an ordinary change waits for discussion and voting, and then a verifier follows it', () => {
  const t = team({ policies });
  const next = policy(1050);
  const id = t.propose(swap(next));
  const rival = t.propose(swap(policy(1090)));
  const under = (accepted) => ({ decision: decisionOf({ policy: accepted.digest }) });
  t.now += 14 * DAY - 1;
  expect(refusal(() => t.vote('owner', id))).toBe('too-early');
  t.now += DAY;
  expect(refusal(() => t.vote('author', id))).toBe('self-approval');
  for (const who of VOTERS.slice(0, 3)) t.vote(who, id);
  const [approved, pending] = [
    t.approved(under(FIRST)),
    t.open({ ...under(FIRST), lifetime: 20 * DAY }),
  ];
  t.now += 14 * DAY - 1;
  expect(activate(t, id)).toBe('too-early');
  expect(refusal(() => t.open(under(next)))).toBe('policy-not-accepted');
  expect(t.authorise().application.review).toBe(approved);
  t.now += 1;
  expect(activate(t, id)).toBeUndefined();

  expect(t.proposal(rival).state).toBe('SUPERSEDED');
  expect(t.authorise().reason).toContain('have changed since');
  expect(refusal(() => t.vote('owner', pending))).toBe('other-roster');
  expect(refusal(() => t.open(under(FIRST)))).toBe('policy-not-accepted');
  const review = t.approved(under(next));
  t.now += DAY;
  expect(t.authorise().application.policy).toBe(next.digest);
  expect(t.authorise({ bundle: exportBundle(t.file, t.roster, review) }).authorised).toBe(true);
  expect(t.authorise({ roster: rosterOf({ policies: [next.digest] }) }).authorised).toBe(true);
});

test('the constitutional route has three stages, and needs more than four fifths', () => {
  const t = team({ policies });
  const id = t.propose(swap(policy(1000, [])));
  for (const who of ['owner', 'admin']) t.act(who, 'endorse', id);
  t.now += 31 * DAY;
  expect(() => t.vote('owner', id)).toThrow('2 of the 3 endorsements');
  t.act('m1', 'endorse', id);
  for (const who of VOTERS.slice(0, 3)) t.vote(who, id);
  expect(t.proposal(id).blocker).toContain('3 of the 4 approvals');
  t.vote('m2', id);
  expect(t.proposal(id).blocker).toContain('voting is open');
  t.now += 60 * DAY - 1;
  expect(t.proposal(id).blocker).toContain('its last stage');
  t.now += 1;
  expect(activate(t, id)).toBeUndefined();
});

test('a parameter rests between changes, and others need not wait for it', () => {
  const t = team({ policies });
  pass(t, t.propose(swap(policy(900))));
  const again = t.propose(swap(policy(800), policy(900)));
  const other = t.propose(swap(policy(900, [ERRORS, { ...ERRORS, id: 'more' }]), policy(900)));
  for (const id of [again, other]) for (const who of VOTERS.slice(0, 3)) t.vote(who, id);
  expect([t.proposal(again).blocker, t.proposal(other).state]).toEqual([
    expect.stringContaining('rests'),
    'READY',
  ]);
  t.now += 14 * DAY;
  expect(activate(t, again)).toBeUndefined();
});

test('activation needs the corpus, and every changed verdict to have been declared', () => {
  const t = team({ policies });
  const verdict = (name) => ({
    name,
    incumbent: byteDigest('old'),
    candidate: byteDigest(name),
    from: 'PROMOTE',
    to: 'HOLD',
  });
  const corpus = (...names) => ({ replayed: 5, changed: names.map(verdict) });
  const id = t.propose({ ...swap(policy(900)), corpus: corpus('a', 'b') });
  for (const who of VOTERS.slice(0, 3)) t.vote(who, id);
  expect(activate(t, id)).toBe('no-corpus');
  expect(activate(t, id, { corpus: corpus('a', 'c') })).toBe('undeclared-verdict');
  expect(activate(t, id, { corpus: corpus('a') })).toBeUndefined();
});

test('a proposer cannot show one policy and have another accepted', () => {
  const t = team({ policies });
  const [honest, lax] = [900, 9000].map((limit) =>
    draftProposal(t.state(), swap(policy(limit)), t.now),
  );
  const submit = (action) => refusal(() => t.submit(signed('author', action)));
  expect(submit({ ...lax, policy: honest.policy })).toBe('bad-proposal');
  expect(submit({ ...lax, policy: { ...lax.policy, to: { chain: 7 } } })).toBe('bad-proposal');
  expect(submit({ ...lax, policy: { from: lax.policy.to, to: lax.policy.to } })).toBe(
    'bad-proposal',
  );
  expect(t.proposal(t.submit(signed('author', { ...lax, policy: undefined })).id).route).toBe(
    'constitutional',
  );
});

test('a ragopt policy is governed too', () => {
  const ragopt = (rate) =>
    parsePolicy(
      JSON.stringify({
        api_version: 'ragopt-gate-policy/v1',
        name: 'synthetic',
        hard_gates: { require_all_cells: true, max_failure_rate: rate },
        target: { metric: 'recall', minimum_mean_delta: 0 },
      }),
    );
  const t = team({ policies: [ragopt(0.1).digest] });
  expect(t.proposal(t.propose(swap(ragopt(0.12), ragopt(0.1)))).route).toBe('supermajority');
});

test('a member who is voted in can approve, and one who is voted out cannot', () => {
  const t = team();
  const members = MEMBERS.map((member) =>
    member.id === 'm2' ? { ...member, key: KEYS.stranger.text } : member,
  );
  pass(t, t.propose({ roster: rosterOf({ members }) }));
  const id = t.open();
  expect(['m2', 'stranger'].map((who) => refusal(() => t.vote(who, id)))).toEqual([
    'unknown-key',
    undefined,
  ]);
});

test("a chain that outsiders end in the team's roster does not undo what the team has done", () => {
  const t = team({ disputeWindow: '0s' });
  const own = t.roster;
  const id = t.approved();
  const replayed = [...t.ledger.records()];
  t.act('owner', 'revoke', id);
  t.roster = rosterOf({ disputeWindow: '0s', policies: [...own.policies, FIRST.digest] });
  pass(t, t.propose({ roster: own }));
  for (const { data } of replayed) t.inject(id, data);
  expect(t.authorise({ roster: own }).reason).toContain('revoked');
});

test('no series of loosenings passes a limit, even if the team updates its roster file', async () => {
  const steps = fc.array(
    fc.record({ by: fc.integer({ min: 10, max: 140 }), wait: fc.nat(70), update: fc.boolean() }),
    { minLength: 3, maxLength: 4 },
  );
  const routes = new Set();
  await fc.assert(
    fc.property(steps, (plan) => {
      const t = team({ policies });
      const passed = [];
      let limit = 1000;
      for (const { by, wait, update } of plan) {
        t.now += wait * DAY;
        const bps = Math.ceil((by * 10_000) / limit);
        const total = passed
          .filter(({ at }) => t.now - at <= 184 * DAY)
          .reduce((sum, each) => sum + each.bps, bps);
        const id = t.propose(swap(policy(limit + by), policy(limit)));
        const { route } = t.proposal(id);
        expect(route).toBe(
          total <= 1000 ? 'ordinary' : total <= 3000 ? 'supermajority' : 'constitutional',
        );
        routes.add(route);
        t.ledger.transaction(() => pass(t, id));
        limit += by;
        passed.push({ at: t.now, bps });
        if (update) t.roster = rosterOf({ policies: [policy(limit).digest] });
      }
    }),
    { numRuns: 4, examples: [[[90, 200, 90].map((by) => ({ by, wait: 0, update: true }))]] },
  );
  expect(routes.size).toBe(3);
});

test("a proposal that never led to the team's roster does not make its own roster count", () => {
  const outsiders = team({ disputeWindow: '0s' });
  const own = rosterOf({ disputeWindow: '1h' });
  outsiders.propose({ roster: own });
  outsiders.approved();
  expect(outsiders.authorise().authorised).toBe(true);
  expect(outsiders.authorise({ roster: own }).reason).toContain('another roster');
});

test.for([
  ['before', 1],
  ['after', 0],
])('a chain that leads to a roster %s its first use leaves %i proposals', ([when, count]) => {
  const t = team({ policies: [POLICY, FIRST.digest] });
  const [earlier, own] = [t.roster, rosterOf()];
  t.roster = own;
  if (when === 'after') t.open();
  t.roster = earlier;
  pass(t, t.propose({ roster: own }));
  t.roster = own;
  expect(t.state().proposals.size).toBe(count);
});
