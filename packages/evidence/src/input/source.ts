import { readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { ByteDigest, GateError } from '@gate/canon';
import { LIMITS, MIB, pastLimit } from '../limits.ts';
import type { Source } from '../reader.ts';
import { chunksOf, gunzipHead, gunzipStream, gunzipWhole, isGzip } from './gzip.ts';
import { attempt, digestOf, HEAD_BYTES, RawFile, STANDARD_INPUT } from './raw-file.ts';
import { streamOf, windowsOver } from './streams.ts';
import { byteOrderMark, decode, newlineOf, Window } from './window.ts';

/** A {@link Source} on disk or on standard input. */
export class FileSource implements Source {
  readonly path: string;
  readonly isFolder: boolean;
  private readonly raw: RawFile;
  /** Shared by a source and all that were opened from it. */
  private readonly opened: RawFile[];
  private start?: Buffer;
  private headText?: string;
  private content?: Buffer;

  constructor(path: string, opened: RawFile[] = []) {
    this.path = path;
    this.raw = new RawFile(path);
    this.isFolder = this.raw.isFolder;
    this.opened = opened;
    opened.push(this.raw);
  }

  /** {@link head} before it is decoded. */
  get headBytes(): Buffer {
    if (!this.start) {
      const { first } = this.raw;
      const start = isGzip(first) ? gunzipHead(first, this.path) : first;
      this.start = start.subarray(byteOrderMark(start));
    }
    return this.start;
  }

  get head(): string {
    this.headText ??= this.headBytes.toString();
    return this.headText;
  }

  /** How much has been read, from 0 to 1. A pipe's size is unknown, so it counts as read. */
  get progress(): number {
    const { size, taken } = this.raw;
    return size && taken ? taken / size : 1;
  }

  /** Whether it is 128 KiB or more as stored, or is a pipe that fills its head. */
  get isLong(): boolean {
    const { size, first } = this.raw;
    return (size ?? 2 * first.length) >= 2 * HEAD_BYTES;
  }

  bytes(): Buffer {
    if (!this.content) {
      const stored = this.stored();
      this.content = isGzip(stored) ? gunzipWhole(stored, this.path) : stored;
    }
    return this.content;
  }

  text(): string {
    return decode(this.bytes(), this.path);
  }

  *lines(): Generator<readonly [string, number]> {
    const streams = this.raw.size !== undefined && !this.content && !isGzip(this.raw.first);
    const stream = streams ? this.raw.stream() : streamOf(this.bytes());
    const mark = newlineOf(this.head).charCodeAt(0);
    for (const window of windowsOver(stream, this.path)) {
      for (
        let end = window.after(mark, window.at);
        end > window.at;
        end = window.after(mark, end)
      ) {
        const text = window.textTo(end).replace(/\r\n$|[\r\n]$/, '');
        if (text.trim() !== '') yield [text, window.line];
        window.at = end;
        window.line++;
      }
    }
  }

  /** Shows the text a window at a time. It can be called only once, and so streams gzip and pipes. */
  async scan(take: (window: Window) => void): Promise<void> {
    const stored = this.content ? streamOf(this.content) : this.raw.stream();
    const packed = !this.content && isGzip(this.raw.first);
    const stream = packed ? gunzipStream(stored, this.path) : stored;
    const window = new Window(this.path);
    try {
      while (!window.last) {
        window.makeRoom();
        const count = stream.read(window.bytes, window.end, window.capacity);
        window.extend(typeof count === 'number' ? count : await count);
        take(window);
      }
    } finally {
      stream.close();
      window.release();
    }
  }

  list(): readonly string[] {
    if (this.path === STANDARD_INPUT) return [];
    return attempt(this.folder, () => readdirSync(this.folder)).sort();
  }

  open(relativePath: string): Source {
    return new FileSource(join(this.folder, relativePath), this.opened);
  }

  /** Of this file's bytes. If other files were read through it, of all their names and digests. */
  digest(): ByteDigest {
    if (!this.isFolder && !this.raw.digest) this.raw.skim();
    const others = this.opened.filter((file) => file.digest && file.path !== this.path);
    if (!this.isFolder && others.length === 0) return this.raw.digest!;
    const entries = others.map(
      (file) => `${file.digest} ${relative(this.folder, file.path).replaceAll(sep, '/')}`,
    );
    return digestOf([this.raw.digest ?? '', ...new Set(entries.sort())].join('\n'));
  }

  private get folder(): string {
    return this.isFolder ? this.path : dirname(this.path);
  }

  private stored(): Buffer {
    const chunks: Buffer[] = [];
    let size = 0;
    const stream = this.raw.stream();
    try {
      for (const chunk of chunksOf(stream)) {
        size += chunk.length;
        if ((this.raw.size ?? size) > LIMITS.documentBytes) throw tooLarge(this.path);
        chunks.push(chunk);
      }
    } finally {
      stream.close();
    }
    return Buffer.concat(chunks);
  }
}

function tooLarge(file: string): GateError {
  const cause = `this format is read whole, and the file is over ${LIMITS.documentBytes / MIB} MiB`;
  return pastLimit(cause, 'split it into shards, or export it as JSON Lines', { file });
}
