export { type CheckOptions, check, type LoadedCheck, loadCheck } from './check.ts';
export { type DropsOptions, drops, type PooledDrops } from './drops/drops.ts';
export { requireNew, writeNewFile } from './new-file.ts';
export { readPolicy } from './read-policy.ts';
export { readText, unreadableFile } from './read-text.ts';
export { outputsIn } from './resume/out-folder.ts';
export type { GateOptions } from './setup.ts';
export { type StartedPolicy, type StartOptions, startPolicy } from './start-policy.ts';
export { type SweepOptions, sweep } from './sweep.ts';
