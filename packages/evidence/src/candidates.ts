import { type Dirent, existsSync, lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GateError, isGateError } from '@gate/canon';
import { type Candidate, withDistinctNames } from './candidate-names.ts';
import { attempt } from './input/raw-file.ts';
import { FileSource } from './input/source.ts';
import type { ReadOptions } from './options.ts';
import { armIndex, chooseArm, type Loaded, load } from './read.ts';
import { FileReader, nameOf } from './read-file.ts';
import { globbed, isPattern, isPipe, parseSpec, realPath, type Spec } from './spec.ts';

/** A larger sweep opens no file here, so a file of several arms needs `#arm`. */
const OPENED_FILES = 32;

export interface FindOptions extends ReadOptions {
  /** Paths that are no candidates, such as the policy and the output folder. */
  readonly exclude?: readonly string[];
}

/**
 * The candidates among files, folders of them, globs and arm specs, in a stable order, without
 * the incumbent. With no arguments, they are the other arms of the incumbent's own file.
 */
export async function findCandidates(
  incumbent: string,
  args: readonly string[],
  options: FindOptions = {},
): Promise<Candidate[]> {
  const finder = new Finder(await parseSpec(incumbent), options);
  if (args.length === 0) await finder.addOtherArms();
  for (const arg of args) await finder.addArgument(arg);
  if (finder.unreadable[0] && finder.unreadable.length >= finder.found.size)
    throw finder.unreadable[0];
  if (finder.found.size <= OPENED_FILES) await finder.expandFiles();
  if (finder.found.size > 0) return withDistinctNames([...finder.found.values()]);
  throw new GateError({
    code: 'no-candidates',
    cause: 'there is no candidate besides the incumbent',
    remedy:
      'name result files, a folder of them or a glob, or name one arm of a table as `FILE#ARM`',
    at: { file: args[0] ?? incumbent },
  });
}

class Finder {
  /** By real path, and arm if there are several. */
  readonly found = new Map<string, Candidate>();
  readonly unreadable: GateError[] = [];
  private readonly incumbent: Spec;
  private readonly reader: FileReader;
  private readonly own: Set<string>;
  private readonly excluded: Set<string>;
  private readonly realPrefixes = new Map<string, string>();
  private readonly loaded = new Map<string, Loaded>();

  constructor(incumbent: Spec, options: FindOptions) {
    this.incumbent = incumbent;
    this.reader = new FileReader(options);
    this.own = new Set(incumbent.paths.map(realPath));
    this.excluded = new Set(options.exclude?.map(realPath));
  }

  async addArgument(arg: string): Promise<void> {
    const kind = kindOf(arg);
    if (kind) return this.addPath(arg, kind, true);
    const matches = await globbed(arg, false);
    for (const match of matches) {
      const path = match.replace(/(?<=.)\/$/, '');
      await this.addPath(
        path,
        attempt(path, () => lstatSync(path)),
        false,
      );
    }
    if (matches.length > 0) return;
    const spec = await parseSpec(arg).catch((error) => {
      if (isPattern(arg) || !isGateError(error) || error.code !== 'no-such-file') throw error;
      // A run that left no file is an unreadable candidate, whose own line will say so.
      this.unreadable.push(error);
      return { paths: [arg] } as Spec;
    });
    if (spec.arm !== undefined) return this.addArms(spec);
    const name = spec.paths.map((path) => nameOf(path, false)).join('+');
    if (keyOf(spec) !== keyOf(this.incumbent)) this.found.set(keyOf(spec), { name, spec: arg });
  }

  addOtherArms(): Promise<void> {
    return this.addArms({ paths: this.incumbent.paths });
  }

  /** Puts its arms in place of each file that holds several. */
  async expandFiles(): Promise<void> {
    const files = [...this.found];
    this.found.clear();
    for (const [key, candidate] of files) {
      const spec = { paths: [candidate.spec] };
      if (!candidate.arm && (await this.holdsSeveral(candidate.spec))) await this.addArms(spec);
      else this.found.set(key, candidate);
    }
  }

  private async holdsSeveral(path: string): Promise<boolean> {
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (!stats?.isFile() && !stats?.isDirectory()) return false;
    try {
      if (!this.reader.mayHoldArms(new FileSource(path))) return false;
      const loaded = await load({ paths: [path] }, this.reader);
      if (loaded.arms.length > 1) this.loaded.set(realPath(path), loaded);
      return loaded.arms.length > 1;
    } catch (error) {
      // An unreadable candidate is not the end of a sweep. Its own line will say what is wrong.
      if (isGateError(error)) return false;
      throw error;
    }
  }

  /** A folder that no format knows is opened only if it was `named`, so a search never recurses. */
  private async addPath(path: string, kind: Stats | Dirent, named: boolean): Promise<void> {
    const linked = kind.isSymbolicLink();
    const isFolder = (linked && existsSync(path) ? statSync(path) : kind).isDirectory();
    const real =
      linked || isFolder ? realPath(path) : this.realPrefix(dirname(path)) + basename(path);
    if (this.excluded.has(real) || this.found.has(real)) return;
    if (this.own.has(real))
      return this.incumbent.arm === undefined ? undefined : this.addOtherArms();
    if (!isFolder || this.isRun(new FileSource(path), named)) {
      if (this.reader.options.wide !== undefined) return this.addArms({ paths: [path] });
      this.found.set(real, { name: nameOf(path, isFolder), spec: path });
    } else if (named) {
      const entries = attempt(path, () => readdirSync(path, { withFileTypes: true }));
      const prefix = prefixOf(path);
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        if (!entry.name.startsWith('.')) await this.addPath(prefix + entry.name, entry, false);
      }
    }
  }

  /** A named folder that only wraps a run is a folder of one candidate, which keeps its own name. */
  private isRun(folder: FileSource, named: boolean): boolean {
    if (named) return this.reader.formatOf(folder) !== undefined;
    const run = this.reader.runIn(folder);
    return run !== undefined && !this.own.has(realPath(run.path));
  }

  /** Adds the arm that the spec names, or else all of its arms. */
  private async addArms(spec: Spec): Promise<void> {
    const key = keyOf(spec);
    const isOwn = key === keyOf(this.incumbent);
    if (isOwn && spec.paths.some(isPipe)) throw readTwice(spec);
    const loaded =
      this.loaded.get(key) ??
      (await (isOwn ? load(this.incumbent, this.reader) : this.loadOrHold(spec)));
    if (!loaded) return;
    this.loaded.set(key, loaded);
    const { arms } = loaded;
    if (isOwn && arms.length === 1 && this.incumbent.arm === undefined) return;
    const skipped = isOwn ? arms[armIndex(loaded, this.incumbent.arm)] : undefined;
    if (isOwn && arms.length === 1) return;
    const path = spec.paths.join('+');
    if (arms.length === 1) {
      const arm = chooseArm(loaded, spec.arm);
      this.found.set(key, { name: arm.name, spec: path, arm });
      return;
    }
    for (const arm of spec.arm === undefined ? arms : [chooseArm(loaded, spec.arm)]) {
      const { name } = arm;
      if (arm !== skipped) this.found.set(`${key}#${name}`, { name, spec: `${path}#${name}`, arm });
    }
  }

  /** A file that cannot be read is a candidate still, whose own line will say what is wrong. */
  private async loadOrHold(spec: Spec): Promise<Loaded | undefined> {
    try {
      return await load(spec, this.reader);
    } catch (error) {
      if (!isGateError(error) || spec.paths.some(isPipe)) throw error;
      const suffix = spec.arm === undefined ? '' : `#${spec.arm}`;
      const name = spec.arm ?? nameOf(spec.paths[0]!, false);
      this.unreadable.push(error);
      this.found.set(keyOf(spec) + suffix, { name, spec: spec.paths.join('+') + suffix });
      return undefined;
    }
  }

  private realPrefix(folder: string): string {
    return this.realPrefixes.getOrInsertComputed(folder, () => prefixOf(realPath(folder)));
  }
}

/** What `join` puts before each name in a folder. Joining them one by one takes far more memory. */
function prefixOf(folder: string): string {
  return join(folder, '_').slice(0, -1);
}

function keyOf({ paths }: Spec): string {
  return paths.map(realPath).join('+');
}

function kindOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function readTwice({ paths }: Spec): GateError {
  return new GateError({
    code: 'piped-arms',
    cause: 'a sweep cannot take both the incumbent and its candidates from a pipe',
    remedy: 'save the results to a file, and sweep `FILE#ARM`',
    at: { file: paths.join('+') },
  });
}
