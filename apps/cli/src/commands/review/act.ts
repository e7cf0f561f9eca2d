import {
  draft,
  type Intent,
  type ReviewStatus,
  reviewStatus,
  type Submitted,
} from '@gate/authority';
import { GateError } from '@gate/canon';
import type { Command } from 'commander';
import { report } from '../../output/report.ts';
import { type SigningFlags, signingCommand } from './options.ts';
import { enact } from './team.ts';
import { statusLines } from './text.ts';

const PURPOSES = {
  challenge:
    'Object before the dispute window closes. The review is not HARD until it is dismissed.',
  appeal: 'Object after the window has closed. The review is not ABSOLUTE until it is dismissed.',
  revoke: 'End a review for good, as its author, an approver, an admin or an owner.',
  seal: "Seal a HARD review's records, which makes it ABSOLUTE.",
};

export function defineActs(review: Command): void {
  for (const kind of Object.keys(PURPOSES) as (keyof typeof PURPOSES)[]) {
    actCommand(review.command(kind), `review ${kind}`)
      .description(PURPOSES[kind])
      .action(async (id: string, flags: SigningFlags) =>
        reportReview(
          flags.format,
          await act(id, flags, ({ digest }) => ({ kind, on: digest, reason: flags.reason })),
        ),
      );
  }
  actCommand(review.command('dismiss'), 'review dismiss')
    .description('Withdraw your challenge or appeal, or join the quorum that dismisses another.')
    .argument('[member]', 'whose objection, if several are open')
    .action(async (id: string, member: string | undefined, flags: SigningFlags) =>
      reportReview(
        flags.format,
        await act(id, flags, (status) => dismissal(status, member, flags.reason)),
      ),
    );
}

export function actCommand(command: Command, name: string): Command {
  return signingCommand(command, `${name} 3f9a1c0e5b7d2a64`)
    .argument('<id>', 'the review')
    .option('--reason <text>', 'why, for the record');
}

/** Signs and records one action on a review. */
export function act(
  id: string,
  flags: SigningFlags,
  intend: (status: ReviewStatus) => Intent,
): Promise<Submitted> {
  return enact(flags, id, (state) =>
    draft(state, intend(reviewStatus(state, id, Date.now())), Date.now()),
  );
}

export function reportReview(
  format: string,
  { state, id }: Omit<Submitted, 'member'>,
): Promise<void> {
  const status = reviewStatus(state, id, Date.now());
  return report<'review-status'>(format, status, statusLines(status));
}

function dismissal({ objections, digest }: ReviewStatus, whose?: string, reason?: string): Intent {
  const [only, other] = objections.filter(({ member }) => member === (whose ?? member));
  if (only && !other) return { kind: 'dismiss', on: digest, objection: only.digest, reason };
  throw new GateError({
    code: 'no-such-objection',
    cause: only ? 'several objections are open' : 'no such objection is open',
    remedy: 'name a member whose objection `gate review status` shows',
  });
}
