import { BLOCK } from './pass.ts';
import type { Arms } from './sample.ts';
import { Shortlist } from './shortlist.ts';

/**
 * Orders positions by `sign × (candidate − slope × incumbent)`, greatest first. Ties keep their
 * order, and NaN is passed over.
 */
export interface Ranking extends Arms {
  readonly sign: number;
  readonly slope: number;
}

export function rankingOf({ candidate, incumbent }: Arms, sign: number, slope: number): Ranking {
  return { candidate, incumbent, sign, slope };
}

/** The first `count` positions, in order. */
export function greatest(ranking: Ranking, count: number): number[] {
  const found = leaders(ranking, count);
  found.sort();
  return found.first(found.size);
}

/** The same positions as {@link greatest}, without the cost of sorting them. */
export function leaders(ranking: Ranking, count: number): Shortlist {
  const bar = likelyBar(ranking, count);
  const found = leadersAbove(bar, ranking, count);
  return found.size === count || bar === -Infinity
    ? found
    : leadersAbove(-Infinity, ranking, count);
}

const SAMPLED = 256;
/** For fewer, a bar that rises as it goes is as quick. */
const WORTH_A_SAMPLE = 64;

/** From an even sample, a score that somewhat more than `count` positions should beat. */
function likelyBar({ candidate, incumbent, sign, slope }: Ranking, count: number): number {
  const stride = Math.floor(candidate.length / SAMPLED);
  const rank = Math.ceil((1.2 * count) / stride) + 4;
  if (count < WORTH_A_SAMPLE || stride < 8 || rank > SAMPLED / 2) return -Infinity;
  const sample = new Shortlist(SAMPLED);
  for (let at = 0; at < SAMPLED * stride; at += stride) {
    const score = sign * (candidate[at]! - slope * incumbent[at]!);
    sample.positions[sample.size] = at;
    sample.scores[sample.size] = score;
    if (score > -Infinity) sample.size++;
  }
  if (sample.size < rank) return -Infinity;
  sample.promote(rank);
  const bar = sample.scores[rank - 1]!;
  // Just under it, so that ties count.
  return bar - Math.abs(bar) * 1e-9 - 1e-300;
}

/** The bar, the sign and the slope. Here V8 knows them for doubles, and as arguments it would not. */
const held = new Float64Array(3);

function leadersAbove(bar: number, ranking: Ranking, count: number): Shortlist {
  const { candidate, incumbent, sign, slope } = ranking;
  const size = candidate.length;
  const found = new Shortlist(Math.min(2 * count + BLOCK, size + 1));
  held[0] = bar;
  held[1] = sign;
  held[2] = slope;
  // The first blocks are short, since nearly every score beats a bar that has yet to rise.
  for (let from = 0, to = 0; from < size; from = to) {
    to = Math.min(size, from + Math.min(BLOCK, 2 * count + 32 + from));
    found.size = collect(candidate, incumbent, from, to, found.positions, found.scores, found.size);
    if (found.size <= count || (found.size < 2 * count && to < size)) continue;
    found.promote(count);
    found.size = count;
    held[0] = found.scores[count - 1]!;
  }
  return found;
}

/** Adds whatever beats the bar, and returns how many there then are. */
function collect(
  candidate: Float64Array,
  incumbent: Float64Array,
  from: number,
  to: number,
  positions: Int32Array,
  scores: Float64Array,
  before: number,
): number {
  const bar = held[0]!;
  const sign = held[1]!;
  const slope = held[2]!;
  let size = before;
  const odd = (to - from) % 2;
  positions[size] = from;
  scores[size] = sign * (candidate[from]! - slope * incumbent[from]!);
  size += odd & +(scores[size]! > bar);
  for (let at = from + odd; at < to; at += 2) {
    const first = sign * (candidate[at]! - slope * incumbent[at]!);
    const second = sign * (candidate[at + 1]! - slope * incumbent[at + 1]!);
    if (first > bar) {
      positions[size] = at;
      scores[size++] = first;
    }
    if (second > bar) {
      positions[size] = at + 1;
      scores[size++] = second;
    }
  }
  return size;
}
