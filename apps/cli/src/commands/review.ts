import type { Command } from 'commander';
import { defineActs } from './review/act.ts';
import { defineOpen } from './review/open.ts';
import { defineRoster } from './review/roster.ts';
import { defineExport, defineList, defineStatus } from './review/show.ts';
import { defineImport, defineVote } from './review/vote.ts';

export function define(command: Command): void {
  command
    .summary('have people approve a promotion with their SSH keys')
    .description('Put a PROMOTE to people, who sign their votes. `gate verify` checks the result.')
    .addHelpText(
      'after',
      `
Example:
  export GATE_ROSTER=roster.yaml GATE_LEDGER=gate.ledger
  gate review roster me.pub reviewer-1.pub reviewer-2.pub
  gate review open old.jsonl new.jsonl --subject model.tar --key ~/.ssh/id_ed25519
  gate review vote 3f9a1c0e5b7d2a64 approve --key ~/.ssh/id_ed25519
  gate verify --subject model.tar`,
    );
  defineRoster(command.command('roster'));
  defineOpen(command.command('open'));
  defineVote(command.command('vote'), 'review');
  defineImport(command.command('import'));
  defineStatus(command.command('status'));
  defineList(command.command('list'));
  defineActs(command);
  defineExport(command.command('export'));
}
