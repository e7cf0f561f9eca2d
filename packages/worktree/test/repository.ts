import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';

/** A repository with these files committed, on a machine with no git identity or settings. */
export function repository(files, setUp = ':') {
  const home = mkdtempSync(join(tmpdir(), 'gate-'));
  const [dir, temp] = [join(home, `it's "a" $repo`), join(home, 'temp')];
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  const env = { HOME: home, XDG_CONFIG_HOME: home, GIT_CONFIG_NOSYSTEM: '1', TMPDIR: temp };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  for (const name of ['AUTHOR_NAME', 'AUTHOR_EMAIL', 'COMMITTER_NAME', 'COMMITTER_EMAIL']) {
    vi.stubEnv(`GIT_${name}`, undefined);
  }
  mkdirSync(temp);
  const write = (name, content) => {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const sh = (script, cwd = dir) =>
    execFileSync('sh', ['-ec', script], { cwd, encoding: 'utf8' }).trim();
  const commit = 'git add -A; git -c user.name=user -c user.email=user@example.com commit -qm edit';
  sh(`git init -q -b main; ${setUp}; ${commit}`);
  return { home, dir, temp, sh, write, commit };
}

/** Waits until none of the processes whose ids are in the file is running. */
export async function expectEnded(file) {
  const pids = readFileSync(file, 'utf8').trim().split(/\s+/);
  expect(pids.join()).toMatch(/^[\d,]+$/);
  await vi.waitFor(() => {
    expect(pids.map(stateOf).filter((state) => /^\s*[^Z\s]/.test(state))).toEqual([]);
  }, 10_000);
}

/** Blank for a process that is gone. A small Linux image has no `ps`. */
function stateOf(pid) {
  if (process.platform !== 'linux')
    return spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout;
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1);
  } catch {
    return '';
  }
}
