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

function leadersAbove(start: number, ranking: Ranking, count: number): Shortlist {
  const size = ranking.candidate.length;
  const found = new Shortlist(Math.min(3 * count + 32, size + 2));
  for (let next = 0, bar = start; next < size; ) {
    next = collect(ranking, next, bar, found);
    if (found.size <= count) break;
    found.promote(count);
    found.size = count;
    bar = found.scores[count - 1]!;
  }
  return found;
}

/** Adds whatever beats the bar until the list is full, and returns where to go on from. */
function collect(
  { candidate, incumbent, sign, slope }: Ranking,
  from: number,
  bar: number,
  found: Shortlist,
): number {
  const { positions, scores } = found;
  const full = positions.length - 1;
  const last = candidate.length - 1;
  let { size } = found;
  let at = from;
  // Two a turn, since the loop's own checks cost more than its work.
  for (; at < last; at += 2) {
    const first = sign * (candidate[at]! - slope * incumbent[at]!);
    const second = sign * (candidate[at + 1]! - slope * incumbent[at + 1]!);
    if (!(first > bar) && !(second > bar)) continue;
    positions[size] = at;
    scores[size] = first;
    size += +(first > bar);
    positions[size] = at + 1;
    scores[size] = second;
    found.size = size += +(second > bar);
    if (size >= full) return at + 2;
  }
  if (at === last) {
    positions[size] = at;
    scores[size] = sign * (candidate[at]! - slope * incumbent[at]!);
    if (scores[size]! > bar) found.size++;
  }
  return at + 1;
}
