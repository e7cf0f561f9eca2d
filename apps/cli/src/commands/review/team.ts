import {
  type Action,
  parseRoster,
  type Roster,
  readState,
  type State,
  type Submitted,
  submit,
} from '@gate/authority';
import type { Ledger } from '@gate/ledger';
import { type Command, Option } from 'commander';
import { formatOption, type LedgerFlags, ledgerOption, orFromEnv } from '../../options.ts';
import { readText } from '../../read-file.ts';
import { withLedger } from '../../with-ledger.ts';
import { sign } from './sign.ts';

/** The flags of every command that reads a team's ledger. */
export interface TeamFlags extends LedgerFlags {
  readonly roster: string;
}

/** The flags of every command that signs. */
export interface SigningFlags extends TeamFlags {
  readonly key: string;
  readonly reason?: string;
}

export function rosterOption(purpose = 'who may approve what'): Option {
  return orFromEnv('GATE_ROSTER', new Option('--roster <file>', purpose));
}

/** Adds `--roster` and `--format`, with `--ledger`, and an example that ends the help. */
export function teamCommand(
  command: Command,
  example: string,
  ledger = ledgerOption().makeOptionMandatory(),
): Command {
  return command
    .addOption(rosterOption().makeOptionMandatory())
    .addOption(ledger)
    .addOption(formatOption())
    .addHelpText(
      'after',
      `\nExample:\n  gate ${example} --roster roster.yaml --ledger gate.ledger`,
    );
}

/** A team command with `--key`. It takes `--yes` although only a vote asks, for scripts' sake. */
export function signingCommand(command: Command, example: string, ledger?: Option): Command {
  return teamCommand(command, `${example} --key ~/.ssh/id_ed25519`, ledger)
    .requiredOption('--key <file>', 'your SSH private key, or its .pub file if an agent holds it')
    .addOption(new Option('-y, --yes', 'sign without asking').hideHelp(command.name() !== 'vote'));
}

export function readRoster(file: string): Roster {
  return readText(file, (text) => parseRoster(text, file));
}

export function withTeam<Result>(
  flags: TeamFlags,
  access: 'read' | 'write' | 'create',
  use: (ledger: Ledger, roster: Roster) => Promise<Result>,
): Promise<Result> {
  const roster = readRoster(flags.roster);
  const options = { readOnly: access === 'read', create: access === 'create' };
  return withLedger(flags.ledger, options, (ledger) => use(ledger, roster));
}

/** Drafts, signs and records one action: on the matter `id`, or else one that starts a matter. */
export function enact(
  flags: SigningFlags,
  id: string | undefined,
  drafter: (state: State, ledger: Ledger) => Action | Promise<Action>,
): Promise<Submitted> {
  return withTeam(flags, id === undefined ? 'create' : 'write', async (ledger, roster) => {
    const action = await drafter(readState(ledger, roster, { id }), ledger);
    return submit(ledger, roster, sign(action, flags.key), Date.now());
  });
}
