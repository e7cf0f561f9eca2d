import { type Command, Option } from 'commander';
import { formatOption, type LedgerFlags, ledgerOption, orFromEnv } from '../../options.ts';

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
