// Runs a page of the manual. `docs/contributing.md` gives the marks that a block may carry.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { GATE, workspace } from './gate.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const ENV = {
  PATH: process.env.PATH,
  NODE: process.execPath,
  GATE,
  GIT_AUTHOR_NAME: 'author-1',
  GIT_AUTHOR_EMAIL: 'author-1@example.com',
  GIT_COMMITTER_NAME: 'author-1',
  GIT_COMMITTER_EMAIL: 'author-1@example.com',
};

export function blocksOf(page: string) {
  const blocks = page.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm);
  return Array.from(blocks, ([, info, text]) => ({ info, text }));
}

/** What a block adds to its page's shell script. */
export function stepOf({ info, text }) {
  const input = `<<'END_OF_BLOCK'\n${text}END_OF_BLOCK`;
  const file = / file=(\S+)/.exec(info)?.[1];
  if (file) return `mkdir -p ${dirname(file)}\ncat > ${file} ${input}`;
  if (info === 'js') return `"$NODE" --input-type=module ${input}`;
  if (info !== 'sh') return '';
  return text
    .replaceAll('\\\n', '')
    .replace(/^(.*) # exits (\d+)$/gm, 'status=0; $1 || status=$?; test $status = $2');
}

/** What a block says will be printed. */
function promisesOf({ info, text }) {
  if (info === 'text output') return [text];
  const logged = info === 'js' ? text.matchAll(/^console\.log.*; \/\/ (.*\n)/gm) : [];
  return Array.from(logged, ([, line]) => line);
}

/** Runs the blocks as one script, in a scratch folder with the fixtures and the built packages. */
export function runBlocks(blocks) {
  const { dir, gate } = workspace();
  const cwd = join(dir, 'gate');
  cpSync(join(ROOT, 'fixtures'), join(cwd, 'fixtures'), { recursive: true });
  for (const name of ['apps', 'tooling']) symlinkSync(join(ROOT, name), join(cwd, name));
  symlinkSync(join(ROOT, 'tooling/node_modules'), join(dir, 'node_modules'));
  const script = ['gate() { "$NODE" "$GATE" "$@"; }', ...blocks.map(stepOf)].join('\n');
  const env = { ...ENV, HOME: dir };
  return { ...spawnSync('sh', ['-exc', script], { cwd, env, encoding: 'utf8' }), cwd, gate };
}

/** Runs a page, which must do as it says. `run` goes on in the team's folder that it made. */
export function runPage(page: string, context) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const blocks = blocksOf(text);
  const steps = blocks.map(stepOf).join('');
  const lacking = ['ssh-keygen', 'openssl'].filter(
    (tool) => steps.includes(tool) && spawnSync(tool, ['-?']).error,
  );
  context.skip(lacking.length > 0 && process.env.CI !== 'true', `${lacking} is not installed`);
  const { status, stdout, stderr, cwd, gate } = runBlocks(blocks);
  expect(status, stderr.slice(-1500)).toBe(0);
  for (const promise of blocks.flatMap(promisesOf)) expect(stdout).toContain(promise);
  const team = ['--roster', 'roster.yaml', '--ledger', 'gate.ledger'];
  const run = (line: string) =>
    gate([...line.split(' '), ...team], { env: ENV, cwd: join(cwd, 'trial') });
  return { stdout, stderr, run };
}
