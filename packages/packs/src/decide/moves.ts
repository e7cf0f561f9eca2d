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
  const found = new Float64Array(3);
  countDirections(incumbent.values, candidate.values, found);
  const [up, down, widest] = found as unknown as [number, number, number];
  const unitBins = widest === 0 || (incumbent.whole && candidate.whole && widest <= BINS_EACH_SIDE);
  const side = unitBins ? widest : BINS_EACH_SIDE;
  const width = unitBins ? 1 : Math.max(widest / BINS_EACH_SIDE, 1e-300);

  // Binning and counting are two passes, since a count that waits on arithmetic stalls the next.
  const bins = new Uint8Array(incumbent.values.length);
  assignBins(incumbent.values, candidate.values, 1 / width, side + 1.5, bins);
  const tally = new Int32Array(256);
  countBins(bins, tally);
  const to = Number(Math.min((side + 0.5) * width, 1e308).toPrecision(6));
  const counts = [...tally.subarray(1, 2 * side + 2)];
  return {
    up,
    down,
    same: bins.length - tally[0]! - up - down,
    histogram: { from: -to, to, counts },
  };
}

function countDirections(
  incumbent: Float64Array,
  candidate: Float64Array,
  found: Float64Array,
): void {
  let up = 0;
  let down = 0;
  let widest = 0;
  for (let pair = 0; pair < incumbent.length; pair++) {
    const delta = candidate[pair]! - incumbent[pair]!;
    up += +(delta > 0);
    down += +(delta < 0);
    if (Math.abs(delta) > widest) widest = Math.abs(delta);
  }
  found[0] = up;
  found[1] = down;
  found[2] = widest;
}

/** Bins count from 1. A gap is NaN, which becomes 0. */
function assignBins(
  incumbent: Float64Array,
  candidate: Float64Array,
  perUnit: number,
  shift: number,
  bins: Uint8Array,
): void {
  for (let pair = 0; pair < bins.length; pair++) {
    bins[pair] = (candidate[pair]! - incumbent[pair]!) * perUnit + shift;
  }
}

function countBins(bins: Uint8Array, tally: Int32Array): void {
  for (let pair = 0; pair < bins.length; pair++) tally[bins[pair]!]!++;
}
