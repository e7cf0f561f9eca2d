import { exportBundle, promotionStatus, readState, reviewStatus } from '@gate/authority';
import { byteDigest } from '@gate/canon';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, decisionOf, refusal, SUBJECT, signed, team } from './support/team.ts';

const observe = (t, id, outcome) => {
  t.now += 1;
  return t.act('m1', 'observe', id, { decision: decisionOf({ outcome, to: 'live' }) });
};
const close = (t, id) => t.act('m1', 'close', id, { reason: 'well' });

function finish(t, id) {
  t.act('m1', 'deploy', id);
  observe(t, id, 'PROMOTE');
  close(t, id);
}

test('DONE seals the series and names the incumbent, and reviews against the old one are stale', () => {
  const t = team({ disputeWindow: '0s' });
  const rival = { subject: byteDigest('rival') };
  const [id, other] = [t.approved(), t.approved(rival)];
  expect([t.authorise().authorised, t.authorise(rival).authorised]).toEqual([true, true]);
  const prepared = signed('author', t.opening({ subject: byteDigest('prepared') }));
  finish(t, id);
  expect(t.ledger.last({ series: `gate/review/${id}` }).type).toBe('ledger.seal');
  expect(t.authorise().application.finality).toBe('ABSOLUTE');
  expect(t.authorise(rival).reason).toContain(`stale: the incumbent is now ${SUBJECT}`);
  expect(refusal(() => t.act('m1', 'deploy', other))).toBe('stale-incumbent');
  expect(refusal(() => t.submit(prepared))).toBe('stale-incumbent');

  const against = (from, replaces?) =>
    refusal(() => t.open({ ...rival, decision: decisionOf({ from, to: 'next' }), replaces }));
  expect([
    against('old'),
    against('old', SUBJECT),
    against('rerun'),
    against('rerun', rival.subject),
  ]).toEqual(Array(4).fill('stale-incumbent'));
  expect([against('new'), against('live'), against('rerun', SUBJECT)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);

  finish(t, t.approved({ ...rival, decision: decisionOf({ from: 'new', to: 'last' }) }));
  expect([t.authorise().authorised, t.authorise(rival).authorised]).toEqual([false, true]);
});

test('the incumbent is found behind any number of cancelled deploys', () => {
  const t = team({ disputeWindow: '0s' });
  finish(t, t.approved());
  for (const to of ['a', 'b', 'c']) {
    const id = t.approved({ subject: byteDigest(to), decision: decisionOf({ from: 'new', to }) });
    t.act('m2', 'deploy', id);
    t.act('m2', 'revoke', id);
  }
  expect(t.state().incumbent.plan.subject).toBe(SUBJECT);
});

test('three failed retries escalate, and a ROLLBACK does at once', () => {
  for (const outcomes of [
    ['HOLD', 'HOLD', 'HOLD', 'HOLD'],
    ['PROMOTE', 'ROLLBACK'],
  ]) {
    const t = team({ disputeWindow: '0s' });
    const id = t.approved();
    t.act('owner', 'seal', id);
    t.act('m1', 'deploy', id);
    for (const outcome of outcomes) {
      expect([t.promotion(id).escalated, t.authorise().authorised]).toEqual([false, true]);
      observe(t, id, outcome);
    }
    expect([t.promotion(id).escalated, t.authorise().authorised]).toEqual([true, false]);
    expect([() => observe(t, id, 'PROMOTE'), () => close(t, id)].map(refusal)).toEqual([
      'escalated',
      'escalated',
    ]);
  }
});

test("a ROLLBACK ends the subject's other approvals too, but not one opened afterwards", () => {
  const t = team({ disputeWindow: '0s' });
  const id = t.approved();
  t.now += 1;
  const spare = t.approved();
  t.act('m1', 'deploy', id);
  observe(t, id, 'ROLLBACK');
  t.act('m1', 'revoke', id);
  expect(t.authorise().reason).toContain(`has since failed in promotion ${id}`);
  expect(t.authorise({ bundle: exportBundle(t.file, t.roster, spare) }).authorised).toBe(false);
  expect(refusal(() => t.act('m1', 'deploy', spare))).toBe('stale-incumbent');
  const again = t.approved();
  expect(t.authorise().application.review).toBe(again);
});

test('results after a deploy are judged by the policy of the review', () => {
  const t = team({ disputeWindow: '0s' });
  const id = t.approved();
  t.act('m1', 'deploy', id);
  const decision = decisionOf({ policy: byteDigest('lax') });
  expect(refusal(() => t.act('m1', 'observe', id, { decision }))).toBe('other-policy');
  observe(t, id, 'PROMOTE');
  expect(refusal(() => t.act('m1', 'close', id, { reason: ' ' }))).toBe('bad-action');
});

test('one promotion is deployed at a time, in order, and closes only on a PROMOTE', () => {
  const t = team({ disputeWindow: '0s' });
  const [id, rival] = [t.approved(), t.approved({ subject: byteDigest('rival') })];
  const deploy = (which) => refusal(() => t.act('m2', 'deploy', which));
  expect(refusal(() => observe(t, id, 'PROMOTE'))).toBe('bad-move');
  t.act('m1', 'deploy', id);
  expect([deploy(id), deploy(rival)]).toEqual(['bad-move', 'deploy-under-way']);
  expect(refusal(() => close(t, id))).toBe('bad-move');
  for (const outcome of ['PROMOTE', 'PROMOTE', 'HOLD']) observe(t, id, outcome);
  expect([refusal(() => close(t, id)), deploy(rival)]).toEqual([
    'not-verified',
    'deploy-under-way',
  ]);
  observe(t, id, 'ROLLBACK');
  expect(refusal(() => t.act('owner', 'seal', id))).toBe('not-final');
  t.act('m1', 'revoke', id);
  expect(deploy(rival)).toBeUndefined();
});

test('an approval can be revoked after it is DONE', () => {
  const t = team({ disputeWindow: '0s' });
  const id = t.approved();
  finish(t, id);
  t.act('owner', 'revoke', id);
  expect([t.promotion(id).state, t.authorise().authorised]).toEqual(['DONE', false]);
});

test('a bundle speaks for its own review, and not for the incumbent that it also holds', () => {
  const t = team({ disputeWindow: '0s' });
  finish(t, t.approved());
  const decision = decisionOf({ from: 'new', to: 'next' });
  const bundle = exportBundle(t.file, t.roster, t.open({ subject: byteDigest('next'), decision }));
  expect([t.authorise().authorised, t.authorise({ bundle }).authorised]).toEqual([true, false]);
});

test('a promotion stalls a week after it could have moved, behind any number of finished ones', () => {
  const t = team();
  const id = t.approved();
  t.act('author', 'revoke', t.open({ subject: byteDigest('other') }));
  const state = readState(t.ledger, t.roster, { latest: 1, unfinished: true });
  expect(promotionStatus(state, id, t.now + 8 * DAY - 1).stalled).toBeNull();
  expect(promotionStatus(state, id, t.now + 8 * DAY).stalled).toContain('has not moved');
});

/** The rules again, as naively as they can be written. Each gives whether the command is allowed. */
const MODEL = {
  approve(own, { now }) {
    if (own.votes === 3 || own.stage === 'CANCELLED') return false;
    if (++own.votes === 3) own.hard = now + DAY;
    return true;
  },
  deploy(own, { now, all }) {
    const overtaken = all.some(({ stage }) => ['APPLY', 'VERIFY', 'DONE'].includes(stage));
    return (
      own.stage === 'PLAN' &&
      now >= own.hard &&
      !overtaken &&
      Object.assign(own, { stage: 'APPLY' })
    );
  },
  observe(own, _, outcome) {
    if (!['APPLY', 'VERIFY'].includes(own.stage) || own.failures >= 4) return false;
    own.failures += { PROMOTE: 0, HOLD: 1, ROLLBACK: 4 }[outcome];
    return Object.assign(own, { stage: 'VERIFY', outcome });
  },
  close: (own) =>
    own.stage === 'VERIFY' && own.outcome === 'PROMOTE' && Object.assign(own, { stage: 'DONE' }),
  revoke: (own) =>
    !own.revoked &&
    Object.assign(own, { revoked: true, stage: own.stage === 'DONE' ? 'DONE' : 'CANCELLED' }),
};

function nextFor({ votes, hard, stage, outcome }, now) {
  if (stage === 'PLAN') return votes < 3 ? 'approve' : now < hard ? 'wait' : 'deploy';
  return outcome === 'PROMOTE' ? 'close' : 'observe';
}

const ORDER = /^INIT GATHER ANALYZE PLAN( APPLY(( VERIFY)+( DONE)?)?)?( CANCELLED)?$/;

test('random commands skip no state, and never reach APPLY before HARD', async () => {
  // `next` is whichever command would move the promotion on, so that runs get far.
  const weights = { next: 12, approve: 1, wait: 2, deploy: 4, observe: 2, close: 2, revoke: 1 };
  const names = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));
  const command = fc.tuple(
    fc.constantFrom(...names),
    fc.constantFrom(0, 0, 1),
    fc.constantFrom('PROMOTE', 'PROMOTE', 'HOLD', 'ROLLBACK'),
  );
  const reached = new Set();
  await fc.assert(
    fc.property(fc.noBias(fc.array(command, { minLength: 30, maxLength: 30 })), (commands) => {
      const t = team({ expiresAfter: '99d' });
      const all = ['a', 'b'].map((name) => ({
        id: t.open({ subject: byteDigest(name) }),
        stage: 'PLAN',
        votes: 0,
        hard: Infinity,
        failures: 0,
      }));
      t.ledger.transaction(() => {
        for (const [wanted, which, outcome] of commands) {
          const own = all[which];
          const name = wanted === 'next' ? nextFor(own, t.now) : wanted;
          t.now += name === 'wait' ? DAY / 2 : 1;
          if (name === 'wait') continue;
          const voter = ['owner', 'admin', 'm1', 'm1'][own.votes];
          const run = {
            approve: () => t.vote(voter, own.id),
            observe: () => observe(t, own.id, outcome),
            close: () => close(t, own.id),
          }[name];
          const allowed = Boolean(MODEL[name](own, { now: t.now, all }, outcome));
          const before = t.ledger.head();
          expect(refusal(run ?? (() => t.act('owner', name, own.id))) === undefined).toBe(allowed);
          if (!allowed) expect(t.ledger.head()).toEqual(before);
          reached.add(own.stage);
        }
      });
      const folded = t.folded();
      for (const { id, stage } of all) {
        expect(t.promotion(id).state).toBe(stage);
        expect(
          t
            .promotion(id)
            .moves.map(({ state }) => state)
            .join(' '),
        ).toMatch(ORDER);
        // Reading a part of the ledger gives what folding all of it does.
        expect(t.status(id)).toEqual(reviewStatus(folded, id, t.now));
      }
    }),
    { numRuns: 8 },
  );
  expect([...reached].sort()).toEqual(['APPLY', 'CANCELLED', 'DONE', 'PLAN', 'VERIFY']);
});
