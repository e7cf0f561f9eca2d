// Proves that Gate works as its users install it. `pnpm installs PART...` runs only those parts.
import { fork } from 'node:child_process';
import { packAll } from './tarballs.ts';

/** Two lists of about equal cost, which run side by side. */
const LANES = [
  ['command', 'git', 'platform', 'browser'],
  ['libraries', 'lint'],
];

const packed = packAll();
const chosen = process.argv.slice(2);
for (const parts of chosen.length > 0 ? [chosen] : LANES) {
  fork(new URL('parts.ts', import.meta.url), [packed, ...parts]).on('exit', (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}
