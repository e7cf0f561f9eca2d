import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../../apps/cli/test/gate.ts';
import { layerViolations } from '../layers/check.ts';
import { RULES } from '../layers/rules.ts';

const PACKAGES = ['canon', 'evidence', 'algebra', 'packs', 'render', 'authority'].map(
  (name) => `packages/${name}`,
);

/** A small workspace, linked as pnpm links it, with these files added. */
function violationsWith(planted) {
  const files = { 'node_modules/piscina/index.js': '' };
  for (const path of [...PACKAGES, 'apps/batch']) {
    files[`${path}/package.json`] = JSON.stringify({
      exports: { '.': { '@gate/source': './src/index.ts' } },
    });
    files[`${path}/src/index.ts`] = 'export type T = 1; export const value = 1;';
  }
  const dir = realpathSync(workspace({ ...files, ...planted }).dir);
  mkdirSync(join(dir, 'node_modules/@gate'));
  for (const path of [...PACKAGES, 'apps/batch']) {
    symlinkSync(join(dir, path), join(dir, 'node_modules/@gate', path.split('/')[1]));
  }
  return layerViolations(dir);
}

const typeFrom = (name) => `import type { T } from '${name}'; export type U = T;`;
const valueFrom = (name) => `import { value } from '${name}'; export const other = value;`;

const PLANTED = {
  'ground-imports-no-higher-layer': { 'packages/canon/src/x.ts': typeFrom('@gate/evidence') },
  'witness-imports-no-higher-layer': { 'packages/evidence/src/x.ts': typeFrom('@gate/algebra') },
  'gate-imports-no-higher-layer': { 'packages/packs/src/x.ts': typeFrom('@gate/render') },
  'human-imports-no-higher-layer': { 'packages/render/src/x.ts': typeFrom('@gate/batch') },
  'every-package-has-a-layer': { 'packages/novel/src/x.ts': typeFrom('@gate/canon') },
  'no-cycles': {
    'packages/canon/src/x.ts': typeFrom('./y.ts'),
    'packages/canon/src/y.ts': typeFrom('./x.ts'),
  },
  'only-exported-paths': { 'packages/packs/src/x.ts': valueFrom('@gate/canon/src/index.ts') },
  'no-deep-imports': { 'packages/packs/src/x.ts': valueFrom('../../canon/src/index.ts') },
  'no-node-in-portable-code': { 'packages/algebra/src/x.ts': valueFrom('node:fs') },
  'gates-see-only-the-evidence-model': { 'packages/packs/src/x.ts': typeFrom('@gate/evidence') },
  'render-takes-only-types-from-gates': { 'packages/render/src/x.ts': valueFrom('@gate/packs') },
  'only-the-command-reaches-authority': { 'apps/batch/src/x.ts': typeFrom('@gate/authority') },
  'only-batch-reaches-piscina': { 'apps/cli/src/x.ts': valueFrom('piscina') },
};

test.each(RULES.map((rule) => rule.name))('a planted breach of %s is found', async (name) => {
  const found = await violationsWith(PLANTED[name]);
  expect(found.map((line) => line.split(':')[0])).toEqual([name]);
});

test('imports that the layers allow pass', async () => {
  const allowed = {
    'packages/packs/src/x.ts': valueFrom('@gate/algebra'),
    'packages/render/src/x.ts': typeFrom('@gate/packs'),
    'apps/batch/src/x.ts': valueFrom('piscina'),
    'apps/cli/src/x.ts': valueFrom('@gate/authority'),
  };
  expect(await violationsWith(allowed)).toEqual([]);
});

test('cruising no modules fails', async () => {
  expect(await layerViolations(workspace().dir)).toEqual([expect.stringMatching(/^no-modules/)]);
});

test('lint bans clocks and unseeded randomness in the gate layer alone', () => {
  const uses = [
    'Date.now()',
    'new Date()',
    'Math.random()',
    'performance.now()',
    'crypto.randomUUID()',
  ];
  const source = `export const all = [${uses}, new Date(0)];\n`;
  const { dir } = workspace({
    '.gitignore': 'dist',
    'packages/packs/src/x.ts': source,
    'apps/cli/src/x.ts': source,
  });
  for (const file of ['biome.json', 'tooling/layers/purity.grit', 'tooling/test/awaited.grit'])
    cpSync(file, join(dir, file));
  const { stderr } = spawnSync(
    join(process.cwd(), 'node_modules/.bin/biome'),
    ['lint', '--colors=off'],
    { cwd: dir, encoding: 'utf8' },
  );
  expect(stderr.match(/^\S+(?=:\d+:\d+ plugin)/gm)).toEqual(
    uses.map(() => 'packages/packs/src/x.ts'),
  );
});
