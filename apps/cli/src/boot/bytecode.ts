import {
  accessSync,
  constants,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import type { Script } from 'node:vm';

/** The start of the bundle's digest, which the build fills in. */
declare const BUNDLE_ID: string;

/**
 * Bytecode fits one bundle, one build of Node and one set of flags. V8's own check is too weak: it
 * looks only at a source's length, and Node 20.19 accepts what 20.20 saved, and crashes.
 */
export function bytecodeFile(): string {
  const { version, platform, arch, execPath } = process;
  const key = [BUNDLE_ID, version, platform, arch, statSync(execPath).size, cachedDataVersionTag()];
  return join(__dirname, `${key.join('-')}.cache`);
}

export function readBytecode(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    // There is none yet, or another user saved it.
    return undefined;
  }
}

/** Saves the bytecode of all that has run, unless the flags have changed since `file` was named. */
export function saveBytecode(script: Script, file: string): void {
  if (file !== bytecodeFile()) return;
  const draft = `${file}.${process.pid}`;
  try {
    accessSync(__dirname, constants.W_OK);
    try {
      writeFileSync(draft, script.createCachedData(), { flush: true });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
}
