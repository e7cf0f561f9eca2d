import { type Goal, type Pair, signOfGain } from './gain.ts';

/** What some pairs show. */
interface Weight {
  readonly wins: number;
  readonly losses: number;
  /** More wins than noise explains, and a better mean. */
  readonly shown: boolean;
}

/** The chance that a loop ever keeps noise, however many attempts it makes. */
export const FALSE_KEEP_RATE = 0.05;

/** Attempt k spends 1/(k(k+1)) of an error rate. The shares of all attempts sum to one. */
export function familyOf(attempt: number): number {
  return attempt * (attempt + 1);
}

/** Guesses at how often a real gain wins a pair, each with the share of the stake that it gets. */
const BETS = [
  { chance: 1, stake: 0.5 },
  { chance: 0.9, stake: 0.25 },
  { chance: 0.75, stake: 0.25 },
];

/**
 * What a stake of 1 grows to by betting on the candidate in each pair. Where a coin chose who ran
 * first, an equal candidate wins as often as it loses, whatever the noise or drift. The game is
 * then fair, so it ever reaches x with a chance of at most 1/x (Ville's inequality).
 */
function wealthAfter(wins: number, losses: number): number {
  const grown = BETS.map(({ chance, stake }) => {
    const lost = losses === 0 ? 0 : losses * Math.log(2 - 2 * chance);
    return stake * Math.exp(wins * Math.log(2 * chance) + lost);
  });
  return grown.reduce((sum, part) => sum + part);
}

export function beatsNoise(wins: number, losses: number, attempt: number): boolean {
  const counted = Number.isInteger(attempt) && attempt >= 1;
  return counted && wealthAfter(wins, losses) >= familyOf(attempt) / FALSE_KEEP_RATE;
}

export function weigh(pairs: readonly Pair[], goal: Goal, attempt: number): Weight {
  // With no margin, doubles are in the same order as the decimals that they stand for.
  const up = goal.better === 'higher' ? 1 : -1;
  const signs = pairs.map((pair) =>
    goal.minGain ? signOfGain([pair], goal) : up * (pair[1] - pair[0]),
  );
  const wins = signs.filter((sign) => sign > 0).length;
  const losses = signs.filter((sign) => sign < 0).length;
  return { wins, losses, shown: beatsNoise(wins, losses, attempt) && signOfGain(pairs, goal) > 0 };
}

const LEAST_WEALTH = 0.05;
const MOST_WITHOUT_A_WIN = 5;

/**
 * Whether to measure another pair. Giving up early never adds a false keep. An unbroken run of
 * wins is followed to its end, so that few `repeats` or many attempts never shut out a sure gain.
 */
export function wantsMore(
  { wins, losses, shown }: Weight,
  taken: number,
  repeats: number,
): boolean {
  if (shown || wealthAfter(wins, losses) < LEAST_WEALTH) return false;
  if (wins === 0 && taken >= MOST_WITHOUT_A_WIN) return false;
  return taken < repeats || wins === taken;
}
