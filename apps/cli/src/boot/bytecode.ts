import {
  accessSync,
  constants,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import type { Script } from 'node:vm';

/** The start of the bundle's digest, which the build fills in. */
declare const BUNDLE_ID: string;

/**
 * Bytecode fits one bundle, one build of Node and one set of flags. V8's own check is too weak: it
 * looks only at a source's length, and Node 20.19 accepts what 20.20 saved, and crashes.
 */
export function bytecodeKey(): string {
  const { version, platform, arch, execPath } = process;
  const key = [BUNDLE_ID, version, platform, arch, statSync(execPath).size, cachedDataVersionTag()];
  return key.join('-');
}

export function readBytecode(chunk: string, key: string): Buffer | undefined {
  try {
    return readFileSync(`${chunk}.${key}.cache`);
  } catch {
    // There is none yet, or another user saved it.
    return undefined;
  }
}

/** Saves the bytecode of all that has run, unless the flags have changed since `key` was made. */
export function saveBytecode(chunks: ReadonlyMap<string, Script>, key: string): void {
  if (chunks.size === 0 || key !== bytecodeKey()) return;
  for (const [chunk, script] of chunks) {
    const draft = `${chunk}.${process.pid}`;
    try {
      accessSync(dirname(chunk), constants.W_OK);
      try {
        writeFileSync(draft, script.createCachedData(), { flush: true });
        renameSync(draft, `${chunk}.${key}.cache`);
      } finally {
        rmSync(draft, { force: true });
      }
    } catch {
      // An installation that cannot be written to only starts more slowly.
    }
  }
}
