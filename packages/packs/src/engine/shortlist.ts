/**
 * Positions with their scores, in no order until the best are asked for. A greater score is better,
 * and then an earlier position. A library's selection calls a comparator, and is several times slower.
 */
export class Shortlist {
  readonly positions: Int32Array;
  readonly scores: Float64Array;
  /** How many of each are in use. */
  size = 0;

  constructor(room: number) {
    const memory = new ArrayBuffer(12 * room);
    this.scores = new Float64Array(memory, 0, room);
    this.positions = new Int32Array(memory, 8 * room, room);
  }

  /**
   * Brings the best `count` to the front, with the worst of them last. The first `from` already are
   * the best, and so are the first `to`.
   */
  promote(count: number, from = 0, to = this.size): void {
    for (let low = from, high = to; high - low > 1; ) {
      const split = partition(this.scores, this.positions, low, high);
      if (split >= count - 1) high = split;
      if (split <= count - 1) low = split + 1;
    }
  }

  /** Puts them in order, the best first. */
  sort(from = 0, to = this.size): void {
    if (to - from < 2) return;
    const split = partition(this.scores, this.positions, from, to);
    this.sort(from, split);
    this.sort(split + 1, to);
  }

  /** The positions at the front. */
  first(count: number): number[] {
    const list = new Array<number>(count);
    for (let at = 0; at < count; at++) list[at] = this.positions[at]!;
    return list;
  }
}

/** Moves one entry to its place in the order, with the better before it, and returns that place. */
function partition(scores: Float64Array, positions: Int32Array, from: number, to: number): number {
  // Scattered, so that no orderly input makes every split uneven.
  const chosen = from + ((Math.imul(from + to, 0x9e3779b1) >>> 8) % (to - from));
  const bar = scores[chosen]!;
  const tieBreak = positions[chosen]!;
  const last = to - 1;
  scores[chosen] = scores[last]!;
  positions[chosen] = positions[last]!;
  scores[last] = bar;
  positions[last] = tieBreak;
  let front = from;
  // Every entry is swapped, since which side it belongs on cannot be predicted.
  for (let at = from; at <= last; at++) {
    const score = scores[at]!;
    const position = positions[at]!;
    scores[at] = scores[front]!;
    positions[at] = positions[front]!;
    scores[front] = score;
    positions[front] = position;
    front = (front + (+(score > bar) | (+(score >= bar) & +(position < tieBreak)))) | 0;
  }
  return front;
}
