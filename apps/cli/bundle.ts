import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { licencesIn } from '../../tooling/licences.ts';

// CommonJS, since Node 20 starts it sooner than ES modules, and can cache its bytecode.
const SHARED: BuildOptions = {
  outdir: 'dist',
  entryNames: '[name]',
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  logOverride: { 'commonjs-variable-in-esm': 'silent' },
};

/** Leaves an import of this source file to the file of that name in `dist`. */
function beside(name: string): Plugin {
  const filter = new RegExp(`/${name}\\.ts$`);
  return {
    name,
    setup: ({ onResolve }) =>
      onResolve({ filter }, () => ({ path: `./${name}.js`, external: true })),
  };
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  ...SHARED,
  metafile: true,
  entryPoints: ['src/boot/program.ts'],
  bundle: true,
  // Names stay, so that the trace of an internal error can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  conditions: ['@gate/source'],
  external: ['bullmq', 'ioredis', 'libsql', 'piscina'],
  plugins: [beside('import-file')],
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': '__fileUrl' },
  banner: { js: "(function (module, require, __filename, __fileUrl) { 'use strict';" },
  footer: { js: '})' },
});
// esbuild escapes all but regular expressions. Pure ASCII loads without being decoded.
const toEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const program = readFileSync('dist/program.js', 'utf8').replace(/[\u0080-\uffff]/g, toEscape);
writeFileSync('dist/program.js', program);
await build({
  ...SHARED,
  entryPoints: [
    'src/boot/load.ts',
    'src/boot/worker.ts',
    'src/boot/warm.ts',
    '../batch/src/import-file.ts',
  ],
  bundle: true,
  define: { BUNDLE_ID: JSON.stringify(hash('sha256', program).slice(0, 12)) },
});
writeFileSync('dist/THIRD-PARTY-LICENCES.txt', `${licencesIn(metafile)}\n`);
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
execFileSync(process.execPath, ['dist/warm.js'], {
  env: {},
  stdio: ['ignore', 'ignore', 'inherit'],
});
rmSync('dist/warm.js');
