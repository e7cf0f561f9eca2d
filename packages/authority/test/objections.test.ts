import { byteDigest } from '@gate/canon';
import { expect, test } from 'vitest';
import { DAY, refusal, signed, team } from './support/team.ts';

test('a challenge holds a review until its maker or a quorum dismisses it', () => {
  const t = team();
  const id = t.approved();
  expect(refusal(() => t.act('viewer', 'challenge', id))).toBe('not-allowed');
  expect(refusal(() => t.act('m2', 'appeal', id))).toBe('window-open');
  t.act('m2', 'challenge', id);
  t.now += 2 * DAY;
  const dismiss = (who) =>
    t.act(who, 'dismiss', id, { objection: t.status(id).objections[0].digest });
  expect(refusal(() => dismiss('author'))).toBe('self-approval');
  for (const who of ['owner', 'owner', 'admin']) {
    t.now += 1;
    dismiss(who);
  }
  expect(t.authorise().reason).toContain('QUORUM, and it is challenged by `m2`');
  dismiss('m1');
  expect(t.authorise().authorised).toBe(true);
  expect(refusal(() => t.act('m2', 'challenge', id))).toBe('window-closed');
});

test('a review that is revoked within its window never hardens', () => {
  const t = team();
  const id = t.approved();
  expect(refusal(() => t.act('m2', 'revoke', id))).toBe('not-allowed');
  t.act('m1', 'revoke', id);
  t.now += 2 * DAY;
  expect(t.status(id)).toMatchObject({ finality: 'QUORUM', revoked: true });
  expect(refusal(() => t.vote('m2', id))).toBe('revoked');
});

test('a challenge is in time until the window closes, and an appeal from then on', () => {
  const t = team();
  const id = t.approved();
  const attempt = (who, kind) => refusal(() => t.act(who, kind, id));
  t.now += DAY - 1;
  expect([attempt('m1', 'appeal'), attempt('m1', 'challenge')]).toEqual(['window-open', undefined]);
  t.now += 1;
  expect([attempt('m2', 'challenge'), attempt('m2', 'appeal')]).toEqual([
    'window-closed',
    undefined,
  ]);
});

test('each member has one objection, and a dismissal ends only the one that it names', () => {
  const t = team();
  const id = t.approved();
  for (const who of ['author', 'm2']) t.act(who, 'challenge', id);
  expect(refusal(() => t.act('m2', 'challenge', id, { reason: 'again' }))).toBe('already-objected');
  const [author, m2] = t.status(id).objections.map(({ digest }) => digest);
  const dismiss = (who, objection) => refusal(() => t.act(who, 'dismiss', id, { objection }));
  expect(dismiss('author', byteDigest('other'))).toBe('no-such-objection');
  expect([dismiss('m2', author), dismiss('m2', m2)]).toEqual([undefined, undefined]);
  t.now += DAY;
  expect(t.status(id).objections).toMatchObject([{ member: 'author', dismissals: ['m2'] }]);
  expect(t.authorise().authorised).toBe(false);
  dismiss('author', author);
  expect(t.authorise().authorised).toBe(true);
});

test('a dismissed challenge cannot be played again, nor can its dismissal', () => {
  const t = team();
  const id = t.approved();
  const challenge = signed('m2', t.action('challenge', id));
  t.submit(challenge);
  t.act('m2', 'dismiss', id, { objection: t.status(id).objections[0].digest });
  const dismissal = t.ledger.last().data;
  expect([challenge, dismissal].map((it) => refusal(() => t.submit(it)))).toEqual([
    'replayed',
    'replayed',
  ]);
});

test.for(['owner', 'admin'])('an %s may revoke a review without having voted on it', (who) => {
  const t = team();
  const id = t.open();
  t.act(who, 'revoke', id);
  expect(t.status(id).revoked).toBe(true);
});
