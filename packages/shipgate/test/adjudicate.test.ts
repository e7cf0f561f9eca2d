import { expect, test } from 'vitest';
import { adjudicate } from '../src/index.ts';

test('the adjudicator allows an action only on all the claims of its policy', async () => {
  const policy = { deploy: ['true', 'true'], release: ['true', 'false'], tag: ['boom'], ship: [] };
  const check = (claim) => {
    if (claim === 'boom') throw new Error('no answer');
    return claim === 'true' ? 'confirmed' : 'refuted';
  };
  const expected = {
    deploy: 'ALLOW',
    release: 'DENY',
    tag: 'DENY',
    ship: 'DENY',
    Publish: 'DENY',
    'ship-release': 'DENY',
    constructor: 'DEFER',
  };
  for (const [action, ruling] of Object.entries(expected)) {
    expect((await adjudicate(action, policy, check)).ruling, action).toBe(ruling);
  }
});

test.each(['ship', 'release', 'publish', 'deploy', 'ship_release', ' Deploy\n'])(
  '%j is denied by a policy that does not list it',
  async (action) => {
    expect(await adjudicate(action, {}, () => 'confirmed')).toEqual({ ruling: 'DENY', claims: [] });
  },
);

test('a claim whose check fails is undecidable', async () => {
  const { claims } = await adjudicate('tag', { tag: ['a'] }, () => Promise.reject(new Error()));
  expect(claims).toEqual([{ claim: 'a', status: 'undecidable' }]);
});
