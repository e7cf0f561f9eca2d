import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { checkClaim, leaseBranch, Repository, runCommand, Worktree } from '../src/index.ts';
import { expectEnded, repository } from './repository.ts';

async function checkedOut(setUp) {
  const user = repository({ a: '1\n', 'bench/run': '1\n', '.gitignore': '*.log\n' }, setUp);
  const repo = await Repository.open(user.dir);
  const head = await repo.resolve('HEAD');
  const tree = new Worktree(repo, join(user.temp, 'w'));
  await tree.checkout(head);
  return { ...user, repo, head, tree };
}

describe('a worktree', () => {
  test('shows every kind of change, and is then reset', async () => {
    const { tree, sh, head } = await checkedOut('git config core.fileMode false');
    const state = 'find . -name .git -prune -o -print | sort; cat a; git status --porcelain';
    const pristine = sh(state, tree.folder);
    for (const [script, changes, ignored = []] of [
      ['echo 2 > a; git commit -qam mine; git checkout -qb mine', ['a']],
      ['git update-index --assume-unchanged a; echo 2 > a', ['a']],
      ['cp -p a ../old; echo 2 > a; touch -r ../old a', ['a']],
      ['echo 2 > a; rm -rf .git', ['a']],
      ['chmod +x a', ['a']],
      ['git mv bench/run b', ['b', 'bench/run']],
      ['rm -r bench; ln -s .. bench', ['bench@', 'bench/run']],
      ["touch -- '-n\n:1 2 $(x)'", ['-n\n:1 2 $(x)']],
      ['touch bench/x.log; git add -f .; git commit -qm mine', [], ['bench/x.log']],
      ['mkdir d; echo "*" > d/.gitignore; chmod a-w d', [], ['d/.gitignore']],
    ]) {
      sh(script, tree.folder);
      const found = await tree.snapshot();
      expect(found.changes.map(({ path, link }) => (link ? `${path}@` : path))).toEqual(changes);
      expect(found.ignored).toEqual(ignored);
      await tree.checkout(head);
      expect(sh(state, tree.folder)).toBe(pristine);
    }
    expect(sh('git for-each-ref --format="%(refname)"')).toBe('refs/heads/main');
  });

  test('reports what a command left, and where links lead', async () => {
    const { tree, sh } = await checkedOut('ln -s ../a bench/link');
    expect(await tree.files()).toContainEqual({ path: 'bench/link', target: 'a' });
    sh('touch .gitignore x.log; rm bench/run; chmod +x a', tree.folder);
    expect(await tree.traces()).toEqual({ edited: ['a', 'bench/run'], created: ['x.log'] });
  });

  test('empties a submodule again', async () => {
    const add = 'mkdir sub; git update-index --add --cacheinfo "160000,$(git hash-object a),sub"';
    const { tree, sh, head } = await checkedOut(add);
    sh('touch sub/left', tree.folder);
    await tree.checkout(head);
    expect(sh('find sub', tree.folder)).toBe('sub');
  });

  test('never cleans through a link that took its place', async () => {
    const { tree, sh, head, write } = await checkedOut();
    write('unsaved', 'work');
    sh('rm -rf ../temp/w/tree; ln -s "$PWD" ../temp/w/tree');
    await expect(tree.snapshot()).rejects.toMatchObject({ code: 'no-worktree' });
    await tree.checkout(head);
    expect(sh('cat unsaved')).toBe('work');
  });

  test('works on a SHA-256 repository', async () => {
    const { tree, sh, head } = await checkedOut('rm -rf .git; git init -q --object-format=sha256');
    expect(sh('git status --porcelain; git log --format=%H', tree.folder)).toBe(head);
  });
});

test('a branch moves only from where it was, and never under a checkout', async () => {
  const { repo, head, sh } = await checkedOut();
  const refusal = (...args) => repo.moveBranch(...args).catch(({ code }) => code);
  await repo.moveBranch('x/$(y);z', head, undefined);
  expect(await refusal('x/$(y);z', head, undefined)).toBe('branch-moved');
  sh('git worktree add -q ../other');
  for (const name of ['main', 'other']) {
    expect(await refusal(name, head, head)).toBe('branch-checked-out');
  }
  for (const name of ['--force', 'a..b', 'HEAD', '/main', 'a b', '@{-1}']) {
    expect(await refusal(name, head, undefined)).toBe('bad-branch');
  }
});

test('a branch has one holder at a time, who inherits the state', async () => {
  const { repo } = await checkedOut();
  const tries = await Promise.allSettled([1, 2, 3].map(() => leaseBranch(repo, 'b')));
  const [lease, ...others] = tries.flatMap(({ value }) => value ?? []);
  expect(others).toEqual([]);
  await lease.save('kept');
  lease.release();
  expect(existsSync(lease.scratch)).toBe(false);
  expect((await leaseBranch(repo, 'b')).state).toBe('kept');
});

test('claims are checked against git', async () => {
  const { repo, head, write } = await checkedOut();
  const later = await repo.commit(await repo.resolve('HEAD^{tree}'), head, 'later');
  write('bench/new', '');
  const expected = {
    confirmed: ['ancestor:main', 'path:a', 'clean:a'],
    refuted: [`ancestor:${later}`, 'path:b', 'clean:bench'],
    undecidable: ['ancestor:--all', 'clean:typo', 'true', 'path:'],
  };
  for (const [status, claims] of Object.entries(expected)) {
    for (const claim of claims) expect(await checkClaim(repo, claim), claim).toBe(status);
  }
});

test('an ancestor may be named by any revision', async () => {
  const { dir, sh, commit } = repository({ a: '' });
  sh(`git tag first; echo 2 > a; ${commit}`);
  const repo = await Repository.open(dir);
  const asked = [
    ['first', 'main'],
    ['main', 'HEAD'],
    ['main', 'first'],
  ];
  const answers = await Promise.all(asked.map((revisions) => repo.isAncestor(...revisions)));
  expect(answers).toEqual([true, true, false]);
});

describe('a command', () => {
  const CHILD = "trap '' TERM; sleep 50 & echo $! >> pids";

  test.each([
    [`${CHILD}; wait`, 'timed out after 1 s'],
    [`${CHILD}; kill -9 $$`, 'was ended by SIGKILL'],
    [CHILD, undefined],
  ])('%s leaves no child', async (command, failure) => {
    const { dir } = repository({ a: '' });
    expect((await runCommand(command, { cwd: dir, timeout: 1 })).failure).toBe(failure);
    await expectEnded(join(dir, 'pids'));
  });

  test.runIf(process.platform === 'linux')(
    'is aborted with those that left its group',
    async () => {
      const { dir } = repository({ pids: '' });
      const controller = new AbortController();
      const command = "setsid sh -c 'echo $$ >> pids; exec sleep 50' & wait";
      const running = runCommand(command, { cwd: dir, timeout: 50, signal: controller.signal });
      await vi.waitFor(() => expect(readFileSync(join(dir, 'pids'), 'utf8')).not.toBe(''), 10_000);
      controller.abort('stop');
      await expect(running).rejects.toBe('stop');
      await expectEnded(join(dir, 'pids'));
    },
  );

  test('has no input, and cannot be aimed at the repository of a hook', async () => {
    const { dir } = repository({ a: '' });
    vi.stubEnv('GIT_DIR', dir);
    const options = { cwd: dir, timeout: 50, capture: true };
    const result = await runCommand('cat; echo "<$GIT_DIR>"; echo oops >&2; exit 7', options);
    expect(result).toMatchObject({ failure: 'exited with 7', output: '<>\n' });
    expect(result.tail).toContain('oops');
  });
});
