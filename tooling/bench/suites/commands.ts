import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeInputs } from '../gaps/inputs.ts';
import { rankGaps, type Timing } from '../gaps/rank.ts';
import { STEPS } from '../gaps/steps.ts';
import { type Measurement, race } from '../measure.ts';
import { GATE } from '../process.ts';

const PRELUDE =
  'set -eo pipefail; gate() { "$NODE" "$GATE" "$@"; }; digest() { "$NODE" "$DIGEST" "$@"; }';
/** Nothing else is inherited: `NODE_EXTRA_CA_CERTS` slows Node's start, and `GATE_LEDGER` records. */
const ENV = {
  PATH: process.env.PATH,
  NODE: process.execPath,
  GATE,
  DIGEST: fileURLToPath(new URL('../gaps/digest.cjs', import.meta.url)),
};

/** Each command as a whole process, against the least that it could cost. */
export function measure(): AsyncIterable<Measurement> {
  return rankGaps(time);
}

async function time(folder: string, scale: number): Promise<Timing[]> {
  const afresh = (): void => {
    rmSync(folder, { recursive: true });
    writeInputs(folder, scale);
  };
  const runs = STEPS.flatMap((step) => {
    if (typeof step === 'string') return [() => shell(folder, step), () => {}];
    const [command, rest, says, [, floor]] = step;
    return [
      () => assert.match(shell(folder, `gate ${command} ${rest}`), says),
      () => shell(folder, floor),
    ];
  });
  // Small runs are mostly start-up, whose noise needs a median. Large ones would take too long.
  const [, ...times] = await race(scale === 1 ? 3 : 1, afresh, ...runs);
  return STEPS.flatMap((step, at) =>
    typeof step === 'string'
      ? []
      : {
          what: `\`gate ${step[0]}\``,
          floor: step[3][0],
          times: [times[2 * at]!, times[2 * at + 1]!],
        },
  );
}

function shell(cwd: string, line: string): string {
  const { status, stdout, stderr } = spawnSync('bash', ['--norc', '-c', `${PRELUDE}; ${line}`], {
    cwd,
    env: ENV,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  assert.equal(status, 0, `${line}\n${stderr}`);
  return stdout;
}
