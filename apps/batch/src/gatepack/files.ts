import { createHash } from 'node:crypto';
import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseDocument, parseRecord } from '@gate/packs/gatepack';
import { readText, unreadableFile } from '../read-text.ts';

/** Reads a pack, a binding, a provider or floors. */
export function readDocument(file: string): unknown {
  return parseDocument(readText(file), file);
}

/** Reads metrics, a report or a whole study, which as JSON may have up to 64 MiB. */
export function readRecord(file: string): unknown {
  return parseRecord(readText(file), file);
}

/** The digest of a file's bytes, whatever its size. */
export async function digestFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash).catch(({ code }) => {
    throw unreadableFile(file, code);
  });
  return `sha256:${hash.digest('hex')}`;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A folder's files whose names match, in order. Any other path stands for itself. */
export function filesIn(path: string, pattern: RegExp, recursive = false): string[] {
  if (!isFolder(path)) return [path];
  const names = readdirSync(path, { recursive, encoding: 'utf8' });
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(path, name));
}
