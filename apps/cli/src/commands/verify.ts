import { type Authorisation, authorise } from '@gate/authority';
import type { Digest } from '@gate/canon';
import { type Command, Option } from 'commander';
import { ledgerOption } from '../options.ts';
import { report } from '../output/report.ts';
import { readJson } from '../read-file.ts';
import { type TeamFlags, teamCommand } from './review/options.ts';
import { subjectOf } from './review/subject.ts';
import { readRoster } from './review/team.ts';

interface VerifyFlags extends TeamFlags {
  readonly subject: string;
  readonly bundle?: string;
  readonly checkpoint?: string;
  readonly key?: string;
}

export function define(command: Command): void {
  teamCommand(command, 'verify --subject model.tar', ledgerOption())
    .summary('check that people have authorised a deploy')
    .description('Exit 0 if people have authorised this subject, and else 1 with the reason.')
    .requiredOption('--subject <file|digest>', 'what is to be deployed, or its SHA-256')
    .option('--checkpoint <file>', 'a checkpoint kept elsewhere, to find truncation or a rewrite')
    .option('--key <file>', 'the public key that must have signed the checkpoint')
    .addOption(
      new Option('--bundle <file>', 'an exported review, in place of the ledger').conflicts(
        'checkpoint',
      ),
    )
    .action(async (flags: VerifyFlags) => {
      const { ledger, bundle, checkpoint, key, format } = flags;
      const both = bundle !== undefined && command.getOptionValueSource('ledger') === 'cli';
      if (both || !(ledger || bundle)) command.error('error: give either --ledger or --bundle');
      if (key !== undefined && !checkpoint) command.error('error: --key needs --checkpoint');
      const subject = await subjectOf(flags.subject);
      const result = await verify(subject, flags);
      process.exitCode = result.authorised ? 0 : 1;
      const facts = result.authorised
        ? { authorised: true as const, ...result.application }
        : result;
      await report<'verify'>(format, { subject, ...facts }, [describe(subject, result)]);
    });
}

async function verify(
  subject: Digest,
  { ledger, bundle, ...flags }: VerifyFlags,
): Promise<Authorisation> {
  const request = { subject, roster: readRoster(flags.roster), now: Date.now() };
  if (bundle !== undefined) return authorise({ ...request, bundle: readJson(bundle) });
  if (flags.checkpoint === undefined) return authorise({ ...request, ledger });
  const { readCheckpoint, SIGNATURE_TEXT } = await import('./ledger/keys.ts');
  const checkpoint = readCheckpoint(flags.checkpoint, flags.key);
  if (checkpoint.signature === 'invalid')
    return { authorised: false, reason: SIGNATURE_TEXT.invalid };
  return authorise({ ...request, ledger, checkpoint });
}

function describe(subject: Digest, result: Authorisation): string {
  if (!result.authorised) return `NOT AUTHORISED ${subject}: ${result.reason}`;
  const { review, finality, approvedBy } = result.application;
  return `AUTHORISED ${subject}: review ${review} is ${finality}, approved by ${approvedBy.join(', ')}`;
}
