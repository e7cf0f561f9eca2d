import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { licencesOf } from '../../tooling/licences.ts';

/** What only Node can do, or does better. */
const forNode: Plugin = {
  name: 'for-node',
  async resolveId(path, importer) {
    // Its portable build is of ES modules, which load sooner, and lose what is not used.
    if (path === 'yaml')
      return join((await this.resolve('yaml/package.json', importer))!.id, '../browser/index.js');
    if (path === './sha256.ts') return resolve('src/boot/sha256.ts');
    return path.endsWith('/import-file.ts') ? { id: 'import-file', external: true } : null;
  },
};

/** Gives full zod a copy of its core, so that a policy's schema loads only the few types it uses. */
const zodApart: Plugin = {
  name: 'zod-apart',
  async resolveId(path, importer) {
    if (path !== 'zod' && !importer?.endsWith('?full')) return null;
    return `${(await this.resolve(path, importer?.replace('?full', '')))!.id}?full`;
  },
  load: (id) => (id.endsWith('?full') ? readFileSync(id.replace('?full', ''), 'utf8') : null),
};

/** Each file costs time to load, so what every decision needs comes in few. */
const GROUPS = [
  { name: 'judge', test: /batch[\\/]src[\\/](job|worker)\.ts$|rows[\\/]table-rows\.ts$/ },
  { name: 'main', test: /cli[\\/]src[\\/](main|commands[\\/]check)\.ts$/ },
];

// CommonJS, since Node starts it sooner than ES modules, and `vm.Script` can cache its bytecode.
const { output: chunks } = await build({
  input: { main: 'src/main.ts', judge: '@gate/batch/worker' },
  platform: 'node',
  external: ['piscina'],
  resolve: { conditionNames: ['@gate/source'] },
  transform: { target: 'node26', define: { 'import.meta.url': '__fileUrl()' } },
  plugins: [forNode, zodApart],
  preserveEntrySignatures: 'allow-extension',
  write: false,
  checks: { ineffectiveDynamicImport: false, ineffectiveChunkOptimization: false },
  output: {
    format: 'cjs',
    exports: 'named',
    strict: true,
    dynamicImportInCjs: false,
    codeSplitting: { groups: GROUPS },
    // After an upgrade, a running worker must not find another version's chunk under the same name.
    chunkFileNames: '[name]-[hash].js',
    comments: false,
    // Names stay, so that the trace of an internal error can be read.
    minify: { mangle: { keepNames: true }, compress: false, codegen: { removeWhitespace: true } },
    postBanner: '(function (module, exports, require, __filename, __fileUrl) {',
    postFooter: '})',
  },
});

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/chunks', { recursive: true });
const code = chunks.filter((chunk) => chunk.type === 'chunk');
// Pure ASCII loads without being decoded.
const toEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const { fileName, code: text } of code)
  writeFileSync(`dist/chunks/${fileName}`, text.replace(/[\u0080-\uffff]/g, toEscape));

const id = hash('sha256', code.map((chunk) => chunk.code).join()).slice(0, 12);
for (const input of [
  'src/boot/load.ts',
  'src/boot/worker.ts',
  'src/boot/warm.ts',
  '../batch/src/import-file.ts',
]) {
  await build({
    input,
    platform: 'node',
    transform: { define: { BUNDLE_ID: JSON.stringify(id) } },
    output: { format: 'cjs', comments: false },
  });
}
const sources = code.flatMap(({ moduleIds }) => moduleIds);
writeFileSync('dist/THIRD-PARTY-LICENCES.txt', `${licencesOf(sources)}\n`);
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
execFileSync(process.execPath, ['dist/warm.js'], {
  env: {},
  stdio: ['ignore', 'ignore', 'inherit'],
});
rmSync('dist/warm.js');
