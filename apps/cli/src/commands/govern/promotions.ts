import { authorise, promotionStatus, readState, type State } from '@gate/authority';
import { check } from '@gate/batch';
import { type Digest, GateError } from '@gate/canon';
import type { Command } from 'commander';
import { EXIT } from '../../exit-code.ts';
import { addGateOptions, type GateFlags, toGateOptions } from '../../input-options.ts';
import { positiveInteger } from '../../options.ts';
import { report } from '../../output/report.ts';
import { act, actCommand } from '../review/act.ts';
import {
  type SigningFlags,
  signingCommand,
  type TeamFlags,
  teamCommand,
} from '../review/options.ts';
import { readRoster, withTeam } from '../review/team.ts';
import { promotionLine, promotionLines } from './text.ts';

export function defineMoves(govern: Command): void {
  actCommand(govern.command('apply'), 'govern apply')
    .description(
      'Record that your deploy of an authorised subject has begun. Gate deploys nothing.',
    )
    .action(async (id: string, flags: SigningFlags) => {
      const begun = await act(id, flags, ({ digest: on, subject }) => {
        requireAuthorised(subject, flags);
        return { kind: 'deploy', on, reason: flags.reason };
      });
      await reportPromotion(flags.format, begun);
    });
  defineVerify(govern.command('verify'));
  signingCommand(govern.command('done'), "govern done 3f9a1c0e5b7d2a64 --closing 'Live and well.'")
    .description('Close and seal a verified promotion. Its subject becomes the incumbent.')
    .argument('<id>', 'the review')
    .requiredOption('--closing <text>', 'how it went, for the record')
    .action(async (id: string, flags: SigningFlags & { closing: string }, command: Command) => {
      if (flags.closing.trim() === '') command.error('error: --closing is blank');
      await reportPromotion(
        flags.format,
        await act(id, flags, ({ digest: on }) => ({ kind: 'close', on, reason: flags.closing })),
      );
    });
  actCommand(govern.command('cancel'), 'govern cancel')
    .description('Revoke a review, which cancels its promotion if that is unfinished.')
    .action(async (id: string, flags: SigningFlags) => {
      await reportPromotion(
        flags.format,
        await act(id, flags, ({ digest: on }) => ({ kind: 'revoke', on, reason: flags.reason })),
      );
    });
}

function defineVerify(command: Command): void {
  addGateOptions(signingCommand(command, 'govern verify 3f9a1c0e5b7d2a64 old.jsonl live.jsonl'))
    .description(
      'Gate results from after the deploy. Exits 0 for PROMOTE, 1 for HOLD and 3 for ROLLBACK.',
    )
    .argument('<id>', 'the review')
    .argument('<incumbent>', 'results of what was replaced')
    .argument('[deployed]', 'results since the deploy, unless the first file holds both arms')
    .action(
      async (
        id: string,
        incumbent: string,
        candidate: string | undefined,
        flags: SigningFlags & GateFlags,
      ) => {
        const decision = await check({ ...toGateOptions(flags), incumbent, candidate });
        const { state } = await act(id, flags, ({ digest: on }) => ({
          kind: 'observe',
          on,
          decision,
        }));
        const status = promotionStatus(state, id, Date.now());
        const failed = decision.checks.filter((each) => each.status !== 'pass');
        process.exitCode = EXIT[decision.outcome];
        await report<'govern-verify'>(
          flags.format,
          { ...status, outcome: decision.outcome, decision },
          [
            promotionLine(status),
            ...failed.map(({ status, name, message }) => `  ${status} ${name}: ${message}`),
          ],
        );
      },
    );
}

export function defineStatus(command: Command): void {
  teamCommand(command, 'govern status')
    .description('Show the incumbent and the unfinished promotions, or the moves of one.')
    .argument('[id]', 'a review')
    .option('--last <count>', 'how many unfinished promotions', positiveInteger, 100)
    .action((id: string | undefined, { last, ...flags }: TeamFlags & { last: number }) =>
      withTeam(flags, 'read', (...team) => {
        if (id) return reportPromotion(flags.format, { id, state: readState(...team, { id }) });
        const state = readState(...team, { latest: last, unfinished: true });
        const promotions = [...state.reviews.keys()]
          .map((each) => promotionStatus(state, each, Date.now()))
          .filter(({ finished }) => !finished);
        const incumbent = state.incumbent?.plan.subject ?? null;
        const stalled = promotions.filter((each) => each.stalled).map((each) => each.id);
        return report<'govern-status'>(flags.format, { incumbent, stalled, promotions }, [
          incumbent ? `the incumbent is ${incumbent}` : 'no promotion is DONE yet',
          ...promotions.map(promotionLine),
          ...(promotions.length >= last ? ['there may be older ones: raise --last'] : []),
        ]);
      }),
    );
}

function reportPromotion(
  format: string,
  { state, id }: { state: State; id: string },
): Promise<void> {
  const status = promotionStatus(state, id, Date.now());
  return report<'govern-promotion'>(format, status, promotionLines(status));
}

/** A script may take a recorded APPLY as its cue, so this checks all that `gate verify` does. */
function requireAuthorised(subject: Digest, { ledger, roster }: TeamFlags): void {
  const result = authorise({ subject, ledger, roster: readRoster(roster), now: Date.now() });
  if (result.authorised) return;
  const remedy = 'deploy only what `gate verify` authorises';
  throw new GateError({ code: 'not-authorised', cause: result.reason, remedy });
}
