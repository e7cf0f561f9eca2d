import type { Attempt } from '@gate/batch/record';
import type { Filter, Ledger, LedgerRecord } from '@gate/ledger';
import { terminalText } from '@gate/render';
import type { Command } from 'commander';
import { formatOption, type LedgerFlags, ledgerOption, positiveInteger } from '../../options.ts';
import { printAll } from '../../output/few-writes.ts';
import { jsonArray, jsonLines } from '../../output/json-pieces.ts';
import { countOf } from '../../output/report.ts';
import { withLedger } from '../../with-ledger.ts';

interface ShowFlags extends LedgerFlags, Filter {
  readonly last?: number;
}

const PREVIEW_CHARACTERS = 100;

export function defineShow(command: Command): void {
  command
    .description('List records, or print one in full.')
    .argument('[seq]', 'the sequence number of one record', positiveInteger)
    .addOption(ledgerOption().makeOptionMandatory())
    .option('--type <type>', 'only records of this type')
    .option('--series <name>', 'only records of this series')
    .option('--tag <tag>', 'only records with this tag')
    .option('--last <count>', 'only the latest of those', positiveInteger)
    .addOption(formatOption('jsonl'))
    .addHelpText(
      'after',
      '\nExample:\n  gate ledger show --ledger gate.ledger --type gate.decision --last 10',
    )
    .action((seq: number | undefined, options: ShowFlags) =>
      withLedger(options.ledger, { readOnly: true }, (ledger) => {
        const { format } = options;
        if (seq !== undefined) return printAll(inFull(ledger.get(seq), format));
        const records = select(ledger, options);
        if (format === 'json') return printAll(jsonArray(records));
        return printAll(format === 'jsonl' ? jsonLines(records) : textLines(records));
      }),
    );
}

function select(ledger: Ledger, { type, series, tag, last }: ShowFlags): Iterable<LedgerRecord> {
  const filter = { type, series, tag };
  if (last === undefined) return ledger.records(filter);
  const latest = ledger.find(filter).slice(-last);
  return ledger.records({ ...filter, from: latest[0], to: latest.at(-1) ?? 0 });
}

function inFull(record: LedgerRecord, format: string): Iterable<string> {
  if (format !== 'text') return jsonLines([record]);
  const lines = JSON.stringify(record, null, 2).split('\n');
  return lines.map((line) => `${terminalText(line)}\n`);
}

function* textLines(records: Iterable<LedgerRecord>): Generator<string> {
  for (const record of records) {
    const { seq, time, type, series } = record;
    const columns = [
      String(seq).padStart(6),
      time,
      type.padEnd(13),
      series ?? '-',
      preview(record),
    ];
    yield `${terminalText(columns.join('  '))}\n`;
  }
}

function preview({ type, data }: LedgerRecord): string {
  const { decision, earlierAttempts } = Object(data) as Partial<Attempt>;
  if (type === 'gate.decision' && decision) {
    const attempts = earlierAttempts ? ` (${countOf(earlierAttempts, 'earlier attempt')})` : '';
    return `${decision.outcome} ${decision.candidate}${attempts}`;
  }
  const json = JSON.stringify(data);
  return json.length > PREVIEW_CHARACTERS ? `${json.slice(0, PREVIEW_CHARACTERS)}…` : json;
}
