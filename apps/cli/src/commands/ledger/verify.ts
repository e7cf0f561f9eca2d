import { type Verification, verifyLedger } from '@gate/ledger';
import type { Command } from 'commander';
import { formatOption, type LedgerFlags, ledgerOption } from '../../options.ts';
import type { KeptCheckpoint } from '../../output/printed.ts';
import { countOf, report } from '../../output/report.ts';
import { readCheckpoint, SIGNATURE_TEXT } from './keys.ts';

interface VerifyFlags extends LedgerFlags {
  readonly checkpoint?: string;
  readonly key?: string;
}

export function defineVerify(command: Command): void {
  command
    .description('Check every record. Exit 0 if the ledger is valid, and 1 if it is not.')
    .addOption(ledgerOption().makeOptionMandatory())
    .option('--checkpoint <file>', 'a checkpoint kept elsewhere, to find truncation or a rewrite')
    .option('--key <file>', 'the public key that must have signed it: PEM, or a verifier key')
    .addOption(formatOption())
    .addHelpText(
      'after',
      '\nExample:\n  gate ledger verify --ledger gate.ledger --checkpoint monday.checkpoint --key ledger.pub',
    )
    .action(async ({ ledger, checkpoint, key, format }: VerifyFlags) => {
      if (key !== undefined && checkpoint === undefined)
        command.error('error: --key needs --checkpoint');
      const kept = checkpoint === undefined ? undefined : readCheckpoint(checkpoint, key);
      const result = verify(ledger, kept);
      process.exitCode = result.valid ? 0 : 1;
      await report<'ledger-verify'>(format, { ...result, checkpoint: kept }, [
        describe(result),
        ...scope(kept),
      ]);
    });
}

function verify(file: string, kept?: KeptCheckpoint): Verification {
  const result = verifyLedger(file, kept);
  if (kept?.signature !== 'invalid') return result;
  const { checked, records } = result;
  return { valid: false, checked, records, broken: { seq: null, cause: SIGNATURE_TEXT.invalid } };
}

export function describe(result: Verification): string {
  if (result.valid) return `valid: ${countOf(result.records)}, root ${result.root}`;
  const { seq, cause } = result.broken;
  return `BROKEN${seq === null ? '' : ` at record ${seq}`}: ${cause}`;
}

function scope(kept?: KeptCheckpoint): string[] {
  if (kept === undefined) {
    return ['checked the chain only: truncation or a full rewrite shows only with --checkpoint'];
  }
  const checked = `checked the chain, and the first ${countOf(kept.size)} against the checkpoint`;
  return kept.signature === 'invalid' ? [] : [checked, SIGNATURE_TEXT[kept.signature]];
}
