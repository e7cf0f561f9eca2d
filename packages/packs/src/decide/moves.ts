import type { Focus } from '../decision.ts';
import { type Loop, pass } from '../engine/pass.ts';
import { extremesOf } from '../engine/sample.ts';
import type { Scores } from '../engine/scores.ts';

/** How the pairs that both arms scored moved. */
interface Moves extends Pick<Focus, 'histogram'> {
  readonly up: number;
  readonly down: number;
  readonly same: number;
}

const BINS_EACH_SIDE = 10;

/** Four counts for each bin: of pairs that stayed, fell and rose, and one unused. */
const tally = new Int32Array(128);

export function movesOf(incumbent: Scores, candidate: Scores): Moves {
  const [low, high] = extremesOf({ candidate: candidate.values, incumbent: incumbent.values }, 1);
  const widest = Math.max(0, -low, high);
  const unitBins = widest === 0 || (incumbent.whole && candidate.whole && widest <= BINS_EACH_SIDE);
  const side = unitBins ? widest : BINS_EACH_SIDE;
  const width = unitBins ? 1 : Math.max(widest / BINS_EACH_SIDE, 1e-300);

  tally.fill(0);
  pass(countBins, candidate.values, incumbent.values, [1 / width, side + 1.5]);
  const counts: number[] = [];
  let down = tally[1]!;
  let up = tally[2]!;
  for (let at = 4; at < 8 * (side + 1); at += 4) {
    counts.push(tally[at]! + tally[at + 1]! + tally[at + 2]!);
    down += tally[at + 1]!;
    up += tally[at + 2]!;
  }
  const to = Number(Math.min((side + 0.5) * width, 1e308).toPrecision(6));
  return { up, down, same: tally[4 * (side + 1)]!, histogram: { from: -to, to, counts } };
}

/**
 * Bins count from 1. A gap is NaN, which becomes 0. Four are found before any is counted, since a
 * count that waits on arithmetic stalls all that follows it.
 */
const countBins: Loop = (candidate, incumbent, from, to, held) => {
  const perUnit = held[0]!;
  const shift = held[1]!;
  const counts = tally;
  const whole = to - (to % 4);
  for (let at = whole; at < to; at++)
    counts[placeOf(candidate[at]! - incumbent[at]!, perUnit, shift)]!++;
  for (let at = from; at < whole; at += 4) {
    const a = placeOf(candidate[at]! - incumbent[at]!, perUnit, shift);
    const b = placeOf(candidate[at + 1]! - incumbent[at + 1]!, perUnit, shift);
    const c = placeOf(candidate[at + 2]! - incumbent[at + 2]!, perUnit, shift);
    const d = placeOf(candidate[at + 3]! - incumbent[at + 3]!, perUnit, shift);
    counts[a]!++;
    counts[b]!++;
    counts[c]!++;
    counts[d]!++;
  }
};

/** Added rather than branched on, since the sign of noise cannot be predicted. */
function placeOf(delta: number, perUnit: number, shift: number): number {
  return (((delta * perUnit + shift) & 31) << 2) | (+(delta > 0) << 1) | +(delta < 0);
}
