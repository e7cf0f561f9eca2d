import type { Round } from '@gate/batch/ship';
import { terminalText } from '@gate/render';
import type { Command } from 'commander';
import { EXIT } from '../exit-code.ts';
import { interruptible } from '../interrupt.ts';
import { notify } from '../notify.ts';
import { formatOption, ledgerOption } from '../options.ts';
import { print } from '../output/print.ts';
import { report } from '../output/report.ts';

interface ShipFlags {
  readonly config: string;
  readonly format: string;
  readonly ledger?: string;
}

export function define(command: Command): void {
  command
    .summary('propose, measure, and keep or revert, in a loop')
    .description(
      'Run a proposer in a loop, and keep each change that shows a strict gain as a commit on a branch of its own. Exits 0 at the end of the rounds, and 3 on escalation.',
    )
    .option('--config <file>', 'the commands, the metric and the protected paths', 'ship.yaml')
    .addOption(formatOption('jsonl'))
    .addOption(ledgerOption('record every round in this ledger'))
    .addHelpText('after', '\nExample:\n  gate ship --config ship.yaml --format jsonl')
    .action((flags: ShipFlags) => interruptible((signal) => run(flags, signal)));
}

async function run(
  { config, format, ledger: file }: ShipFlags,
  signal: AbortSignal,
): Promise<void> {
  const { ship } = await import('@gate/batch/ship');
  const ledger = file === undefined ? undefined : new (await import('@gate/ledger')).Ledger(file);
  const rounds: Round[] = [];
  const last = await ship({
    config,
    ledger,
    signal,
    onNote: notify,
    onFailure: showFailure,
    async onRound(round) {
      rounds.push(round);
      if (format === 'jsonl') await print(`${JSON.stringify(round)}\n`);
      if (format === 'text') await print(roundText(round));
    },
  }).finally(() => ledger?.close());
  const escalated = last.decision === 'ESCALATE';
  const result = { branch: last.branch, tip: last.commit ?? last.base, escalated, rounds };
  if (format !== 'jsonl') {
    await report<'ship-run'>(format, { apiVersion: 'gate.ship/v1', ...result }, [
      '',
      summary(rounds, last),
    ]);
  }
  process.exitCode = escalated ? EXIT.ROLLBACK : EXIT.PROMOTE;
}

function roundText({ round, decision, reason }: Round): string {
  return `round ${String(round).padEnd(3)} ${decision.padEnd(8)}  ${terminalText(reason)}\n`;
}

function summary(rounds: readonly Round[], last: Round): string {
  const kept = rounds.filter(({ decision }) => decision === 'KEEP').length;
  const tip = `${last.branch} is at ${(last.commit ?? last.base).slice(0, 12)}`;
  const stop = last.decision === 'ESCALATE' ? ` Stopped after ${last.streak} without a gain.` : '';
  return `Kept ${kept} of ${rounds.length}; ${tip}.${stop}`;
}

function showFailure(command: string, failure: string, tail: string): void {
  if (tail.trim() === '') return;
  const lines = tail.trimEnd().split(/\r?\n/).slice(-10);
  console.error([`gate: ${command} ${failure}:`, ...lines.map(terminalText)].join('\n  '));
}
