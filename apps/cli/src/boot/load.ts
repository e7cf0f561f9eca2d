import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

/**
 * Where the bytecode for this very build of Node is. V8's own check is too weak: Node 20.19 accepts
 * what 20.20 saved, and crashes.
 */
export function bytecodeFile(): string {
  const { version, platform, arch, execPath } = process;
  return join(__dirname, `${version}-${platform}-${arch}-${statSync(execPath).size}.cache`);
}

/**
 * Runs the bundle from the bytecode that the build saved, which takes a fraction of the time that
 * compiling it does. Any other build of Node compiles.
 */
export function load(): { script: Script; program: typeof import('./program.ts') } {
  const filename = join(__dirname, 'program.js');
  const bytecode = bytecodeFile();
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const module = { exports: undefined as never };
  script.runInThisContext()(module, requireOnUse, filename, pathToFileURL(filename).href);
  return { script, program: module.exports };
}

/** Modules that are slow to load, and that most runs import without using. */
const SELDOM_USED = /^node:(?:child_process|os|readline|zlib|stream\/\w+|timers\/promises)$|import-file/;

function requireOnUse(name: string): unknown {
  if (!SELDOM_USED.test(name)) return require(name);
  return new Proxy({}, { get: (_, key) => require(name)[key] });
}
