import { pastLimit } from '../limits.ts';

type Column = Uint8Array | Uint32Array | Int32Array | Float64Array;

/** How much of a file has been read, from 0 to 1, which foretells how long its columns will be. */
export type Progress = () => number;

/** How many entries to make room for, when `needed` are held. */
export function foreseen(needed: number, progress: Progress | undefined): number {
  let count = progress ? Math.min((1.05 * needed) / progress(), 2 ** 31) : needed;
  // The first rows may be unlike the rest, so a distant end is approached in steps.
  while (count > 16 * needed) count /= 8;
  return Math.max(count, needed);
}

/** A longer copy with room for `needed` entries. It never shares memory with the original. */
export function grown<Kind extends Column>(
  column: Kind,
  needed: number,
  progress?: Progress,
): Kind {
  const length = Math.ceil(Math.max(16, column.length * 1.5, foreseen(needed, progress)));
  const copy = allocate(column.constructor as new (length: number) => Kind, length);
  copy.set(column);
  return copy;
}

export function allocate<Kind>(Type: new (length: number) => Kind, length: number): Kind {
  try {
    return new Type(length);
  } catch {
    throw pastLimit('the results do not fit in memory', 'split the suite, or allow more memory');
  }
}

/** For memory that is read before it is written: a page read first faults twice, and stalls other threads. */
export function zeroed<Kind extends Column>(
  Type: new (length: number) => Kind,
  length: number,
): Kind {
  return allocate(Type, length).fill(0) as Kind;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
