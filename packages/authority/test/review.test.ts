import { equivocator, quorumOf } from '@gate/authority';
import { byteDigest, semanticDigest } from '@gate/canon';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  DAY,
  decisionOf,
  HOUR,
  lookalike,
  MEMBERS,
  refusal,
  rosterOf,
  SUBJECT,
  signed,
  team,
} from './support/team.ts';

test('a review climbs the ladder, and authorises only from HARD', () => {
  const t = team();
  const id = t.open();
  const rung = () => [t.status(id).finality, t.authorise().authorised];
  expect(t.status(id).plan).toMatchObject({ review_required: true, human_apply_required: true });
  expect(rung()).toEqual(['PENDING', false]);
  for (const who of ['owner', 'admin']) t.vote(who, id);
  t.now += 5 * DAY;
  expect(rung()).toEqual(['SOFT', false]);
  t.vote('m1', id);
  t.now += DAY - 1;
  expect(rung()).toEqual(['QUORUM', false]);
  expect(refusal(() => t.act('owner', 'seal', id))).toBe('not-final');
  t.now += 1;
  expect(rung()).toEqual(['HARD', true]);
  t.act('owner', 'seal', id);
  expect(rung()).toEqual(['ABSOLUTE', true]);
  expect(t.ledger.last({ series: `gate/review/${id}` }).type).toBe('ledger.seal');
  expect(refusal(() => t.act('admin', 'seal', id))).toBe('sealed');
  t.act('m2', 'appeal', id);
  expect(rung()).toEqual(['HARD', true]);
  t.act('m2', 'dismiss', id, { objection: t.status(id).objections[0].digest });
  expect(rung()).toEqual(['ABSOLUTE', true]);
  t.act('admin', 'revoke', id, { reason: 'leaks' });
  expect(t.authorise().reason).toContain('revoked by `admin` (`leaks`)');
});

test('a quorum is the least number above two thirds', async () => {
  await fc.assert(
    fc.property(fc.nat(999), (n) => 3 * quorumOf(n) > 2 * n && 3 * (quorumOf(n) - 1) <= 2 * n),
  );
});

test('opening is refused for anything but an intact PROMOTE under an accepted policy', () => {
  const t = team();
  const open = (request, who?) => refusal(() => t.open(request, who));
  expect(open({ decision: decisionOf({ outcome: 'HOLD' }) }, 'owner')).toBe('not-promoted');
  expect(open({ decision: { ...decisionOf({ outcome: 'HOLD' }), outcome: 'PROMOTE' } })).toBe(
    'edited-decision',
  );
  expect(open({ decision: decisionOf({ policy: byteDigest('lax') }) })).toBe('policy-not-accepted');
  expect(open({ lifetime: 99 * DAY })).toBe('bad-expiry');
  expect(open({ lifetime: DAY })).toBe('bad-expiry');
  expect(open({ decision: { ...decisionOf(), candidate: 'other' } })).toBe('edited-decision');
  const { digest: _, ...body } = decisionOf();
  const failed = { ...body, checks: [...body.checks, { name: 'x', status: 'fail', message: '' }] };
  expect(open({ decision: { ...failed, digest: semanticDigest(failed) } })).toBe('edited-decision');
  expect(open({}, 'viewer')).toBe('not-allowed');
  expect(open({}, 'stranger')).toBe('unknown-key');
  const { action, signature } = signed('author', t.opening());
  for (const edit of [
    { subject: byteDigest('other') },
    { decision: decisionOf({ to: 'other' }) },
  ]) {
    const edited = { ...action, plan: { ...action.plan, ...edit } };
    expect(refusal(() => t.submit({ action: edited, signature }))).toBe('bad-signature');
  }
  expect(t.ledger.head().size).toBe(0);
  expect(refusal(() => team({ members: MEMBERS.slice(0, 1) }).open())).toBe('no-voters');
});

describe('a third vote does not make a quorum, whether it is submitted or written in,', () => {
  const approve = (t, id) => t.action('vote', id, { choice: 'approve' });
  test.for([
    ['from the author', 'self-approval', (t, id) => signed('author', approve(t, id))],
    ['from a viewer', 'not-allowed', (t, id) => signed('viewer', approve(t, id))],
    ['from an unknown key', 'unknown-key', (t, id) => signed('stranger', approve(t, id))],
    ['replayed', 'replayed', (t) => t.ledger.last().data],
    ['signed again', 'already-voted', (t, id) => signed('admin', approve(t, id))],
    ['in another namespace', 'bad-signature', (t, id) => signed('m1', approve(t, id), 'git')],
    [
      'under another roster',
      'other-roster',
      (t, id) => signed('m1', { ...approve(t, id), roster: rosterOf({ rateLimit: 9 }).digest }),
    ],
    [
      'on a digest with the same short id',
      'no-such-review',
      (t, id) => signed('m1', { ...approve(t, id), on: lookalike(t.status(id).digest) }),
    ],
    [
      'moved from another review',
      'bad-signature',
      (t, id) => ({
        ...signed('m1', approve(t, t.open({ subject: byteDigest('other') }))),
        action: approve(t, id),
      }),
    ],
    [
      'turned from a rejection',
      'bad-signature',
      (t, id) => ({
        ...signed('m1', t.action('vote', id, { choice: 'reject' })),
        action: approve(t, id),
      }),
    ],
  ])('%s', ([, code, make]) => {
    const t = team({ disputeWindow: '0s' });
    const id = t.open();
    for (const who of ['owner', 'admin']) t.vote(who, id);
    t.now += 1;
    const vote = make(t, id);
    const before = t.ledger.head();
    expect(refusal(() => t.submit(vote))).toBe(code);
    expect(t.ledger.head()).toEqual(before);
    t.inject(id, vote);
    expect(t.authorise().reason).toMatch(
      code === 'bad-signature' ? /cannot be trusted/ : /2 of the 3/,
    );
  });
});

test('an approval is for one subject, under one roster, until it expires', () => {
  const t = team();
  const id = t.approved({ lifetime: 3 * DAY });
  t.now += 3 * DAY - 1;
  expect(t.authorise().application).toMatchObject({ subject: SUBJECT, review: id });
  expect(t.authorise({ subject: byteDigest('other') }).reason).toContain('no review');
  for (const changes of [{ policies: [] }, { disputeWindow: '0s' }]) {
    expect(t.authorise({ roster: rosterOf(changes) }).reason).toContain('another roster');
  }
  t.now += 1;
  expect(t.authorise().reason).toContain('expired');
  expect(refusal(() => t.vote('m2', id))).toBe('expired');
});

test('two contradictory votes void both, keep the quorum as large, and prove it anywhere', () => {
  const t = team();
  const id = t.approved();
  t.vote('m1', id, 'reject');
  const { finality, approvals, rejections, quorum, eligible, equivocations } = t.status(id);
  expect([finality, approvals, rejections, quorum, eligible.length]).toEqual([
    'SOFT',
    ['owner', 'admin'],
    [],
    3,
    4,
  ]);
  t.now += HOUR;
  expect(refusal(() => t.vote('m1', id))).toBe('already-voted');

  const [one, other] = JSON.parse(JSON.stringify(equivocations[0].proof));
  expect(equivocator([one, other], t.roster).id).toBe('m1');
  const challenge = signed('m1', t.action('challenge', id));
  const elsewhere = signed('m1', { ...other.action, on: byteDigest('other') });
  for (const proof of [
    [one, one],
    [one, signed('m2', other.action)],
    [one, elsewhere],
    [one, {}],
    [one, other, other],
    [one, challenge],
    [challenge, one],
    null,
  ]) {
    expect(equivocator(proof, t.roster)).toBeUndefined();
  }
  t.vote('m2', id);
  expect(t.status(id).windowCloses).toBe(new Date(t.now + DAY).toISOString());
});

test('rejections make no quorum', () => {
  const t = team({ disputeWindow: '0s' });
  const id = t.open();
  for (const who of ['owner', 'admin']) t.vote(who, id);
  for (const who of ['m1', 'm2']) t.vote(who, id, 'reject');
  expect(t.status(id)).toMatchObject({ approvals: ['owner', 'admin'], rejections: ['m1', 'm2'] });
  expect(t.authorise().reason).toContain('2 of the 3');
});

test('a vote beyond the quorum does not move the window', () => {
  const t = team();
  const id = t.approved();
  const { windowCloses } = t.status(id);
  t.now += HOUR;
  t.vote('m2', id);
  expect(t.status(id).windowCloses).toBe(windowCloses);
});

test('a late vote is kept, and never counts', () => {
  const t = team();
  const id = t.approved();
  t.now += DAY;
  t.vote('m2', id);
  t.vote('m1', id, 'reject');
  expect(t.status(id)).toMatchObject({
    finality: 'SOFT',
    late: ['m2'],
    approvals: ['owner', 'admin'],
  });
});
