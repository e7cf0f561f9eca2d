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
import type { Script } from 'node:vm';

/** The start of the bundle's digest, which the build fills in. */
declare const BUNDLE_ID: string;

/** Loaded only when needed, since most runs have no flags and nothing to save. */
function flagsTag(): number {
  return process.getBuiltinModule('node:v8').cachedDataVersionTag();
}

/**
 * Bytecode fits one bundle, one build of Node and one set of flags. V8's own check is too weak: it
 * looks only at a source's length, and one release of Node may accept what another saved, and crash.
 */
export function bytecodeKey(): string {
  const { version, platform, arch, execPath, execArgv, env } = process;
  const flags = execArgv.length > 0 || env.NODE_OPTIONS ? flagsTag() : 0;
  return [BUNDLE_ID, version, platform, arch, statSync(execPath).size, flags].join('-');
}

export function readBytecode(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    // There is none yet, or another user saved it.
    return undefined;
  }
}

const unsaved = new Map<string, Script>();

/** At exit, saves the bytecode of all that has run, unless the flags have changed by then. */
export function saveAtExit(script: Script, file: string): void {
  if (unsaved.size === 0) {
    const flags = flagsTag();
    process.on('exit', () => flags === flagsTag() && unsaved.forEach(save));
  }
  unsaved.set(file, script);
}

function save(script: Script, file: string): void {
  const draft = `${file}.${process.pid}`;
  try {
    accessSync(dirname(file), constants.W_OK);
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
