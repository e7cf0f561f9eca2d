import { createHash } from 'node:crypto';
import { closeSync, lstatSync, openSync, readSync, type Stats } from 'node:fs';
import { digestOf } from '../../input/raw-file.ts';
import type { Source } from '../../reader.ts';
import { broken } from './broken.ts';

/** Requires a real file or folder. A symbolic link could lead out of the run. */
export function expectKind(path: string, kind: 'file' | 'folder'): Stats {
  const stats = onDisk(path, () => lstatSync(path));
  if (kind === 'file' ? stats.isFile() : stats.isDirectory()) return stats;
  throw broken(`expected a ${kind}${stats.isSymbolicLink() ? ', not a symbolic link' : ''}`, {
    file: path,
  });
}

/** Runs a file system call, whose failure is the run's fault. */
export function onDisk<Result>(path: string, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw broken(code === 'ENOENT' ? 'it is missing' : `it cannot be read (${code})`, {
      file: path,
    });
  }
}

const chunk = Buffer.allocUnsafe(2 ** 18);

/** Requires a file to have its recorded size and digest. */
export function verifyFile(
  path: string,
  stats: Stats,
  recorded: { sha256: string; size_bytes: number },
): void {
  if (stats.size !== recorded.size_bytes) {
    throw broken(`it has ${stats.size} bytes, but the run recorded ${recorded.size_bytes}`, {
      file: path,
    });
  }
  if (onDisk(path, () => fileDigest(path, stats.size)) !== recorded.sha256) {
    throw broken('its digest is not the one that the run recorded', { file: path });
  }
}

function fileDigest(path: string, size: number): string {
  const descriptor = openSync(path, 'r');
  try {
    let length = readSync(descriptor, chunk);
    if (length === size) return digestOf(chunk.subarray(0, length));
    const sha256 = createHash('sha256');
    for (; length > 0; length = readSync(descriptor, chunk))
      sha256.update(chunk.subarray(0, length));
    return `sha256:${sha256.digest('hex')}`;
  } finally {
    closeSync(descriptor);
  }
}

/** A regular file of the run, which joins the evidence digest. */
export function openFile(run: Source, name: string): Source {
  expectKind(`${run.path}/${name}`, 'file');
  return run.open(name);
}
