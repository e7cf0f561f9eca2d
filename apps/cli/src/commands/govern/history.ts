import { proposalStatus, readState } from '@gate/authority';
import type { Command } from 'commander';
import { fields, report } from '../../output/report.ts';
import { type TeamFlags, teamCommand } from '../review/options.ts';
import { withTeam } from '../review/team.ts';
import { proposalLines } from './text.ts';

export function defineHistory(command: Command): void {
  teamCommand(command, 'govern history')
    .description('Show every proposal, and the roster that is now in force.')
    .action((flags: TeamFlags) =>
      withTeam(flags, 'read', (...team) => {
        const state = readState(...team);
        const { digest, document, members, policies } = state.roster;
        const proposals = [...state.proposals.keys()].map((id) =>
          proposalStatus(state, id, Date.now()),
        );
        return report<'govern-history'>(flags.format, { proposals, digest, roster: document }, [
          ...proposals.flatMap(proposalLines),
          `in force: roster ${digest}`,
          ...fields([
            ['members', members.map(({ id }) => id).join(', ')],
            ...policies.map((policy) => ['policy', policy] as const),
          ]),
        ]);
      }),
    );
}
