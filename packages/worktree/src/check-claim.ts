import { git } from './git.ts';
import type { Repository } from './repository.ts';

/**
 * Checks a claim against the user's checkout. `ancestor:REV` says that HEAD holds that commit,
 * `path:PATH` that HEAD holds that file, and `clean:PATH` that nothing there differs from HEAD.
 */
export async function checkClaim(
  repository: Repository,
  claim: string,
): Promise<'confirmed' | 'refuted' | 'undecidable'> {
  const [, kind, subject = ''] = /^(\w+):(.+)$/s.exec(claim) ?? [];
  const holds = await answer(repository, kind, subject).catch(() => undefined);
  if (holds === undefined) return 'undecidable';
  return holds ? 'confirmed' : 'refuted';
}

async function answer(
  repository: Repository,
  kind: string | undefined,
  subject: string,
): Promise<boolean | undefined> {
  if (kind === 'path') return (await repository.resolve(`HEAD:${subject}`)) !== undefined;
  if (kind === 'ancestor') {
    const commit = await repository.resolve(`${subject}^{commit}`);
    return commit === undefined ? undefined : repository.isAncestor(commit, 'HEAD');
  }
  if (kind !== 'clean') return undefined;
  const options = { cwd: repository.root, env: { GIT_OPTIONAL_LOCKS: '0' } };
  // A misspelled path has no changes either, so it must match something.
  await git(['ls-files', '--error-unmatch', '--', subject], options);
  const status = ['status', '--porcelain', '--untracked-files=all', '--', subject];
  return (await git(status, options)) === '';
}
