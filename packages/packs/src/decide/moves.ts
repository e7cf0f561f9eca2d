import type { Focus } from '../decision.ts';
import type { Scores } from '../engine/scores.ts';

/** How the pairs that both arms scored moved. */
interface Moves extends Pick<Focus, 'histogram'> {
  readonly up: number;
  readonly down: number;
  readonly same: number;
}

const BINS_EACH_SIDE = 10;

export function movesOf(incumbent: Scores, candidate: Scores): Moves {
  const found = new Float64Array(2);
  const up = countUps(incumbent.values, candidate.values, found);
  const [same, widest] = [found[0]!, found[1]!];
  const unitBins = widest === 0 || (incumbent.whole && candidate.whole && widest <= BINS_EACH_SIDE);
  const side = unitBins ? widest : BINS_EACH_SIDE;
  const width = unitBins ? 1 : Math.max(widest / BINS_EACH_SIDE, 1e-300);

  const tally = new Int32Array(256);
  countBins(incumbent.values, candidate.values, 1 / width, side + 1.5, tally);
  const to = Number(Math.min((side + 0.5) * width, 1e308).toPrecision(6));
  const counts = Array.from(tally.subarray(1, 2 * side + 2));
  const down = incumbent.values.length - tally[0]! - up - same;
  return { up, down, same, histogram: { from: -to, to, counts } };
}

/** Also finds how many pairs stayed the same, and the widest move. */
function countUps(incumbent: Float64Array, candidate: Float64Array, found: Float64Array): number {
  let up = 0;
  let same = 0;
  let widest = 0;
  for (let pair = 0; pair < incumbent.length; pair++) {
    const delta = candidate[pair]! - incumbent[pair]!;
    // Added rather than branched on, since the sign of noise cannot be predicted.
    up = (up + +(delta > 0)) | 0;
    if (delta === 0) found[0] = ++same;
    if (Math.abs(delta) > widest) found[1] = widest = Math.abs(delta);
  }
  return up;
}

/**
 * Bins count from 1. A gap is NaN, which becomes 0. Four are found before any is counted, since a
 * count that waits on arithmetic stalls all that follows it.
 */
function countBins(
  incumbent: Float64Array,
  candidate: Float64Array,
  perUnit: number,
  shift: number,
  tally: Int32Array,
): void {
  const binAt = (pair: number): number =>
    ((candidate[pair]! - incumbent[pair]!) * perUnit + shift) & 255;
  const odd = incumbent.length % 4;
  for (let pair = 0; pair < odd; pair++) tally[binAt(pair)]!++;
  for (let pair = odd; pair < incumbent.length; pair += 4) {
    const a = binAt(pair);
    const b = binAt(pair + 1);
    const c = binAt(pair + 2);
    const d = binAt(pair + 3);
    tally[a]!++;
    tally[b]!++;
    tally[c]!++;
    tally[d]!++;
  }
}
