import { isUtf8 } from 'node:buffer';
import { GateError } from '@gate/canon';
import { viewOf } from '../columns/grow.ts';
import { LIMITS, MIB, pastLimit } from '../limits.ts';
import { readBuffer } from './read-buffer.ts';

export const WINDOW_BYTES = 2 * MIB;
/** Zeros after the text, so that a scanner may look ahead without testing for the end. */
export const PADDING = 32;
const NEWLINE = 10;

type Memory = Pick<Window, 'bytes' | 'view'>;

let spare: Memory | undefined;

function memoryFor(capacity: number): Memory {
  const bytes = readBuffer(capacity + PADDING);
  return { bytes, view: viewOf(bytes) };
}

/** The part of a UTF-8 stream that is in memory. A reader takes whole rows from `at` to `end`. */
export class Window {
  readonly file: string;
  bytes: Buffer;
  view: DataView;
  at = 0;
  end = 0;
  /** The line that `at` is on. */
  line = 1;
  /** Whether nothing follows `end`. */
  last = false;
  /** How many bytes of its first line have been dropped. */
  private dropped = 0;
  private checked = 0;
  private lineEnd: number | undefined = undefined;
  private started = false;

  constructor(file: string) {
    this.file = file;
    const { bytes, view } = spare ?? memoryFor(WINDOW_BYTES);
    this.bytes = bytes;
    this.view = view;
    spare = undefined;
  }

  get capacity(): number {
    return this.bytes.length - PADDING;
  }

  /** The column of `at`, in bytes from 1. */
  get column(): number {
    const lineEnd = this.bytes.subarray(0, this.at).lastIndexOf(NEWLINE);
    return this.at - lineEnd + (lineEnd < 0 ? this.dropped : 0);
  }

  /** Drops what has been taken, so that more can be read in from `end` to `capacity`. */
  makeRoom(): void {
    const { bytes, at, end } = this;
    const column = this.column - 1;
    if (end - at > LIMITS.rowBytes) {
      const cause = `a row is longer than ${LIMITS.rowBytes / MIB} MiB`;
      const remedy = 'look for a quote or bracket that is never closed, or leave out the long text';
      throw pastLimit(cause, remedy, { file: this.file, line: this.line });
    }
    if ((end - at) * 2 > this.capacity && this.capacity <= LIMITS.rowBytes) {
      Object.assign(this, memoryFor(Math.min(this.capacity * 4, LIMITS.rowBytes + 2)));
    }
    this.dropped = column;
    bytes.copy(this.bytes, 0, at, end);
    this.checked = Math.max(0, this.checked - at);
    this.end -= at;
    this.at = 0;
  }

  /** Takes in the bytes that were just read. */
  extend(count: number): void {
    const { bytes } = this;
    this.end += count;
    this.lineEnd = undefined;
    this.last = this.end < this.capacity;
    bytes.fill(0, this.end, this.end + PADDING);
    if (!this.started) this.at = byteOrderMark(bytes);
    this.started = true;
    // The last character may be incomplete, so it waits for the next check.
    let whole = this.end;
    if (!this.last && bytes[whole - 1]! >= 0x80) {
      do whole--;
      while (whole > this.end - 4 && bytes[whole]! < 0xc0);
    }
    if (!isUtf8(bytes.subarray(this.checked, whole))) {
      throw notUtf8(bytes.subarray(this.at, whole), this.file, this.line);
    }
    this.checked = whole;
  }

  /** Just past the next `byte` from `from`, or the end of the last text, or -1 if more must come. */
  after(byte: number, from: number): number {
    const found = this.bytes.subarray(0, this.end).indexOf(byte, from);
    if (found >= 0) return found + 1;
    return this.last ? this.end : -1;
  }

  /** Where the line that `end` cuts short begins, or else `end`. */
  lastLineEnd(newline: string): number {
    if (this.last) return this.end;
    this.lineEnd ??= this.bytes.lastIndexOf(newline.charCodeAt(0), this.end);
    return this.lineEnd < 0 ? this.end : this.lineEnd;
  }

  textTo(end: number): string {
    return this.bytes.toString('utf8', this.at, end);
  }

  /** Lets the next window use this one's memory. */
  release(): void {
    if (this.capacity === WINDOW_BYTES) spare = { bytes: this.bytes, view: this.view };
  }
}

/** All of a file's bytes as text. */
export function decode(bytes: Buffer, file: string): string {
  if (!isUtf8(bytes)) throw notUtf8(bytes, file, 1);
  return bytes.toString('utf8', byteOrderMark(bytes));
}

export function byteOrderMark(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

/** What ends the lines of a text that starts so. Old Mac programs write a carriage return alone. */
export function newlineOf(head: string): '\n' | '\r' {
  return /^[^\n]*\r[^\r\n]/.test(head.slice(0, head.indexOf('\r') + 2)) ? '\r' : '\n';
}

/** How often `mark` occurs in the text before `end`. */
export function occurrences(text: string, mark: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0 && at < end; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

export function notUtf8(bytes: Buffer, file: string, firstLine: number): GateError {
  let line = firstLine;
  for (let start = 0, end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    if (!isUtf8(bytes.subarray(start, end))) break;
    start = end + 1;
    line++;
  }
  return new GateError({
    code: 'not-utf8',
    cause: 'the file is not UTF-8 text',
    remedy: 'save it with the UTF-8 encoding (in a spreadsheet, as "CSV UTF-8")',
    at: { file, line },
  });
}
