import { parseNote } from '@gate/ledger';
import { verifyGrowthProof, verifyRecordProof } from '@gate/ledger/proof';
import type { Command } from 'commander';
import { notify } from '../../notify.ts';
import { formatOption, type LedgerFlags, ledgerOption, positiveInteger } from '../../options.ts';
import { countOf, report } from '../../output/report.ts';
import { parseFile } from '../../read-file.ts';
import { withLedger } from '../../with-ledger.ts';
import { readCheckpoint, SIGNATURE_TEXT } from './keys.ts';

interface ProveFlags extends LedgerFlags {
  readonly checkpoint?: string;
  readonly since?: string;
}

interface CheckProofFlags {
  readonly checkpoint: string;
  readonly since?: string;
  readonly key?: string;
  readonly format: string;
}

export function defineProve(command: Command): void {
  command
    .description('Print a JSON proof that a record is in the ledger, or that it has only grown.')
    .argument('[seq]', 'the sequence number of the record', positiveInteger)
    .addOption(ledgerOption().makeOptionMandatory())
    .option('--since <file>', 'in place of a record: prove growth from this older checkpoint')
    .option('--checkpoint <file>', 'lead to this checkpoint (default: the ledger as it is now)')
    .addOption(formatOption().hideHelp())
    .addHelpText(
      'after',
      '\nExample:\n  gate ledger prove 42 --ledger gate.ledger --checkpoint monday.checkpoint > proof.json',
    )
    .action((seq: number | undefined, { ledger: file, checkpoint, since }: ProveFlags) => {
      if ((seq === undefined) === (since === undefined)) {
        command.error('error: give either a sequence number or --since');
      }
      const [head, old] = [checkpoint, since].map((path) =>
        path === undefined ? undefined : readCheckpoint(path),
      );
      return withLedger(file, { readOnly: true }, async (ledger) => {
        if ([head, old].some((kept) => kept && ledger.head(kept.size).root !== kept.root)) {
          notify('there is no proof: the ledger does not match the checkpoint');
          process.exitCode = 1;
          return;
        }
        const size = head?.size;
        const proof = old ? ledger.proveGrowth(old.size, size) : ledger.proveRecord(seq!, size);
        await report<'ledger-proof'>('json', proof);
      });
    });
}

export function defineCheckProof(command: Command): void {
  command
    .description('Check a proof against a checkpoint, with no ledger. Exit 0 if it holds, else 1.')
    .argument('<proof>', 'what `gate ledger prove` printed')
    .requiredOption('--checkpoint <file>', 'the checkpoint that it must lead to')
    .option('--since <file>', 'for a proof of growth, the older checkpoint')
    .option('--key <file>', 'the public key that must have signed them: PEM, or a verifier key')
    .addOption(formatOption())
    .addHelpText(
      'after',
      '\nExample:\n  gate ledger check-proof proof.json --checkpoint monday.checkpoint --key ledger.pub',
    )
    .action(async (file: string, { checkpoint, since, key, format }: CheckProofFlags) => {
      const proof = parseFile(file, parseNote);
      const head = readCheckpoint(checkpoint, key);
      const old = since === undefined ? undefined : readCheckpoint(since, key);
      const { signature } = old?.signature === 'invalid' ? old : head;
      const holds = old ? verifyGrowthProof(proof, old, head) : verifyRecordProof(proof, head);
      const valid = holds && signature !== 'invalid';
      const claim = old
        ? `the ledger only grew from ${countOf(old.size)} to ${countOf(head.size)}`
        : `the record is among the ${countOf(head.size)} of the checkpoint`;
      const summary = valid ? `valid: ${claim}` : `INVALID: this does not show that ${claim}`;
      process.exitCode = valid ? 0 : 1;
      await report<'ledger-check-proof'>(format, { valid, signature }, [
        summary,
        SIGNATURE_TEXT[signature],
      ]);
    });
}
