import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { bytecodeFile, readBytecode, saveBytecode } from './bytecode.ts';

/**
 * Loads the bundle from saved bytecode, which takes a fraction of the time that compiling it does.
 * Where there is none for this Node, a run that `saves` leaves it for the next.
 */
export function load(saves: boolean): typeof import('./program.ts') {
  const filename = join(__dirname, 'program.js');
  const bytecode = bytecodeFile();
  const cachedData = readBytecode(bytecode);
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  if (saves && script.cachedDataRejected !== false)
    process.on('exit', () => saveBytecode(script, bytecode));
  const module = { exports: undefined as never };
  script.runInThisContext()(module, requireOnUse, filename, pathToFileURL(filename).href);
  return module.exports;
}

/** Modules that are slow to load, and that most runs import without using. */
const SELDOM_USED =
  /^node:(?:child_process|os|readline|zlib|stream\/\w+|timers\/promises)$|import-file/;

function requireOnUse(name: string): unknown {
  if (!SELDOM_USED.test(name)) return require(name);
  return new Proxy({}, { get: (_, key) => require(name)[key] });
}
