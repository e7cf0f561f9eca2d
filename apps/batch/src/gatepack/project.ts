import { existsSync, lstatSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GateError, quote } from '@gate/canon';
import {
  AIWG_PROVIDERS,
  PackRegistry,
  type Provider,
  type ResolvedPack,
  SHIPPED_PACKS,
} from '@gate/packs/gatepack';
import { filesIn, isFolder, readDocument } from './files.ts';
import { findFloors, folderOf, readFloors } from './find-floors.ts';

const PACK_FILE = /\.gatepack\.(ya?ml|json)$/i;
const PACK_FOLDER = 'gate-packs';

/** Where a project's packs, providers and floors are, besides the usual places. */
export interface ProjectOptions {
  /** Pack files, and folders of them. */
  readonly pack?: readonly string[];
  /** Files that each describe one provider, or a list of them. */
  readonly provider?: readonly string[];
  /** Replaces the search for floors files. */
  readonly floors?: string;
  /** The namespace that every pack file must lie in. */
  readonly origin?: string;
}

/** Finds packs on disk as they are needed, and registers each after its parent. */
export class Project {
  readonly registry: PackRegistry;
  readonly #options: ProjectOptions;
  /** Files that may hold a pack, in the order in which they are tried. */
  readonly #candidates: string[];
  readonly #documents = new Map<string, unknown>();
  readonly #searched = new Set<string>();
  readonly #opened = new Set<string>();
  readonly #files = new Map<string, string>();

  constructor(options: ProjectOptions = {}) {
    const stated = (options.provider ?? []).flatMap(readDocument) as Provider[];
    const usual = AIWG_PROVIDERS.filter(
      ({ id }) => !stated.some((provider) => provider?.id === id),
    );
    this.registry = new PackRegistry([...stated, ...usual]);
    this.#options = options;
    this.#candidates = (options.pack ?? []).flatMap((path) => filesIn(path, PACK_FILE));
    for (const file of this.#candidates) this.#read(file);
    this.#search('.');
  }

  /** Makes a file, or the pack files of a folder, the first to be searched, and lists them. */
  offer(path: string): string[] {
    const files = filesIn(path, PACK_FILE);
    if (files.length === 0) throw noPack(path);
    this.#candidates.unshift(...files.filter(existsSync));
    return files;
  }

  /** The pack that a file or an id names. */
  pack(name: string): ResolvedPack {
    const isId = /^[a-z]{2,}:/.test(name) && !existsSync(name);
    const pack = isId ? this.find(name) : this.#add(name);
    if (!pack) throw noPack(name);
    return pack;
  }

  /** A pack by id, from the registry or from the first file that has it. */
  find(id: string): ResolvedPack | undefined {
    const known = this.registry.find(id);
    if (known) return known;
    let unreadable: unknown;
    for (const file of this.#candidates) {
      try {
        if (Object(this.#read(file)).metadata?.id !== id) continue;
      } catch (error) {
        unreadable ??= error;
        continue;
      }
      return this.#add(file);
    }
    // The pack may well be in the file that did not parse.
    if (unreadable) throw unreadable;
    return undefined;
  }

  /** The files of a pack and of its ancestors. */
  filesOf(pack: ResolvedPack | undefined): string[] {
    return pack ? [...this.filesOf(pack.parent), this.#files.get(pack.pin.id) ?? []].flat() : [];
  }

  /** Loads the packs that the binding in `file` pins. */
  prepare(binding: unknown, file: string): void {
    const { packs, packFiles } = Object(Object(binding).spec);
    const hinted = listOf(packFiles).map((path) => resolve(dirname(file), String(path)));
    this.#candidates.splice(
      this.#options.pack ? this.#candidates.length : 0,
      0,
      ...hinted.filter(existsSync),
    );
    this.#search(dirname(file));
    for (const pin of listOf(packs)) this.find(String(Object(pin).id));
  }

  /** The floors over a binding in `file`, with the packs that they pin loaded. */
  floorsOver(file: string): unknown[] {
    const { floors: stated } = this.#options;
    return (stated === undefined ? findFloors(['.', dirname(file)]) : [stated]).map((path) => {
      const document = readFloors(path);
      this.#search(folderOf(path));
      for (const { packRef, pack } of listOf(Object(document).floors).map(Object)) {
        const needed = packRef ?? pack?.spec?.extends;
        if (needed) this.find(String(needed.id));
      }
      return document;
    });
  }

  #search(folder: string): void {
    if (this.#searched.has(folder)) return;
    this.#searched.add(folder);
    const folders = [join(folder, PACK_FOLDER), folder].filter(isFolder);
    this.#candidates.push(...folders.flatMap((each) => filesIn(each, PACK_FILE)));
  }

  #read(file: string): unknown {
    return this.#documents.getOrInsertComputed(resolve(file), () => readDocument(file));
  }

  #add(file: string): ResolvedPack {
    const document = this.#read(file);
    const { metadata, spec } = Object(document);
    const id = String(metadata?.id);
    if (this.#files.get(id) === resolve(file)) return this.registry.find(id)!;
    if (lstatSync(file).isSymbolicLink()) {
      throw new GateError({
        code: 'unreadable-file',
        at: { file },
        cause: 'a pack may not be a symbolic link',
        remedy: 'name the file itself',
      });
    }
    this.#search(dirname(file));
    if (this.#opened.has(id)) {
      throw new GateError({
        code: 'unknown-pack',
        at: { file },
        cause: `pack ${quote(id)} extends itself`,
        remedy: 'remove one `extends`',
      });
    }
    this.#opened.add(id);
    try {
      if (spec?.extends) this.find(String(spec.extends.id));
    } finally {
      this.#opened.delete(id);
    }
    const pack = this.registry.add(document, this.#options.origin);
    this.#files.set(id, resolve(file));
    return pack;
  }
}

/** Documents are checked later, by their schemas. Until then anything may be anything. */
function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function noPack(name: string): GateError {
  const remedy = `name a \`*.gatepack.yaml\` file, or one of ${[...SHIPPED_PACKS.keys()].join(', ')}`;
  return new GateError({ code: 'unknown-pack', cause: `${quote(name)} gives no pack`, remedy });
}
