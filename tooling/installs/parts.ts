// Takes a folder of tarballs, and runs the named parts in turn, each in empty folders of its own.
import assert from 'node:assert/strict';
import { installFromGit, tryCommand } from './command.ts';
import {
  bundleForBrowser,
  compile,
  runExample,
  tryPlatformExample,
  writeExample,
} from './libraries.ts';
import { installNode } from './project.ts';
import { installAlone, lintTarball, tarballsIn } from './tarballs.ts';

const FOR_BROWSERS = {
  '@gate/algebra': ['@gate/algebra'],
  '@gate/stats': ['@gate/stats'],
  '@gate/packs': ['@gate/packs', '@gate/packs/gatepack', '@gate/packs/probe'],
  '@gate/ledger': ['@gate/ledger/proof'],
};

/** The oldest Node that the packages allow, and the one at hand. */
const nodes = [installNode('26.10.0'), process.execPath];
const [packed, ...chosen] = process.argv.slice(2);
const tarballs = tarballsIn(packed!);

const PARTS: Record<string, () => void> = {
  lint() {
    tarballs.forEach(lintTarball);
  },
  command() {
    const project = installAlone('@gate/cli', tarballs);
    for (const path of ['docs/policies.md', 'schemas/policy.schema.json']) {
      assert(project.read(`node_modules/@gate/cli/${path}`));
    }
    for (const node of nodes) tryCommand(project, node);
  },
  git() {
    for (const node of nodes) tryCommand(installFromGit(node), node);
  },
  libraries() {
    const libraries = tarballs.filter(({ entries }) => entries.length > 0);
    const projects = libraries.map(({ name }) => installAlone(name, tarballs));
    compile(projects.flatMap((project, index) => writeExample(project, libraries[index]!)));
    for (const project of projects) for (const node of nodes) runExample(project, node);
  },
  platform() {
    tryPlatformExample(installAlone('@gate/batch', tarballs), nodes);
  },
  browser() {
    const modules = Object.entries(FOR_BROWSERS).map(([name, entries]) =>
      bundleForBrowser(installAlone(name, tarballs), entries),
    );
    compile(modules, { noEmit: true, types: [], lib: ['es2026', 'dom'] });
  },
};

for (const name of chosen) {
  const part = PARTS[name];
  if (!part) throw new Error(`\`${name}\` is not one of ${Object.keys(PARTS).join(', ')}`);
  const start = performance.now();
  part();
  console.log(`${name}: passed in ${Math.round((performance.now() - start) / 1000)} s`);
}
