import { parseDuration, parseRoster } from '@gate/authority';
import { expect, test } from 'vitest';
import { wire } from './support/keys.ts';
import { DAY, HOUR, KEYS, MEMBERS, POLICY, rosterOf } from './support/team.ts';

const [first, second] = MEMBERS;
const wrapped = wire('sk-ssh-ed25519@openssh.com', ...KEYS[first.id].fields, 'ssh:').toString(
  'base64',
);
const withSecond = (changes) => ({ members: [first, { ...second, ...changes }] });

test('the digest follows meaning, not spelling', () => {
  const members = MEMBERS.toReversed().map((member) => ({
    ...member,
    key: `${member.key} laptop\n`,
  }));
  expect(rosterOf({ members, disputeWindow: '1d' }).digest).toBe(rosterOf().digest);
  const others = [
    { disputeWindow: '23h' },
    { policies: [] },
    { rateLimit: 5 },
    { expiresAfter: '9d' },
    { governance: {} },
    withSecond({}),
    withSecond({ role: 'admin' }),
  ];
  expect(new Set([{}, ...others].map((changes) => rosterOf(changes).digest)).size).toBe(8);
});

test.for([
  [withSecond({ key: `${first.key} another comment` }), 'duplicate key'],
  [withSecond({ key: `sk-ssh-ed25519@openssh.com ${wrapped}` }), 'duplicate key'],
  [withSecond({ id: first.id.toUpperCase() }), 'duplicate id'],
  [withSecond({ key: second.key.slice(0, -4) }), 'cut short'],
  [withSecond({ key: 'owner.pub' }), 'a `.pub` file'],
  [withSecond({ role: 'root' }), 'members[1].role'],
  [{ disputeWindow: 24 }, 'such as `0s`'],
  [{ disputeWindow: '-1h' }, 'such as `0s`'],
  [{ disputeWindow: '1h, or so' }, 'such as `0s`'],
  [{ disputeWindow: '3661d' }, 'up to ten years'],
  [withSecond({ id: 'a\u202eb' }), 'visible characters'],
  [{ disputeWindow: undefined }, 'it is missing'],
  [{ expiresAfter: '24h' }, 'within its dispute window'],
  [{ policies: ['gate.yaml'] }, '64 lower-case'],
  [{ quorum: 1 }, 'unknown key `quorum`'],
])('%j is refused', ([changes, words]) => {
  expect(() => rosterOf(changes)).toThrow(words);
});

test('a duration is the sum of its parts, up to ten years', () => {
  expect(['1w 1d', '1h30m', '3660d'].map(parseDuration)).toEqual([8 * DAY, 1.5 * HOUR, 3660 * DAY]);
  expect(() => parseDuration('3660d1s')).toThrow('not a duration');
});

test('a refusal gives the line, and never repeats a private key', () => {
  const text = `disputeWindow: 0s\npolicies: [${POLICY}]\nmembers:\n  - id: 007\n    role: owner\n    key: `;
  expect(parseRoster(text + first.key).members[0].id).toBe('007');
  expect(() => parseRoster(`${text}BEGIN OPENSSH PRIVATE KEY secret`, 'r.yaml')).toThrow(
    /^r\.yaml:6:10: members\[0\]\.key: this is a private key(?!.*secret)/,
  );
});
