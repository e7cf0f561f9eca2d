import { resolve } from 'node:path';
import { GateError, isGateError, quote } from '@gate/canon';
import { git } from './git.ts';

/** Who signs a commit. */
export interface Identity {
  readonly name: string;
  readonly email: string;
}

/** The objects and branches of a git repository. Nothing here writes to a checkout or its index. */
export class Repository {
  /** The top of the user's checkout. */
  readonly root: string;
  /** The `.git` folder that all of its worktrees share. */
  readonly gitFolder: string;
  /** The user's, or else a stand-in. */
  readonly identity: Identity;

  private constructor(root: string, gitFolder: string, identity: Identity) {
    this.root = root;
    this.gitFolder = gitFolder;
    this.identity = identity;
  }

  /** @throws GateError if the folder is not in a git checkout. */
  static async open(cwd: string): Promise<Repository> {
    const root = await git(['rev-parse', '--show-toplevel'], { cwd }).catch((error) => {
      if (!isGateError(error) || error.code !== 'git-failed') throw error;
      const remedy = 'run it inside a git checkout';
      throw new GateError({ code: 'no-repository', cause: error.problem.cause, remedy });
    });
    const [common, name, email] = await Promise.all([
      git(['rev-parse', '--git-common-dir'], { cwd: root }),
      git(['config', 'user.name'], { cwd: root, mayDeny: true }),
      git(['config', 'user.email'], { cwd: root, mayDeny: true }),
    ]);
    const identity = { name: name || 'Gate', email: email || 'gate@localhost' };
    return new Repository(root, resolve(root, common), identity);
  }

  /** The object that a revision names, if it names one. */
  async resolve(revision: string): Promise<string | undefined> {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', revision];
    return (await this.#ask(args)) || undefined;
  }

  /** The commit at the tip of a branch, if there is such a branch. */
  async tip(branch: string): Promise<string | undefined> {
    return this.resolve(`refs/heads/${branch}`);
  }

  /** Whether the first commit is the second or comes before it. */
  async isAncestor(earlier: string, later: string): Promise<boolean> {
    const lacking = ['rev-list', '-1', '--end-of-options', earlier, `^${later}`, '--'];
    return (await git(lacking, { cwd: this.root })) === '';
  }

  /** Commits a tree on top of `parent`, on no branch. */
  commit(tree: string, parent: string, message: string): Promise<string> {
    return git(['commit-tree', '--no-gpg-sign', '-p', parent, '-m', message, tree], {
      cwd: this.root,
      env: Object.fromEntries(
        ['AUTHOR', 'COMMITTER'].flatMap((role) =>
          Object.entries(this.identity).map(([part, value]) => {
            const variable = `GIT_${role}_${part.toUpperCase()}`;
            return [variable, process.env[variable] || value];
          }),
        ),
      ),
    });
  }

  /** @throws GateError if the name cannot be a branch, or if any worktree has it checked out. */
  async requireFree(branch: string): Promise<void> {
    const ref = `refs/heads/${branch}`;
    const refuse = (code: string, cause: string, remedy: string): GateError =>
      new GateError({ code, cause: `${quote(branch)} ${cause}`, remedy });
    const misread = /^(-|HEAD$|@$|refs\/)|\0/.test(branch);
    if (misread || (await this.#ask(['check-ref-format', '--normalize', ref])) !== ref) {
      throw refuse('bad-branch', 'cannot name a branch', 'use a name such as `gate/ship`');
    }
    // Some file systems take two spellings for one branch.
    const lines = (await this.#ask(['worktree', 'list', '--porcelain'])).toLowerCase().split('\n');
    if (lines.includes(`branch ${ref.toLowerCase()}`)) {
      const remedy = 'switch that checkout to another branch, or name another `branch`';
      throw refuse('branch-checked-out', 'is checked out', remedy);
    }
  }

  /**
   * Moves a branch from one commit to another, or creates it where `from` is undefined.
   *
   * @throws GateError if it is checked out, or is not at `from`.
   */
  async moveBranch(branch: string, to: string, from: string | undefined): Promise<void> {
    await this.requireFree(branch);
    if ((await this.tip(branch)) !== from) {
      const cause = `something else moved the branch ${quote(branch)}`;
      throw new GateError({ code: 'branch-moved', cause, remedy: 'look it over, and run again' });
    }
    const args = ['update-ref', '--no-deref', `refs/heads/${branch}`, to, from ?? ''];
    await git(args, { cwd: this.root });
  }

  #ask(args: readonly string[]): Promise<string> {
    return git(args, { cwd: this.root, mayDeny: true });
  }
}
