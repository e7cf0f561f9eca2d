import { createHash, hash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { type ByteDigest, GateError } from '@gate/canon';
import { readBuffer } from './read-buffer.ts';

export const STANDARD_INPUT = '-';
export const HEAD_BYTES = 64 * 1024;

const skimmed = readBuffer(4 * HEAD_BYTES);

/** Bytes in order. `read` fills `into` from `start` to `end`, and gives fewer only at the end. */
export interface ByteStream<Count = number> {
  read(into: Uint8Array, start: number, end: number): Count;
  close(): void;
}

/** A file's bytes as stored. Reading them to the end yields their digest. */
export class RawFile {
  readonly path: string;
  readonly isFolder: boolean;
  /** Unknown for a pipe. */
  readonly size?: number;
  /** Up to {@link HEAD_BYTES} from the start. */
  readonly first: Buffer = Buffer.alloc(0);
  digest?: ByteDigest;
  /** How many bytes its streams have given. */
  taken = 0;
  /** A pipe cannot be opened again, so it stays open after its first bytes. */
  private readonly pipe?: number;

  constructor(path: string) {
    this.path = path;
    const descriptor = path === STANDARD_INPUT ? 0 : attempt(path, () => openSync(path, 'r'));
    try {
      const stats = fstatSync(descriptor);
      this.isFolder = stats.isDirectory();
      if (this.isFolder) return;
      if (stats.isFile() && path !== STANDARD_INPUT) this.size = stats.size;
      else this.pipe = descriptor;
      const first = Buffer.allocUnsafe(Math.min(this.size ?? HEAD_BYTES, HEAD_BYTES));
      this.first = first.subarray(0, this.fill(descriptor, first, 0, first.length));
    } finally {
      if (this.pipe === undefined) closeSync(descriptor);
    }
  }

  stream(): ByteStream {
    const { first, path, pipe } = this;
    const whole = first.length < HEAD_BYTES;
    // A file is read afresh, so that its digest names one version of it.
    let unread = whole || pipe !== undefined ? first : first.subarray(0, 0);
    const descriptor = pipe ?? (whole ? undefined : attempt(path, () => openSync(path, 'r')));
    const sha256 = whole ? undefined : createHash('sha256');
    let ended = false;
    return {
      read: (into, start, end) => {
        if (ended) return 0;
        let count = unread.copy(into, start, 0, Math.min(unread.length, end - start));
        unread = unread.subarray(count);
        if (!whole) count += this.fill(descriptor!, into, start + count, end);
        sha256?.update(into.subarray(start, start + count));
        this.taken += count;
        ended = count < end - start;
        if (ended)
          this.digest = sha256 ? (`sha256:${sha256.digest('hex')}` as ByteDigest) : digestOf(first);
        return count;
      },
      close: () => {
        if (descriptor !== undefined && path !== STANDARD_INPUT) closeSync(descriptor);
      },
    };
  }

  /** Reads to the end, for the digest alone. */
  skim(): void {
    const stream = this.stream();
    try {
      while (stream.read(skimmed, 0, skimmed.length) === skimmed.length);
    } finally {
      stream.close();
    }
  }

  private fill(descriptor: number, into: Uint8Array, start: number, end: number): number {
    let at = start;
    while (at < end) {
      try {
        const count = readSync(descriptor, into, at, end - at, null);
        if (count === 0) break;
        at += count;
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === 'EOF') break;
        if (code !== 'EAGAIN') throw unreadable(this.path, error);
        // The writer of a non-blocking pipe is slower than we are.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      }
    }
    return at - start;
  }
}

export function digestOf(content: string | Uint8Array): ByteDigest {
  return `sha256:${hash('sha256', content)}` as ByteDigest;
}

/** Runs a file system call, and turns its failure into a {@link GateError}. */
export function attempt<Result>(path: string, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function noSuchFile(file: string): GateError {
  const cause = 'there is no such file or folder';
  return new GateError({ code: 'no-such-file', cause, remedy: 'check the path', at: { file } });
}

function unreadable(file: string, error: unknown): GateError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return noSuchFile(file);
  return new GateError({
    code: 'unreadable-file',
    cause: `it cannot be read (${code})`,
    remedy: 'check the path and its permissions',
    at: { file },
  });
}
