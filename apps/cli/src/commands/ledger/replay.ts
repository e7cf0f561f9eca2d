import { resolve } from 'node:path';
import type { Attempt, ReplayOptions } from '@gate/batch/record';
import { GateError, isGateError } from '@gate/canon';
import type { Ledger } from '@gate/ledger';
import type { Command } from 'commander';
import { EXIT } from '../../exit-code.ts';
import { formatOption, type LedgerFlags, ledgerOption, positiveInteger } from '../../options.ts';
import type { ReplayedRecord } from '../../output/printed.ts';
import { countOf, report } from '../../output/report.ts';
import { unreadable } from '../../read-file.ts';
import { withLedger } from '../../with-ledger.ts';

interface ReplayFlags extends LedgerFlags, ReplayOptions {
  readonly policy?: string;
  readonly series?: string;
  readonly in?: string;
}

export function defineReplay(command: Command): void {
  command
    .summary('Recompute recorded decisions from their evidence.')
    .description(
      'Recompute recorded decisions. Exit 0 if all are the same, 1 if one differs, 2 if inputs are gone.',
    )
    .argument('[seq]', 'the sequence number of one decision (default: all)', positiveInteger)
    .addOption(ledgerOption().makeOptionMandatory())
    .option('--series <name>', 'only the decisions of this sweep')
    .option('--in <folder>', 'where relative paths start (default: as recorded, or else here)')
    .option('--incumbent <path>', 'in place of the recorded path')
    .option('--candidate <path>', 'likewise')
    .option('-p, --policy <file>', 'likewise')
    .option('--schedule <file>', 'likewise')
    .option('--stack <module>', 'needed if the decision used one: a ledger never picks code to run')
    .addOption(formatOption())
    .addHelpText('after', '\nExample:\n  gate ledger replay 42 --ledger gate.ledger')
    .action(async (seq: number | undefined, flags: ReplayFlags) => {
      const results = await withLedger(flags.ledger, { readOnly: true }, (ledger) =>
        replayAll(ledger, seq, flags),
      );
      if (results.length === 0) {
        const [cause, remedy] = [
          'there is no recorded decision to replay',
          'record one with `gate check --ledger`',
        ];
        throw new GateError({ code: 'cannot-replay', at: { file: flags.ledger }, cause, remedy });
      }
      const same = results.filter(({ status }) => status === 'same').length;
      const differs = results.some(({ status }) => status === 'different');
      const reproduced = same === results.length;
      process.exitCode = reproduced ? 0 : differs ? 1 : EXIT.unusable;
      const summary = `reproduced ${same} of ${countOf(results.length, 'decision')}`;
      await report<'ledger-replay'>(flags.format, { reproduced, results }, [
        ...results.map(describe),
        summary,
      ]);
    });
}

async function replayAll(
  ledger: Ledger,
  seq: number | undefined,
  flags: ReplayFlags,
): Promise<ReplayedRecord[]> {
  const { attemptOf, DECISION_TYPE, replay } = await import('@gate/batch/record');
  const here = process.cwd();
  const given = absolutePaths(flags);
  const records = seq
    ? [ledger.get(seq)]
    : ledger.records({ type: DECISION_TYPE, series: flags.series });
  const results: ReplayedRecord[] = [];
  for (const record of records) {
    const attempt = attemptOf(record);
    const { candidate, outcome } = attempt.decision;
    if (!seq && 'error' in attempt.decision) continue;
    const result = { seq: record.seq, candidate, recorded: outcome };
    try {
      enterDirectory(attempt, here, flags.in);
      const { recomputed, differences } = await replay(attempt, given);
      const status = differences.length === 0 ? 'same' : 'different';
      results.push({ ...result, status, recomputed: recomputed.outcome, differences });
    } catch (error) {
      if (!isGateError(error) || seq) throw error;
      results.push({ ...result, status: 'unavailable', error: error.message });
    }
  }
  return results;
}

/** They were typed here, and the replay runs elsewhere. */
function absolutePaths({
  incumbent,
  candidate,
  policy,
  schedule,
  stack,
}: ReplayFlags): ReplayOptions {
  const paths = Object.entries({ incumbent, candidate, policy, schedule, stack });
  return Object.fromEntries(
    paths.map(([name, path]) => [name, path === '-' ? path : path && resolve(path)]),
  );
}

function enterDirectory({ inputs }: Attempt, here: string, chosen: string | undefined): void {
  try {
    process.chdir(resolve(here, chosen ?? inputs.directory));
  } catch (error) {
    if (chosen !== undefined) throw unreadable(error, chosen);
    process.chdir(here);
  }
}

function describe({
  seq,
  candidate,
  status,
  recorded,
  recomputed,
  differences,
  error,
}: ReplayedRecord): string {
  const detail = {
    same: `${recorded}, as recorded`,
    different: `DIFFERS in ${differences?.join(', ')}: was ${recorded}, is ${recomputed}`,
    unavailable: `UNAVAILABLE: ${error}`,
  };
  return `record ${seq}, ${candidate}: ${detail[status]}`;
}
