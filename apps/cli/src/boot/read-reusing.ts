import { closeSync, openSync, readSync } from 'node:fs';

/** Far more than any chunk or its bytecode. What is never written costs nothing. */
const memory = Buffer.allocUnsafeSlow(2 ** 23);

/** A file's bytes, which last until the next call. Fresh memory costs more than the reading. */
export function readReusing(file: string): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    let size = 0;
    for (let count = 1; count > 0; size += count)
      count = readSync(descriptor, memory, size, memory.length - size, null);
    return memory.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}
