import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { commitAll } from './command.ts';
import { Project, ROOT } from './project.ts';
import type { Tarball } from './tarballs.ts';

/** As in the manual, a comment after `console.log(…);` must be printed. */
const STATED = /^\s*console\.log.*; \/\/ (.*\n)/gm;

const PLATFORM_VERDICTS = `cached PROMOTE
skips-work ROLLBACK most-pass
slow-login HOLD no-case-twice-as-slow
`;

/** Writes the README's example, and a module that imports every entry point. Gives their paths. */
export function writeExample(project: Project, { name, folder, entries }: Tarball): string[] {
  const [, example] =
    /^```[jt]s\n(.*?)^```/ms.exec(readFileSync(join(folder, 'README.md'), 'utf8')) ?? [];
  assert(example, `${name} has no example`);
  project.write('example.ts', example);
  project.write('entries.ts', reexports(entries));
  return [project.path('example.ts'), project.path('entries.ts')];
}

function reexports(entries: readonly string[]): string {
  return entries.map((entry, index) => `export * as entry${index} from '${entry}';\n`).join('');
}

/** Compiles strictly, the packages' own declarations included. */
export function compile(files: readonly string[], options: object = {}): void {
  const project = new Project('compile');
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2025',
    lib: ['es2026'],
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    rootDir: '..',
    ...options,
  };
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
  project.run(join(ROOT, 'node_modules/.bin/tsc'), []);
}

/** Runs the compiled example in a new git repository, inside the project. */
export function runExample(project: Project, node: string): void {
  const work = new Project(join(project.name, 'work'));
  work.write('notes.txt', 'A first file.\n');
  commitAll(work);
  work.run(node, ['../entries.js'], node);
  const output = work.run(node, ['../example.js'], node);
  for (const [, stated] of project.read('example.ts').matchAll(STATED)) {
    assert(output.includes(stated!), `expected \`${stated}\` in:\n${output}`);
  }
  rmSync(work.folder, { recursive: true });
}

/** The packages' exports maps refuse any name that is not public. */
export function tryPlatformExample(project: Project, nodes: readonly string[]): void {
  const source = join(ROOT, 'fixtures/platform');
  cpSync(source, project.folder, { recursive: true });
  const modules = readdirSync(source).filter((name) => name.endsWith('.mjs'));
  compile(
    modules.map((name) => project.path(name)),
    { checkJs: true, noEmit: true, skipLibCheck: true },
  );
  for (const node of nodes) assert.equal(project.run(node, ['sweep.mjs'], node), PLATFORM_VERDICTS);
}

/** Bundles for a browser, which fails on any Node built-in. Gives the module that was bundled. */
export function bundleForBrowser(project: Project, entries: readonly string[]): string {
  project.write('browser.ts', reexports(entries));
  const entryPoints = [project.path('browser.ts')];
  buildSync({ entryPoints, bundle: true, platform: 'browser', format: 'esm', write: false });
  return project.path('browser.ts');
}
