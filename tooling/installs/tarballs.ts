import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { globSync, readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import type { StringLiteral } from 'typescript/ast';
import { API } from 'typescript/sync';
import { Project, ROOT } from './project.ts';

/** A package as npm would receive it. */
export interface Tarball {
  readonly name: string;
  readonly file: string;
  /** Where it is unpacked. */
  readonly folder: string;
  readonly dependencies: readonly string[];
  /** What users may import. The command has none. */
  readonly entries: readonly string[];
}

/** Returns the folder of tarballs. Packing writes into the checkout, so two at once would collide. */
export function packAll(): string {
  const store = new Project('tarballs');
  const args = ['--filter', '@gate/*', 'pack', '--pack-destination', store.folder];
  execFileSync('pnpm', args, { cwd: ROOT });
  return store.folder;
}

export function tarballsIn(folder: string): Tarball[] {
  return readdirSync(folder).map((name) => unpack(join(folder, name), name));
}

function unpack(file: string, label: string): Tarball {
  const project = new Project(`unpacked/${label}`);
  project.run('tar', ['-xzf', file, '--strip-components=1']);
  const { name, dependencies = {}, exports = {} } = JSON.parse(project.read('package.json'));
  const entries = Object.keys(exports)
    .filter((path) => !path.endsWith('.json'))
    .map((path) => name + path.slice(1));
  return { name, file, folder: project.folder, dependencies: Object.keys(dependencies), entries };
}

/** Installs one package alone. Its siblings come only as its dependencies, from their tarballs. */
export function installAlone(name: string, tarballs: readonly Tarball[]): Project {
  const project = new Project(name.replace('@gate/', 'uses-'));
  const files = Object.fromEntries(tarballs.map((one) => [one.name, `file:${one.file}`]));
  const { [name]: own, ...overrides } = files;
  project.install({ dependencies: { [name]: own }, overrides });
  return project;
}

export function lintTarball(tarball: Tarball): void {
  const { file, folder, entries } = tarball;
  const tools = new Project('lint');
  const tool = (name: string): string => join(ROOT, 'tooling/node_modules/.bin', name);
  for (const name of ['LICENSE', 'README.md']) assert(readdirSync(folder).includes(name), name);
  tools.run(tool('publint'), ['--strict', file]);
  if (entries.length === 0) return;
  tools.run(tool('attw'), ['--profile', 'esm-only', '--no-definitely-typed', file]);
  assert.deepEqual(importedBy(tarball), tarball.dependencies.toSorted());
}

function importedBy({ name, folder }: Tarball): string[] {
  using api = new API();
  const files = globSync('src/**/*.ts', { cwd: folder }).map((path) => join(folder, path));
  const program = api.createProgram(files, { noResolve: true, noLib: true });
  const packages = files
    .flatMap((file) => program.getSourceFile(file)!.imports as StringLiteral[])
    .filter(({ text }) => !isBuiltin(text))
    .flatMap(({ text }) => /^(?:@[^/]+\/)?\w[^/]*/.exec(text) ?? []);
  return [...new Set(packages)].filter((other) => other !== name).sort();
}
