import { exportBundle, readState, reviewStatus } from '@gate/authority';
import type { Command } from 'commander';
import { positiveInteger } from '../../options.ts';
import { countOf, report } from '../../output/report.ts';
import { reportReview } from './act.ts';
import { type TeamFlags, teamCommand } from './options.ts';
import { readRoster, withTeam } from './team.ts';
import { listLine } from './text.ts';

export function defineStatus(command: Command): void {
  teamCommand(command, 'review status 3f9a1c0e5b7d2a64')
    .description('Show how far a review has come. A deploy asks `gate verify` instead.')
    .argument('<id>', 'the review')
    .action((id: string, flags: TeamFlags) =>
      withTeam(flags, 'read', (...team) =>
        reportReview(flags.format, { id, state: readState(...team, { id }) }),
      ),
    );
}

export function defineList(command: Command): void {
  teamCommand(command, 'review list')
    .description('List reviews, the newest last.')
    .option('--last <count>', 'how many', positiveInteger, 100)
    .action(({ last, ...flags }: TeamFlags & { last: number }) =>
      withTeam(flags, 'read', (...team) => {
        const state = readState(...team, { latest: last });
        const ids = [...state.reviews.keys()].slice(-last);
        const reviews = ids.map((id) => reviewStatus(state, id, Date.now()));
        const ignored = state.ignored.filter(({ signed }) => signed.action.kind === 'open').length;
        return report<'review-list'>(flags.format, { reviews, ignored }, [
          ...reviews.map(listLine),
          `${reviews.length === last ? 'the last ' : ''}${countOf(reviews.length, 'review')}`,
          ...(ignored > 0 ? [`and ${ignored} that this roster does not count`] : []),
        ]);
      }),
    );
}

export function defineExport(command: Command): void {
  teamCommand(command, 'review export 3f9a1c0e5b7d2a64')
    .description('Print a review as a JSON bundle, for `gate verify --bundle` or a vote elsewhere.')
    .argument('<id>', 'the review')
    .action((id: string, flags: TeamFlags) =>
      report<'review-bundle'>('json', exportBundle(flags.ledger, readRoster(flags.roster), id)),
    );
}
