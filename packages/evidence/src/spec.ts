import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '@gate/canon';
import { attempt, noSuchFile, STANDARD_INPUT } from './input/raw-file.ts';

/** What an arm spec names: one file or folder, or several shards, and perhaps an arm in them. */
export interface Spec {
  readonly paths: readonly string[];
  readonly arm?: string;
}

/** A path that exists as written wins. After that come `#arm`, `a+b` and globs. */
export async function parseSpec(spec: string): Promise<Spec> {
  if (exists(spec)) return { paths: [spec] };
  refuseUrl(spec);
  for (const { index } of spec.matchAll(/#/g)) {
    const paths = await pathsOf(spec.slice(0, index));
    if (paths) return { paths, arm: spec.slice(index + 1) };
  }
  const paths = await pathsOf(spec);
  if (paths) return { paths };
  const missing = splitShards(spec).find((path) => !exists(path));
  throw noSuchFile(missing ?? spec);
}

/** It is not repeated, since a path reaches reports and ledgers, and a URL may hold a password. */
function refuseUrl(spec: string): void {
  if (!/^[a-z][a-z\d+.-]+:\/\//i.test(spec)) return;
  throw new GateError({
    code: 'url-for-path',
    cause: 'a URL was given in place of a result file',
    remedy: 'download the results and name the file, or give a queue with --queue',
  });
}

async function pathsOf(text: string): Promise<string[] | undefined> {
  if (exists(text)) return [text];
  const shards = splitShards(text);
  if (shards.every(exists)) return shards;
  const matches = await globbed(text, true);
  return matches.length > 0 ? matches : undefined;
}

/** Splits at each `+` that ends a path, so that a shard's own name may hold one. */
function splitShards(text: string): string[] {
  const shards: string[] = [];
  let start = 0;
  for (const { index } of text.matchAll(/\+/g)) {
    if (!exists(text.slice(start, index))) continue;
    shards.push(text.slice(start, index));
    start = index + 1;
  }
  return [...shards, text.slice(start)];
}

function exists(path: string): boolean {
  return path === STANDARD_INPUT || existsSync(path);
}

/** Whether it can be read only once. */
export function isPipe(path: string): boolean {
  if (path === STANDARD_INPUT) return true;
  const stats = attempt(path, () => statSync(path));
  return !stats.isFile() && !stats.isDirectory();
}

export function isPattern(text: string): boolean {
  return /[*?[{]/.test(text);
}

/** What a pattern matches, sorted. Nothing, if it is no pattern. */
export async function globbed(pattern: string, onlyFiles: boolean): Promise<string[]> {
  if (!isPattern(pattern)) return [];
  const { glob } = await import('tinyglobby');
  const absolute = /^(?:[a-z]:)?[/\\]/i.test(pattern);
  return (await glob(pattern, { onlyFiles, absolute, expandDirectories: false })).sort();
}

/** The files directly in a folder, sorted, without hidden ones. */
export function filesIn(folder: string): string[] {
  return attempt(folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !attempt(path, () => statSync(path)).isDirectory());
}

/** One spelling for all paths to a file. A pipe or a missing file has only its own. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
