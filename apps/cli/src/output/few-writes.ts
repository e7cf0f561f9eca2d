import { print } from './print.ts';

const CHUNK_CHARACTERS = 1 << 16;

/** Prints text that comes in bursts, with one write for each burst. */
export class BurstPrinter {
  #waiting = '';
  #last: Promise<boolean> = Promise.resolve(true);

  /** False once the reader is known to have gone. */
  print(text: string): Promise<boolean> {
    if (this.#waiting === '') setImmediate(() => this.flush().catch(() => {}));
    this.#waiting += text;
    // A terminal's lines must not cross the line that shows progress.
    return this.#waiting.length >= CHUNK_CHARACTERS || process.stdout.isTTY
      ? this.flush()
      : this.#last;
  }

  flush(): Promise<boolean> {
    const text = this.#waiting;
    this.#waiting = '';
    this.#last = this.#last.then((heard) => heard && print(text));
    return this.#last;
  }
}

/** Streams text in few writes. What came before an error is still printed. */
export async function printAll(pieces: Iterable<string>): Promise<void> {
  let chunk = '';
  try {
    for (const piece of pieces) {
      chunk += piece;
      if (chunk.length < CHUNK_CHARACTERS) continue;
      const full = chunk;
      chunk = '';
      if (!(await print(full))) return;
    }
  } finally {
    await print(chunk);
  }
}
