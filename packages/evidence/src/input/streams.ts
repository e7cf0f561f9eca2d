import type { ByteStream } from './raw-file.ts';
import { Window } from './window.ts';

/** The same window again and again, each time with more of the text. */
export function* windowsOver(stream: ByteStream, file: string): Generator<Window> {
  const window = new Window(file);
  try {
    while (!window.last) {
      window.makeRoom();
      window.extend(stream.read(window.bytes, window.end, window.capacity));
      yield window;
    }
  } finally {
    stream.close();
    window.release();
  }
}

export function streamOf(bytes: Buffer): ByteStream {
  let at = 0;
  return {
    read(into, start, end) {
      const count = bytes.copy(into, start, at, Math.min(bytes.length, at + end - start));
      at += count;
      return count;
    },
    close() {},
  };
}
