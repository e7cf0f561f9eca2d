import type { Command } from 'commander';
import { EXIT } from '../exit-code.ts';
import { addOutputOptions, emitDecision, emitSweep, type OutputOptions } from '../output.ts';

const HELP = `
The exit code is that of the original run. A decision that was edited is refused.

Example:
  gate report sweep.jsonl --write report.html --write comment.md`;

export function define(command: Command): void {
  addOutputOptions(command, 'sweep')
    .description('render a stored decision or sweep again')
    .argument('<file>', "the JSON or JSONL of a check or a sweep, a sweep's --out folder, or -")
    .addHelpText('after', HELP)
    .action(async (file: string, options: OutputOptions) => {
      const { readStored } = await import('@gate/batch/stored');
      const stored = await readStored(file);
      if ('decision' in stored) {
        await emitDecision(stored.decision, options);
        process.exitCode = EXIT[stored.decision.outcome];
      } else {
        const { promoted } = await emitSweep(stored.sweep, options);
        process.exitCode = promoted > 0 ? EXIT.PROMOTE : EXIT.HOLD;
      }
    });
}
