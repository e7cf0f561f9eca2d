import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { duration, type Measurement, race } from '../measure.ts';
import { GATE, peakMegabytes, runNode } from '../process.ts';
import { sweepFiles } from '../sweep/data.ts';
import { CONFIDENCE } from '../sweep/gates.ts';
import { withQueue } from '../sweep/queue.ts';
import { sweepArguments } from '../sweep/versus.ts';

const DEMO = fileURLToPath(new URL('../../../fixtures/demo', import.meta.url));
const SWEEP = { name: 'JSONL', format: 'jsonl', candidates: 400, cases: 20_000 } as const;

export async function* measure(): AsyncIterable<Measurement> {
  yield startUp('200 pairs of CSV', checkArguments(200));
  yield startUp("the demo's 240 pairs of JSONL", demoArguments());
  for (const candidates of [400, 2000]) {
    const files = sweepFiles({ ...SWEEP, candidates });
    yield twoWorkers(`${candidates / 50} million rows`, sweepArguments(files, CONFIDENCE), 1.7);
  }
  yield twoWorkers('one pair of 10 million cases', checkArguments(10_000_000));
  yield queue();
  yield growth('small candidates', 100_000, 400, (candidates) =>
    sweepArguments(
      sweepFiles({ name: 'small', format: 'jsonl', candidates, cases: 20 }),
      CONFIDENCE,
    ),
  );
  yield growth('cases in one pair', 10_000_000, 2048, checkArguments);
}

function demoArguments(): string[] {
  const candidate = join('candidates', readdirSync(join(DEMO, 'candidates'))[0]!);
  const [incumbent, first, policy] = ['incumbent.jsonl', candidate, 'gate.yaml'].map((path) =>
    join(DEMO, path),
  );
  return [GATE, 'check', incumbent!, first!, '-p', policy!];
}

function checkArguments(cases: number): string[] {
  const files = sweepFiles({ name: 'pair', format: 'csv', candidates: 1, cases });
  const [, , incumbent, , ...policy] = sweepArguments(files, CONFIDENCE).slice(0, 6);
  return [
    GATE,
    'check',
    incumbent!,
    join(files.candidates, readdirSync(files.candidates)[0]!),
    ...policy,
  ];
}

async function startUp(what: string, args: string[]): Promise<Measurement> {
  const [check, bare] = await race(
    61,
    () => runNode(args),
    () => runNode(['-e', '0']),
  );
  return {
    what: `\`gate check\` on ${what}`,
    gate: duration(check),
    peer: `\`node -e 0\` ${duration(bare)} (${(check / bare).toFixed(2)}×)`,
    target: { text: 'at most 2.5×', met: check <= 2.5 * bare },
  };
}

async function twoWorkers(what: string, args: string[], factor?: number): Promise<Measurement> {
  const [alone, paired] = await race(
    3,
    () => runNode([...args, '--workers', '1']),
    () => runNode([...args, '--workers', '2']),
  );
  return {
    what: `two workers, ${what}`,
    gate: duration(paired),
    peer: `one worker ${duration(alone)} (${(alone / paired).toFixed(2)}×)`,
    ...(factor && { target: { text: `${factor}×`, met: alone >= factor * paired } }),
  };
}

function queue(): Promise<Measurement> {
  const args = sweepArguments(sweepFiles(SWEEP), CONFIDENCE);
  return withQueue(async (url) => {
    const [remote, local] = await race(
      5,
      () => runNode([...args, '--queue', url]),
      () => runNode([...args, '--workers', '2']),
    );
    return {
      what: 'the queue, with a running worker of two threads',
      gate: duration(remote),
      peer: `local pool ${duration(local)} (${Math.round((100 * local) / remote)}%)`,
      target: { text: '80%', met: local >= 0.8 * remote },
    };
  });
}

/** One run at a tenth of the size, and one at the full size with its peak memory. */
async function growth(
  what: string,
  size: number,
  megabytes: number,
  argumentsFor: (size: number) => string[],
): Promise<Measurement> {
  const [small, large] = [argumentsFor(size / 10), argumentsFor(size)];
  let memory = 0;
  const [tenth, whole] = await race(
    1,
    () => peakMegabytes(small),
    () => {
      memory = peakMegabytes(large);
    },
  );
  return {
    what: `${size} ${what}`,
    gate: `${duration(whole)}, ${memory} MB`,
    peer: `a tenth of them ${duration(tenth)}`,
    target: {
      text: `linear, under ${megabytes} MB`,
      met: whole < 13 * tenth && memory < megabytes,
    },
  };
}
