import { loadCheck } from '@gate/batch';
import { decide, ragoptDecisionJson } from '@gate/packs';
import type { Command } from 'commander';
import { EXIT } from '../exit-code.ts';
import { addGateOptions, type GateFlags, toGateOptions } from '../input-options.ts';
import { ledgerOption } from '../options.ts';
import { addOutputOptions, emitDecision, type OutputOptions } from '../output.ts';

export function define(command: Command): void {
  addGateOptions(addOutputOptions(command, 'decision', { printOnly: ['ragopt'] }))
    .summary('decide on one candidate')
    .description('Decide on one candidate. Exits 0 for PROMOTE, 1 for HOLD and 3 for ROLLBACK.')
    .argument('<incumbent>', 'results of what is in use: a file, a folder, FILE#ARM or -')
    .argument('[candidate]', 'results of the change, unless the first file holds both arms')
    .addOption(ledgerOption('record the decision in this ledger'))
    .addHelpText('after', '\nExample:\n  gate check old.jsonl new.jsonl -p gate.yaml')
    .action(
      async (
        incumbent: string,
        candidate: string | undefined,
        flags: GateFlags & OutputOptions & { ledger?: string },
      ) => {
        const options = { ...toGateOptions(flags), incumbent, candidate };
        const { gate, policy, report } = await loadCheck(options);
        const decision = decide(gate, report, options);
        const printed =
          flags.format === 'ragopt' ? ragoptDecisionJson(policy, report, decision) : undefined;
        const announce =
          flags.ledger === undefined
            ? undefined
            : await (await import('./ledger/recording.ts')).checkIntoLedger(
                flags.ledger,
                decision,
                options,
              );
        await emitDecision(decision, flags, printed);
        await announce?.(flags.format);
        process.exitCode = EXIT[decision.outcome];
      },
    );
}
