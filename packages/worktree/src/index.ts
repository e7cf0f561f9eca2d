export { checkClaim } from './check-claim.ts';
export { type Lease, leaseBranch } from './lease.ts';
export { type Identity, Repository } from './repository.ts';
export { type CommandOptions, type CommandResult, runCommand } from './run-command.ts';
export { type Snapshot, type Traces, type TrackedFile, Worktree } from './worktree.ts';
