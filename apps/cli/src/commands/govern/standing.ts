import { draft, type Intent, readState, standings } from '@gate/authority';
import type { Digest } from '@gate/canon';
import type { Command } from 'commander';
import { report } from '../../output/report.ts';
import {
  type SigningFlags,
  signingCommand,
  type TeamFlags,
  teamCommand,
} from '../review/options.ts';
import { enact, withTeam } from '../review/team.ts';
import { ballotOf } from '../review/vote.ts';
import { standingLines } from './text.ts';

export function defineStanding(govern: Command): void {
  teamCommand(govern.command('standing'), 'govern standing')
    .description("Show each member's standing, in basis points.")
    .action(reportStanding);
  signingCommand(govern.command('contest'), "govern contest 3f9a1c0e5b7d2a64 --reason 'A slip.'")
    .description('Answer a proof that you voted both ways, before its penalty begins.')
    .argument('<id>', 'the review or proposal')
    .requiredOption('--reason <text>', 'your account')
    .action((id: string, flags: SigningFlags & { reason: string }) =>
      answer(flags, id, (on) => ({ kind: 'contest', on, reason: flags.reason })),
    );
  signingCommand(govern.command('excuse'), 'govern excuse 3f9a1c0e5b7d2a64 reviewer-1')
    .description('Join the quorum that lifts the penalty of a contested equivocation.')
    .argument('<id>', 'the review or proposal')
    .argument('<member>', 'who contested it')
    .action((id: string, member: string, flags: SigningFlags) =>
      answer(flags, id, (on) => ({ kind: 'excuse', on, member })),
    );
  signingCommand(govern.command('leave'), 'govern leave')
    .description('Give up your vote. `gate ledger export` gives you the whole record to keep.')
    .option('--reason <text>', 'why, for the record')
    .action(async (flags: SigningFlags) => {
      await enact(flags, undefined, (state) =>
        draft(state, { kind: 'leave', reason: flags.reason }, Date.now()),
      );
      await reportStanding(flags);
    });
}

async function answer(
  flags: SigningFlags,
  id: string,
  intend: (on: Digest) => Intent,
): Promise<void> {
  await enact(flags, id, (state) => draft(state, intend(ballotOf(state, id).on), Date.now()));
  await reportStanding(flags);
}

function reportStanding(flags: TeamFlags): Promise<void> {
  return withTeam(flags, 'read', (ledger, roster) => {
    const members = standings(readState(ledger, roster, { all: true }), Date.now());
    return report<'govern-standing'>(flags.format, { members }, members.flatMap(standingLines));
  });
}
