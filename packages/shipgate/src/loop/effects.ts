import type { Keep } from '../evaluate.ts';
import type { Progress, Round, Step } from './round.ts';

/** How a command failed, such as `exited with 1`. */
export interface Failure {
  readonly failure: string;
}

/** What the proposer left behind. */
export interface Proposal {
  /** A commit on top of the incumbent, on no branch, and its tree. */
  readonly commit: string;
  readonly tree: string;
  /** A rename is two changes. `link` is set where either side is a symlink or a submodule. */
  readonly changes: readonly { readonly path: string; readonly link: boolean }[];
  /** Files that are not in the commit, because git ignores them. */
  readonly ignored: readonly string[];
}

/** What a command printed, and what it did to its checkout. */
export interface Run {
  readonly output: string;
  readonly edited: readonly string[];
  readonly created: readonly string[];
}

/** All that the loop does to the world. */
export interface Effects {
  propose(base: string, round: number, last: Round | undefined): Promise<Proposal | Failure>;
  /** Runs a step in a checkout that holds exactly this commit. An unset step succeeds. */
  run(step: Step, commit: string): Promise<Run | Failure>;
  /** A fair coin that the proposer cannot predict. */
  coin(): boolean;
  /** Commits the keep's tree on top of its base, on no branch. */
  commit(keep: Keep, message: string): Promise<string>;
  /** Moves the branch, and throws if it is no longer at `from`. */
  advance(to: string, from: string): Promise<void>;
  /** Stores the progress durably. */
  save(progress: Progress): Promise<void>;
  /** `again` is set after an interruption, when the round may have been recorded already. */
  record(round: Round, again: boolean): Promise<void>;
}
