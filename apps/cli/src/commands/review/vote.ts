import { createInterface } from 'node:readline';
import {
  draft,
  proposalStatus,
  readBundle,
  readState,
  reviewStatus,
  type Signed,
  type State,
  submit,
} from '@gate/authority';
import { requireNew, writeNewFile } from '@gate/batch';
import { type Digest, GateError } from '@gate/canon';
import { terminalText } from '@gate/render';
import { Argument, type Command } from 'commander';
import { ledgerOption } from '../../options.ts';
import { report } from '../../output/report.ts';
import { readJson } from '../../read-file.ts';
import { reportProposal } from '../govern/proposals.ts';
import { proposalLines } from '../govern/text.ts';
import { reportReview } from './act.ts';
import { type SigningFlags, signingCommand, type TeamFlags, teamCommand } from './options.ts';
import { sign } from './sign.ts';
import { readRoster, withTeam } from './team.ts';
import { ballotLines } from './text.ts';

type Choice = 'approve' | 'reject';

interface VoteFlags extends SigningFlags {
  readonly yes?: boolean;
  readonly bundle?: string;
  readonly out?: string;
}

export function defineVote(command: Command, matter: 'review' | 'proposal'): void {
  signingCommand(command, `${command.parent!.name()} vote 3f9a1c0e5b7d2a64 approve`, ledgerOption())
    .description(`See what a ${matter} asks, and sign your vote on it.`)
    .argument('<id>', `the ${matter}`)
    .addArgument(new Argument('<choice>').choices(['approve', 'reject']))
    .option('--bundle <file>', `read the ${matter} from its export, where there is no ledger`)
    .option('-o, --out <file>', 'write the vote to a new file for `gate review import`')
    .action(async (id: string, choice: Choice, flags: VoteFlags) => {
      const { bundle, out, format } = flags;
      if (bundle === undefined ? !flags.ledger : out === undefined) {
        command.error('error: give --ledger, or else --bundle with --out');
      }
      if (out !== undefined) requireNew(out);
      const state =
        bundle === undefined
          ? await withTeam(flags, 'read', async (...team) => readState(...team, { id }))
          : readBundle(readJson(bundle), readRoster(flags.roster));
      const vote = await signVote(state, id, choice, flags);
      if (out === undefined) return record([vote], flags);
      writeNewFile(out, `${JSON.stringify(vote)}\n`);
      await report<'review-vote'>(format, { id, file: out }, [
        `wrote ${out}; it counts once it is imported`,
      ]);
    });
}

export function defineImport(command: Command): void {
  teamCommand(command, 'review import vote.json')
    .description('Record votes that were made elsewhere, all or none.')
    .argument('<files...>', 'what `gate review vote --out` wrote')
    .action((files: string[], flags: TeamFlags) => record(files.map(readJson), flags));
}

/** The digest that a vote on this review or proposal names, and what the voter is shown. */
export function ballotOf(state: State, id: string): { on: Digest; shown: string[] } {
  const status = (state.proposals.has(id) ? proposalStatus : reviewStatus)(state, id, Date.now());
  return {
    on: status.digest,
    shown: 'plan' in status ? ballotLines(status) : proposalLines(status),
  };
}

async function signVote(
  state: State,
  id: string,
  choice: Choice,
  flags: VoteFlags,
): Promise<Signed> {
  const { on, shown } = ballotOf(state, id);
  const lines = [`You are signing a vote to ${choice.toUpperCase()}:`, ...shown, ''];
  console.error(lines.map(terminalText).join('\n'));
  if (!flags.yes) await confirm();
  return sign(draft(state, { kind: 'vote', on, choice }, Date.now()), flags.key);
}

async function confirm(): Promise<void> {
  if (process.stdin.isTTY) {
    process.stderr.write('Sign it? [y/N] ');
    const answers = createInterface({ input: process.stdin });
    const { value = '' } = await answers[Symbol.asyncIterator]().next();
    answers.close();
    if (/^y(es)?$/i.test(value.trim())) return;
  }
  const remedy = 'answer `y` at a terminal, or give --yes';
  throw new GateError({ code: 'not-confirmed', cause: 'nothing was signed', remedy });
}

function record(votes: readonly unknown[], flags: TeamFlags): Promise<void> {
  return withTeam(flags, 'write', async (ledger, roster) => {
    const recorded = ledger.transaction(() =>
      votes.map((vote) => submit(ledger, roster, vote, Date.now())),
    );
    const latest = new Map(recorded.map((submitted) => [submitted.id, submitted]));
    for (const [id, submitted] of latest) {
      await (submitted.state.proposals.has(id) ? reportProposal : reportReview)(
        flags.format,
        submitted,
      );
    }
  });
}
