import { GateError } from '@gate/canon';
import { expect, test } from 'vitest';
import { world } from './world.ts';

const judgeOf = (promotes, confident) => async (incumbent, candidate, family) => {
  const outcome = promotes(incumbent, candidate, family) ? 'PROMOTE' : 'HOLD';
  return { outcome, confident, digest: 'sha256:0', reason: outcome };
};
const higher = (a, b) => b > a;

test.each([
  ['a confident gain', higher, true, undefined, { decision: 'KEEP', pairs: 1 }],
  ['a confident gain, to be repeated', higher, true, 3, { decision: 'KEEP', pairs: 3 }],
  ['a gain with no confidence', higher, false, undefined, { decision: 'KEEP', pairs: 6 }],
  ['a gain declared deterministic', higher, false, 1, { decision: 'KEEP', pairs: 1 }],
  ['either side', () => true, true, undefined, { decision: 'REVERT', pairs: 1 }],
  ['neither side', () => false, false, undefined, { decision: 'REVERT', pairs: 1 }],
])('a policy that promotes %s', async (_, promotes, confident, repeats, expected) => {
  const plan = { metric: judgeOf(promotes, confident), repeats };
  expect(await world((changes) => changes, plan).run()).toMatchObject(expected);
});

test('one lost pair reverts, however many were won after it', async () => {
  const measure = (changes, time) => (time === 3 || time === 4 ? 0 : changes);
  const round = await world(measure, { metric: judgeOf(higher, false) }).run();
  expect(round).toMatchObject({ decision: 'REVERT', pairs: 2 });
});

test('each attempt is judged as one of a larger family', async () => {
  const families = new Set();
  const metric = judgeOf((a, b, family) => families.add(family) && b > a, true);
  await world((changes) => changes, { metric, rounds: 3 }).run();
  expect([...families]).toEqual([1, 2, 6, 12]);
});

test('unreadable rows revert a candidate, and any other fault stops the loop', async () => {
  const unreadable = new GateError({ code: 'bad-rows', cause: 'no rows', remedy: 'print some' });
  const failing = (error, on) => {
    const metric = judgeOf((_, candidate) => {
      if (candidate === on) throw error;
    }, true);
    return world((changes) => changes, { metric }).run();
  };
  expect(await failing(unreadable, '1')).toMatchObject({ cause: 'measure-failed' });
  await expect(failing(unreadable, '0')).rejects.toBe(unreadable);
  await expect(failing(new TypeError('a fault'), '1')).rejects.toThrow('a fault');
});
