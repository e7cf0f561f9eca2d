import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { bytecodeKey, readBytecode, saveAtExit } from './bytecode.ts';

interface Entries {
  main: typeof import('../main.ts');
  judge: typeof import('@gate/batch/worker');
}

/** Modules that are slow to load, and that most runs import without using. */
const SELDOM_USED =
  /^(?:node:)?(?:child_process|os|v8|readline|sqlite|zlib|stream\/\w+|timers\/promises)$|import-file/;

/**
 * Loads the bundle's chunks from saved bytecode, in a fraction of the time that compiling them
 * takes. Where there is none for this Node, a run that `saves` leaves it for the next.
 */
export function load<Name extends keyof Entries>(entry: Name, saves: boolean): Entries[Name] {
  const key = bytecodeKey();
  const url = (): string => pathToFileURL(__filename).href;
  const chunks = new Map<string, { exports: unknown }>();

  function loadChunk(name: string): unknown {
    const filename = join(__dirname, 'chunks', name);
    const source = readFileSync(filename, 'latin1');
    const bytecode = `${filename}.${key}.cache`;
    const cachedData = readBytecode(bytecode);
    const script = new Script(source, { filename, cachedData });
    if (saves && script.cachedDataRejected !== false) saveAtExit(script, bytecode);
    const module = { exports: {} };
    chunks.set(name, module);
    script.runInThisContext()(module, module.exports, requireInChunk, filename, url);
    return module.exports;
  }

  function requireInChunk(name: string): unknown {
    if (name.startsWith('./')) return chunks.get(name)?.exports ?? loadChunk(name);
    if (!SELDOM_USED.test(name)) return require(name);
    const path = name === 'import-file' ? './import-file.js' : name;
    return new Proxy({}, { get: (_, member) => require(path)[member] });
  }

  return requireInChunk(`./${entry}.js`) as Entries[Name];
}
