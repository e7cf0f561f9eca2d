import { outputsIn, sweep } from '@gate/batch';
import type { SweepLine } from '@gate/packs';
import type { Command } from 'commander';
import { EXIT } from '../exit-code.ts';
import { addGateOptions, type GateFlags, queueOption, toGateOptions } from '../input-options.ts';
import { interruptible } from '../interrupt.ts';
import { notify } from '../notify.ts';
import { ledgerOption } from '../options.ts';
import { addOutputOptions, emitSweep, type OutputOptions } from '../output.ts';
import { progressLine } from '../progress.ts';

interface Flags extends GateFlags, OutputOptions {
  readonly rank?: string;
  readonly out?: string;
  readonly queue?: string;
  readonly ledger?: string;
}

export function define(command: Command): void {
  addGateOptions(addOutputOptions(command, 'sweep', { outputsIn }))
    .summary('decide on many candidates')
    .description(
      'Decide on each candidate, with confidence corrected for their number. Exits 0 if any is promoted, else 1.',
    )
    .argument('<incumbent>', 'results of what is in use: a file, a folder or FILE#ARM')
    .argument('[candidates...]', "files, folders of them or globs (default: the file's other arms)")
    .option('--rank <metrics>', 'order the promoted by these metrics, as in score,cost:lower')
    .option(
      '-o, --out <folder>',
      'save the decisions here, and redo only what is missing or changed',
    )
    .addOption(queueOption('hand the work to `gate worker` processes').conflicts('workers'))
    .addOption(ledgerOption('record the sweep in this ledger, as one sealed series'))
    .addHelpText('after', '\nExample:\n  gate sweep old.jsonl runs/ --rank score,cost')
    .action((incumbent: string, candidates: string[], flags: Flags) =>
      interruptible((signal) => run(incumbent, candidates, flags, signal)),
    );
}

async function run(
  incumbent: string,
  candidates: string[],
  flags: Flags,
  signal: AbortSignal,
): Promise<void> {
  const progress = progressLine('candidates');
  const options = {
    ...toGateOptions(flags),
    incumbent,
    candidates,
    exclude: flags.write?.map(({ file }) => file),
    out: flags.out,
    queue: flags.queue,
    // A backslash keeps a comma that is part of a metric's name.
    rank: flags.rank?.split(/(?<!\\),/).map((metric) => metric.replaceAll('\\,', ',').trim()),
    signal,
    onProgress: progress.update,
    onNotice(message: string): void {
      progress.clear();
      notify(message);
    },
  };
  const recording =
    flags.ledger === undefined
      ? undefined
      : (await import('./ledger/recording.ts')).sweepIntoLedger(flags.ledger, options);
  const lines = recording?.lines ?? sweep(options);
  const printsEachLine = process.stdout.isTTY && ['json', 'jsonl', 'csv'].includes(flags.format);
  async function* clearingProgress(): AsyncGenerator<SweepLine> {
    try {
      for await (const line of lines) {
        if (printsEachLine) progress.clear();
        yield line;
      }
    } finally {
      progress.clear();
    }
  }
  const isKept = recording !== undefined || flags.out !== undefined;
  const { promoted } = await emitSweep(clearingProgress(), flags, isKept);
  await recording?.announce(flags.format);
  process.exitCode = promoted > 0 ? EXIT.PROMOTE : EXIT.HOLD;
}
