import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parsePolicy } from '@gate/packs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { blocksOf, ROOT, runBlocks, runPage, stepOf } from '../../apps/cli/test/manual.ts';

const inFolder = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);

const MANUAL = inFolder('docs').filter((path) => path.endsWith('.md'));
const READMES = ['packages', 'apps'].flatMap(inFolder).map((folder) => `${folder}/README.md`);
/** `pnpm installs` runs the libraries' READMEs. */
const PAGES = ['README.md', 'apps/cli/README.md', ...MANUAL];
/** The tests of `gate review` and `gate govern` run these, and go on from where they end. */
const RUN_ELSEWHERE = ['docs/approval.md', 'docs/governance.md'];
const MARKS = /^(|sh norun|text output|\w+ file=\S+|(?!console$|bash$|shell$|ts$)\w+)$/;
const { scripts, packageManager } = JSON.parse(read('package.json'));

describe.each(PAGES)('%s', (page) => {
  const text = read(page);
  const blocks = blocksOf(text);

  test('its links lead to files, its marks are known, and its snippets load', () => {
    const links = all(text, /\]\((?!https?:)([^)#]+)/g);
    expect(links.filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
    for (const { info, text } of blocks) {
      expect(info).toMatch(MARKS);
      if (/^(yaml|json)\b/.test(info)) parse(text);
      if (/^apiVersion: gate\.policy/m.test(text)) parsePolicy(text);
    }
  });

  test('it names only scripts that exist, and the pnpm that is pinned', () => {
    const named = all(text, /(?:^|`)(?:npx -y )?pnpm(?:@\S+)? (?!install\b|exec\b)([a-z][\w:]*)/gm);
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
    for (const pinned of all(text, /(pnpm@[\d.]+\d)/g)) expect(pinned).toBe(packageManager);
  });

  const runs = blocks.some(stepOf) && !RUN_ELSEWHERE.includes(page);
  test.runIf(runs)('its examples run as written', { timeout: 180_000 }, (context) => {
    runPage(page, context);
  });
});

test('the README lists every page of the manual', () => {
  expect(all(read('README.md'), /\]\((docs\/[^)#]+)/g)).toEqual(expect.arrayContaining(MANUAL));
});

test.each(READMES)('%s has no link that would be dead on npm, and names real pages', (page) => {
  expect(read(page)).not.toMatch(/\]\((?!https:|#)/);
  expect(MANUAL).toEqual(expect.arrayContaining(all(read(page), /(docs\/[\w-]+\.md)/g)));
});

test.each(['gate read absent.csv', 'true # exits 1'])('a wrong example fails: %s', (line) => {
  expect(runBlocks(blocksOf(`\`\`\`sh\n${line}\ntrue\n\`\`\`\n`)).status).toBeGreaterThan(0);
});
