import { expect, test } from 'vitest';
import { FALSE_KEEP_RATE } from '../src/index.ts';
import { beatsNoise } from '../src/noise.ts';
import { normal, seeded, world } from './world.ts';

const NOISES = {
  normal,
  coarse: (random) => Number(random() < 0.5),
  drifting: (random, time) => time + random() / 10,
  alternating: (_, time) => time % 2,
};

test.each(Object.entries(NOISES))(
  '%s noise is kept within the stated rate, over all runs of a loop',
  async (_, noise) => {
    const random = seeded(20_240);
    const loops = 250;
    let fooled = 0;
    for (let loop = 0; loop < loops; loop++) {
      const { run, keeps, state } = world((_, time) => noise(random, time), { rounds: 2 }, random);
      for (let again = 0; again < 3; again++) await run();
      expect(state.saved.attempts).toBe(6);
      fooled += Number(keeps() > 0);
    }
    expect(fooled / loops).toBeLessThanOrEqual(FALSE_KEEP_RATE);
  },
);

test('the exact chance that a fair coin ever beats noise, summed over attempts, is within the rate', () => {
  let total = 0;
  for (let attempt = 1; attempt <= 20; attempt++) {
    let chanceOfWins = [1];
    for (let pairs = 1; pairs <= 100; pairs++) {
      const last = chanceOfWins;
      chanceOfWins = [...last, 0].map((same, wins) => (same + (last[wins - 1] ?? 0)) / 2);
      for (const [wins, chance] of chanceOfWins.entries()) {
        if (!beatsNoise(wins, pairs - wins, attempt)) continue;
        total += chance;
        chanceOfWins[wins] = 0;
      }
    }
  }
  expect(total).toBeGreaterThan(FALSE_KEEP_RATE / 2);
  expect(total).toBeLessThan(FALSE_KEEP_RATE);
});

test.each([
  ['three deviations', (changes, random) => 3 * changes + normal(random)],
  ['a drift of one step a run', (changes, random, time) => 4 * changes + time + normal(random)],
])('a real gain under %s is kept through 20 rounds', async (_, measure) => {
  const random = seeded(7);
  let kept = 0;
  for (let loop = 0; loop < 5; loop++) {
    const { run, keeps } = world((n, time) => measure(n, random, time), { rounds: 20 }, random);
    await run();
    kept += keeps();
  }
  expect(kept).toBeGreaterThanOrEqual(97);
});

test.each([undefined, 2, 3])('with repeats %s, the least exact gain is kept', async (repeats) => {
  const { run, state } = world((changes) => 1 + changes * Number.EPSILON, { rounds: 10, repeats });
  await run();
  expect(state.tip).toBe('10');
  expect(state.rounds.map(({ pairs }) => pairs)).toEqual([6, 8, 9, 10, 10, 11, 11, 12, 12, 12]);
});

test.each([
  [0.1, 'REVERT'],
  [0.09, 'KEEP'],
])('4.2 to 4.1 with a margin of %s is a %s', async (minGain, decision) => {
  const { run } = world((changes) => (changes ? 4.1 : 4.2), {
    metric: { better: 'lower', minGain },
  });
  expect((await run()).decision).toBe(decision);
});

test('a tie and a loss are given up early', async () => {
  expect(await world(() => 1).run()).toMatchObject({ cause: 'no-gain', pairs: 5 });
  expect(await world((changes) => -changes).run()).toMatchObject({ cause: 'no-gain', pairs: 3 });
});

test('`repeats: 1` compares once, until the incumbent is seen to vary', async () => {
  const exact = world((changes) => changes, { rounds: 2, repeats: 1 });
  expect(await exact.run()).toMatchObject({ decision: 'KEEP', pairs: 1, before: 1, after: 2 });
  const drifting = world((_, time) => time, { repeats: 1 });
  let tosses = 0;
  const round = await drifting.run({ coin: () => tosses++ % 2 === 0 });
  expect(round.decision).toBe('REVERT');
});

test('a round gives the means of its pairs, from the first pair on', async () => {
  // After the baseline, the incumbent measures 1, 3, 5, ... and the candidate 102, 104, 106, ...
  const { run } = world((changes, time) => 100 * changes + time);
  const round = await run({ coin: () => true });
  expect(round.reason).toBe('6 to 107, better in 6 of 6 pairs');
  expect([round.before, round.after]).toEqual([expect.closeTo(6), expect.closeTo(107)]);
});

test('a candidate that stays doubtful is measured `repeats` times', async () => {
  // After the baseline, the candidate wins two pairs and loses one, over and over.
  const measure = (changes, time) => changes * (time % 6 === 0 ? -1 : 1);
  const round = await world(measure, { repeats: 8 }).run({ coin: () => true });
  expect(round).toMatchObject({ cause: 'no-gain', pairs: 8 });
});
