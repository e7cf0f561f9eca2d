import { draftReview, parseDuration, readState, submit } from '@gate/authority';
import { check } from '@gate/batch';
import type { Command } from 'commander';
import { EXIT } from '../../exit-code.ts';
import { addGateOptions, type GateFlags, toGateOptions } from '../../input-options.ts';
import { notify } from '../../notify.ts';
import { emitDecision } from '../../output.ts';
import { reportReview } from './act.ts';
import { type SigningFlags, signingCommand } from './options.ts';
import { sign } from './sign.ts';
import { subjectOf } from './subject.ts';
import { withTeam } from './team.ts';

interface OpenFlags extends GateFlags, SigningFlags {
  readonly subject: string;
  readonly expires?: number;
  readonly replaces?: string;
}

export function defineOpen(command: Command): void {
  addGateOptions(signingCommand(command, 'review open old.jsonl new.jsonl --subject model.tar'))
    .description('Decide on a candidate and, if it is a PROMOTE, put it to the members.')
    .argument('<incumbent>', 'results of what is in use')
    .argument('[candidate]', 'results of the change, unless the first file holds both arms')
    .requiredOption('--subject <file|digest>', 'what would be deployed, or its SHA-256')
    .option('--expires <duration>', "end sooner than the roster's expiresAfter", parseDuration)
    .option(
      '--replaces <file|digest>',
      'whose new results the incumbent file holds, if you record deploys',
    )
    .action(open);
}

async function open(
  incumbent: string,
  candidate: string | undefined,
  flags: OpenFlags,
): Promise<void> {
  const subject = await subjectOf(flags.subject);
  const replaces = flags.replaces === undefined ? undefined : await subjectOf(flags.replaces);
  const { recordCheck } = await import('@gate/batch/record');
  const options = { ...toGateOptions(flags), incumbent, candidate };
  const decision = await check(options);
  if (decision.outcome !== 'PROMOTE') {
    await emitDecision(decision, flags);
    notify(`no review was opened: this is a ${decision.outcome}, not a PROMOTE`);
    process.exitCode = EXIT[decision.outcome];
    return;
  }
  await withTeam(flags, 'create', async (ledger, roster) => {
    const request = { subject, decision, lifetime: flags.expires, replaces };
    const signed = sign(draftReview(readState(ledger, roster), request, Date.now()), flags.key);
    const opened = ledger.transaction(() => {
      recordCheck(ledger, decision, options);
      return submit(ledger, roster, signed, Date.now());
    });
    await reportReview(flags.format, opened);
    if (flags.format === 'text')
      notify(`members vote with \`gate review vote ${opened.id} approve --key KEY\``);
  });
}
