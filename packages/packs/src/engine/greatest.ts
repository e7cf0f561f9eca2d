import quickselect from 'quickselect';
import type { Sample } from './sample.ts';

type Arms = Pick<Sample, 'candidate' | 'incumbent'>;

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
  return leaders(ranking, count).sort(orderOf(ranking));
}

/** The same positions as {@link greatest}, without the cost of sorting them. */
export function leaders(ranking: Ranking, count: number): number[] {
  const bar = likelyBar(ranking, count);
  const found = leadersAbove(bar, ranking, count);
  return found.length === count || bar === -Infinity
    ? found
    : leadersAbove(-Infinity, ranking, count);
}

/** Brings the first `count` of these positions to the front. The first `from` already are. */
export function promote(
  ranking: Ranking,
  positions: number[],
  count: number,
  from = 0,
  to = positions.length,
): void {
  quickselect(positions, count - 1, from, to - 1, orderOf(ranking));
}

function scoreAt({ candidate, incumbent, sign, slope }: Ranking, position: number): number {
  return sign * (candidate[position]! - slope * incumbent[position]!);
}

function orderOf(ranking: Ranking): (a: number, b: number) => number {
  return (a, b) => scoreAt(ranking, b) - scoreAt(ranking, a) || a - b;
}

const SAMPLED = 256;
/** For fewer, a bar that rises as it goes is as quick. */
const WORTH_A_SAMPLE = 64;

/** From an even sample, a score that somewhat more than `count` positions should beat. */
function likelyBar(ranking: Ranking, count: number): number {
  const stride = Math.floor(ranking.candidate.length / SAMPLED);
  const rank = Math.ceil((1.2 * count) / stride) + 4;
  if (count < WORTH_A_SAMPLE || stride < 8 || rank > SAMPLED / 2) return -Infinity;
  const sample: number[] = [];
  for (let at = 0; at < SAMPLED * stride; at += stride)
    if (scoreAt(ranking, at) > -Infinity) sample.push(at);
  if (sample.length < rank) return -Infinity;
  promote(ranking, sample, rank);
  const bar = scoreAt(ranking, sample[rank - 1]!);
  // Just under it, so that ties count.
  return bar - Math.abs(bar) * 1e-9 - 1e-300;
}

function leadersAbove(start: number, ranking: Ranking, count: number): number[] {
  const pool: number[] = [];
  for (let next = 0, bar = start; next < ranking.candidate.length; ) {
    next = collect(ranking, next, bar, pool, 3 * count + 32);
    if (pool.length <= count) break;
    promote(ranking, pool, count);
    pool.length = count;
    bar = scoreAt(ranking, pool[count - 1]!);
  }
  return pool;
}

/** Adds whatever beats the bar until the pool is full, and returns where to go on from. */
function collect(
  ranking: Ranking,
  from: number,
  bar: number,
  pool: number[],
  room: number,
): number {
  const { candidate, incumbent, sign, slope } = ranking;
  const last = candidate.length - 1;
  let at = from;
  // Two a turn, since the loop's own checks cost more than its work.
  for (let spare = room - pool.length; at < last && spare > 0; at += 2) {
    const first = sign * (candidate[at]! - slope * incumbent[at]!);
    const second = sign * (candidate[at + 1]! - slope * incumbent[at + 1]!);
    if (first > bar) spare = room - pool.push(at);
    if (second > bar) spare = room - pool.push(at + 1);
  }
  if (at !== last) return at;
  if (scoreAt(ranking, at) > bar) pool.push(at);
  return at + 1;
}
