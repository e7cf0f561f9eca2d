// Turns the `viewer` folder into a module of plain strings, so that rendering a page reads no file
// and survives any bundler.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from '../../tooling/licences.ts';

const { outputFiles, metafile } = await build({
  entryPoints: ['viewer/main.tsx', 'viewer/style.css'],
  outdir: 'dist',
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox120', 'safari17.5'],
});

function output(extension: string): string {
  return outputFiles.find(({ path }) => path.endsWith(extension))!.text;
}

function hash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

const sources = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
const script = `${output('.js')}/*\n${licencesOf(sources)}\n*/`;
const style = output('.css');
const securityPolicy = [
  "default-src 'none'",
  `script-src ${hash(script)}`,
  `style-src ${hash(style)}`,
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

mkdirSync('dist', { recursive: true });
writeFileSync(
  'dist/viewer.js',
  Object.entries({ script, style, securityPolicy })
    .map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`)
    .join(''),
);
