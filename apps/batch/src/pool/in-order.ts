/** Somewhere that does one piece of work at a time. */
export type Lane<Piece, Result> = (piece: Piece) => Promise<Result>;

/** Only a few pieces for each lane run ahead of their reader, so that memory does not grow with the job. */
const PIECES_AHEAD = 4;

/** Gives each piece to the first lane that is free, and yields the results in the pieces' order. */
export async function* inOrder<Piece, Result>(
  pieces: Iterable<Piece>,
  lanes: readonly Lane<Piece, Result>[],
): AsyncGenerator<Result> {
  const waiting = pieces[Symbol.iterator]();
  const free = [...lanes];
  const pending: Promise<Result>[] = [];
  let isRead = true;

  function handOut(): void {
    while (isRead && free.length > 0 && pending.length < lanes.length * PIECES_AHEAD) {
      const next = waiting.next();
      if (next.done) return;
      const lane = free.shift()!;
      const result = lane(next.value);
      pending.push(result);
      const release = (): void => {
        free.push(lane);
        handOut();
      };
      // A failure is thrown in its turn, unless the reader has gone by then.
      result.then(release, () => {});
    }
  }

  try {
    for (handOut(); pending.length > 0; handOut()) yield await pending.shift()!;
  } finally {
    isRead = false;
  }
}
