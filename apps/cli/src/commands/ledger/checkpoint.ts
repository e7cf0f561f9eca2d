import { type Ledger, verifyLedger } from '@gate/ledger';
import { formatCheckpoint, formatVerifierKey, signNote } from '@gate/ledger/proof';
import type { Command } from 'commander';
import { notify } from '../../notify.ts';
import { formatOption, type LedgerFlags, ledgerOption } from '../../options.ts';
import { print } from '../../output/print.ts';
import { report } from '../../output/report.ts';
import { withLedger } from '../../with-ledger.ts';
import { MAKE_KEY, readSigner } from './keys.ts';
import { describe } from './verify.ts';

interface CheckpointFlags extends LedgerFlags {
  readonly key?: string;
  readonly origin?: string;
}

export function defineCheckpoint(command: Command): void {
  command
    .description("Verify the ledger, and print a checkpoint to keep out of its writers' reach.")
    .addOption(ledgerOption().makeOptionMandatory())
    .option('--key <file>', 'sign it with this Ed25519 private key (PEM)')
    .option('--origin <name>', "the ledger's name (default: made from its first record's hash)")
    .addOption(formatOption())
    .addHelpText(
      'after',
      `
Make a key once, and give its public half to whoever verifies:
  ${MAKE_KEY}
  openssl pkey -in ledger.key -pubout -out ledger.pub

Example:
  gate ledger checkpoint --ledger gate.ledger --key ledger.key > monday.checkpoint`,
    )
    .action((options: CheckpointFlags) =>
      withLedger(options.ledger, { readOnly: true }, (ledger) => checkpoint(ledger, options)),
    );
}

async function checkpoint(ledger: Ledger, options: CheckpointFlags): Promise<void> {
  const key = options.key === undefined ? undefined : readSigner(options.key);
  const result = verifyLedger(options.ledger);
  if (!result.valid) {
    notify(`no checkpoint was made. ${describe(result)}`);
    process.exitCode = 1;
    return;
  }
  const origin = options.origin ?? defaultOrigin(ledger);
  const head = { origin, size: result.records, root: result.root };
  const signer = key && { ...key, name: origin };
  const note = signer ? await signNote(formatCheckpoint(head), signer) : formatCheckpoint(head);
  const verifierKey = signer && formatVerifierKey(signer);
  if (!signer) notify('this checkpoint is unsigned; --key signs it');
  await (options.format === 'json'
    ? report<'ledger-checkpoint'>('json', { ...head, note, verifierKey })
    : print(note));
}

function defaultOrigin(ledger: Ledger): string {
  const [first] = ledger.records({ to: 1 });
  return `gate-ledger/${first?.hash.slice(-16) ?? 'empty'}`;
}
