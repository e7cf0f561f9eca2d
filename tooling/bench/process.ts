import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const GATE = fileURLToPath(new URL('../../apps/cli/bin/gate.js', import.meta.url));

const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
`)}`;

/** Runs Node to its end and gives what it printed. A verdict's exit code is no failure. */
export function runNode(args: readonly string[]): string {
  return spawnNode(args)[1]!.toString();
}

/** Runs Node to its end and gives its peak resident memory in megabytes. */
export function peakMegabytes(args: readonly string[]): number {
  return Math.round(Number(spawnNode(['--import', REPORT_MEMORY, ...args], 'ignore')[3]) / 1024);
}

function spawnNode(args: readonly string[], stdout: 'pipe' | 'ignore' = 'pipe'): (Buffer | null)[] {
  const { status, output, stderr } = spawnSync(process.execPath, args, {
    cwd: new URL('..', import.meta.url),
    // Loading certificates slows every start of Node, which would flatter a ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, GATE_LEDGER: undefined },
    stdio: ['ignore', stdout, 'pipe', 'pipe'],
    maxBuffer: 2 ** 31,
  });
  if (stderr.length > 0 || ![0, 1, 3].includes(status ?? -1))
    throw new Error(`exit ${status}: ${stderr}`);
  return output;
}
