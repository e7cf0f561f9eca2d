import {
  draft,
  draftProposal,
  proposalStatus,
  proposedPolicies,
  type Replayed,
  type State,
} from '@gate/authority';
import { readPolicy } from '@gate/batch';
import type { Swap } from '@gate/batch/corpus';
import type { Ledger } from '@gate/ledger';
import type { Command } from 'commander';
import { notify } from '../../notify.ts';
import { report } from '../../output/report.ts';
import { type SigningFlags, signingCommand } from '../review/options.ts';
import { enact, readRoster } from '../review/team.ts';
import { CORPUS_FLAG, CORPUS_PURPOSE } from './diff.ts';
import { proposalLines } from './text.ts';

interface ProposalFlags extends SigningFlags {
  readonly newRoster?: string;
  readonly corpus?: string;
}

export function definePropose(command: Command): void {
  signingCommand(command, 'govern propose gate.yaml next.yaml')
    .description('Propose one policy in place of another, a new roster, or both.')
    .argument('[old]', 'a policy that the roster accepts')
    .argument('[new]', 'the policy to accept in its place')
    .option('--new-roster <file>', 'the roster as it should be')
    .option(CORPUS_FLAG, `${CORPUS_PURPOSE} (default: this ledger's latest decisions)`)
    .option('--reason <text>', 'why, for the voters')
    .action(async (old: string | undefined, next: string | undefined, flags: ProposalFlags) => {
      if (old === undefined ? flags.newRoster === undefined : next === undefined) {
        command.error('error: give two policies, or --new-roster');
      }
      const policy =
        old && next ? { from: await readPolicy(old), to: await readPolicy(next) } : undefined;
      const roster = flags.newRoster === undefined ? undefined : readRoster(flags.newRoster);
      const proposed = await enact(flags, undefined, async (state, ledger) => {
        const corpus = policy && (await replay(ledger, policy, flags.corpus));
        return draftProposal(state, { policy, roster, corpus, reason: flags.reason }, Date.now());
      });
      await reportProposal(flags.format, proposed);
    });
}

export function defineEndorse(command: Command): void {
  signingCommand(command, 'govern endorse 3f9a1c0e5b7d2a64')
    .description('Say that a constitutional proposal should come to a vote.')
    .argument('<id>', 'the proposal')
    .action(async (id: string, flags: SigningFlags) => {
      const endorsed = await enact(flags, id, (state) => {
        const { digest: on } = proposalStatus(state, id, Date.now());
        return draft(state, { kind: 'endorse', on }, Date.now());
      });
      await reportProposal(flags.format, endorsed);
    });
}

export function defineActivate(command: Command): void {
  signingCommand(command, 'govern activate 3f9a1c0e5b7d2a64')
    .description('Replay the corpus, and put an approved proposal into force.')
    .argument('<id>', 'the proposal')
    .option(CORPUS_FLAG, `${CORPUS_PURPOSE} (default: the proposal's)`)
    .action(async (id: string, flags: ProposalFlags) => {
      const activated = await enact(flags, id, async (state, ledger) => {
        const { digest: on, corpus: declared, seq } = proposalStatus(state, id, Date.now());
        const policy = proposedPolicies(state, id);
        const corpus =
          policy && (await replay(ledger, policy, flags.corpus ?? declared?.path, seq));
        return draft(state, { kind: 'activate', on, corpus }, Date.now());
      });
      await reportProposal(flags.format, activated);
    });
}

export function reportProposal(
  format: string,
  { state, id }: { state: State; id: string },
): Promise<void> {
  const status = proposalStatus(state, id, Date.now());
  return report<'govern-proposal'>(format, status, proposalLines(status));
}

async function replay(ledger: Ledger, swap: Swap, path?: string, upTo?: number): Promise<Replayed> {
  const { replayCorpus, replayRecent } = await import('@gate/batch/corpus');
  const { skipped, ...corpus } = await (path
    ? replayCorpus(path, swap)
    : replayRecent(ledger, swap, upTo));
  for (const reason of skipped) notify(`not replayed: ${reason}`);
  return corpus;
}
