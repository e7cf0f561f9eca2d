import { describe, expect, test } from 'vitest';
import { DAY, HOUR, refusal, START, signed, team } from './support/team.ts';

describe('a false clock', () => {
  test('in a vote does not move the window from when it was recorded', () => {
    const t = team();
    const id = t.open();
    const votes = ['owner', 'admin', 'm1'].map((who) =>
      signed(who, t.action('vote', id, { choice: 'approve' })),
    );
    t.now += 9 * DAY;
    for (const vote of votes) t.submit(vote);
    expect(t.authorise({ now: t.now + DAY - 1 }).authorised).toBe(false);
  });

  test("at the signer and the recorder cannot move the window before another's vote", () => {
    const t = team();
    const id = t.open();
    t.now += 9 * DAY;
    const honest = signed('owner', t.action('vote', id, { choice: 'approve' }));
    t.now = START;
    t.inject(id, honest);
    for (const who of ['admin', 'm1']) t.vote(who, id);
    expect(t.status(id).windowCloses).toBe(new Date(START + 10 * DAY).toISOString());
  });

  test('that ran the ledger ahead bars neither a challenge nor a revocation', () => {
    const t = team({ rateLimit: 1 });
    const id = t.approved();
    t.now += 9 * DAY;
    t.ledger.append([{ type: 'note', data: 1 }]);
    t.now = START + HOUR;
    t.act('owner', 'challenge', id);
    expect(t.authorise({ now: START + 2 * DAY }).reason).toContain('challenged');
    t.act('owner', 'revoke', id);
    expect(t.authorise({ now: START + 2 * DAY }).reason).toContain('revoked');
  });

  test('that is a little ahead does not end the window early', () => {
    const t = team();
    const id = t.approved();
    t.now += DAY;
    const early = ['seal', 'deploy'].map((kind) => signed('owner', t.action(kind, id)));
    t.now -= 1;
    expect(early.map((it) => refusal(() => t.submit(it)))).toEqual(['not-final', 'not-final']);
  });

  test('is refused when it is ahead, and when it is behind in anything but a vote', () => {
    const t = team();
    for (const shift of [HOUR, -HOUR]) {
      t.now = START + shift;
      const opening = signed('author', t.opening());
      t.now = START;
      expect(refusal(() => t.submit(opening))).toBe('wrong-time');
    }
  });
});

test('the rate limit is per key and per minute, and holds for an owner', () => {
  const t = team({ rateLimit: 2 });
  const open = (who) => {
    t.now += 1000;
    return refusal(() => t.open({}, who));
  };
  expect(['owner', 'owner', 'owner', 'm1'].map(open)).toEqual([
    undefined,
    undefined,
    'rate-limited',
    undefined,
  ]);
  t.now = START + 60_000;
  expect(open('owner')).toBeUndefined();
});
