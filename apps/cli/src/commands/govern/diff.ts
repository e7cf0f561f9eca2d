import type { Command } from 'commander';
import { formatOption } from '../../options.ts';
import { report } from '../../output/report.ts';
import { changeLines, corpusLines } from './text.ts';

export const CORPUS_FLAG = '--corpus <path>';
export const CORPUS_PURPOSE =
  'past evidence: a ledger, or a folder with `incumbent.*` beside candidates';

export function defineDiff(command: Command): void {
  command
    .description('Compare two policies rule by rule. Exits 1 if anything is, or may be, looser.')
    .argument('<old>', 'a gate.yaml, a ragopt policy, a gate pack or a binding')
    .argument('<new>')
    .option(CORPUS_FLAG, CORPUS_PURPOSE)
    .addOption(formatOption())
    .addHelpText('after', '\nExample:\n  gate govern diff gate.yaml next.yaml --corpus gate.ledger')
    .action(async (old: string, next: string, flags: { corpus?: string; format: string }) => {
      const { comparePolicies } = await import('@gate/batch/corpus');
      const diff = await comparePolicies(old, next, flags.corpus);
      process.exitCode = diff.loosens ? 1 : 0;
      await report<'govern-diff'>(flags.format, diff, [
        diff.loosens ? 'The new policy loosens the gate.' : 'The new policy is no looser.',
        ...changeLines(diff.changes),
        ...corpusLines(diff.corpus),
      ]);
    });
}
