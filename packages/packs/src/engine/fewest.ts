import { bisect } from './first-true.ts';
import { Grade } from './grade.ts';
import { leaders, type Ranking } from './greatest.ts';
import type { Judgement } from './judgement.ts';
import { pairAt, type Selection } from './selection.ts';

/**
 * How much larger each guess is than the last. A pass may end and return as more pairs go, so other
 * guesses can find another bound, and stored decisions would no longer replay.
 */
const GROWTH = 4;

/** How many of the strongest pairs, up to `most`, must go before a pass ends. */
export function fewestToEnd(
  judgement: Judgement,
  selection: Selection,
  most: number,
  strongest: Ranking,
): number | undefined {
  const ends = (positions: readonly number[]): boolean => {
    const pairs = selection.members ? positions.map((at) => pairAt(selection, at)) : positions;
    return judgement.grade(pairs, 'unscheduled') !== Grade.pass;
  };

  let tooFew = bisect(0, most + 1, (count) => judgement.settled(count) !== Grade.pass) - 1;
  while (tooFew < most) {
    const guess = Math.min(most, GROWTH * (tooFew + 1));
    const found = leaders(strongest, guess);
    if (ends(found.first(found.size))) {
      // Each step settles which positions lie before it, so the next orders only those between.
      let [from, to] = [0, found.size];
      return bisect(tooFew, found.size, (count) => {
        found.promote(count, from, to);
        const ended = ends(found.first(count));
        if (ended) to = count;
        else from = count;
        return ended;
      });
    }
    tooFew = guess;
  }
  return undefined;
}
