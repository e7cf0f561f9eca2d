import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { GateError, quote } from '@gate/canon';
import { restoreLedger } from '@gate/ledger';
import { type Command, Option } from 'commander';
import { formatOption, type LedgerFlags, ledgerOption } from '../../options.ts';
import { printAll } from '../../output/few-writes.ts';
import { jsonLines } from '../../output/json-pieces.ts';
import { countOf, report } from '../../output/report.ts';
import { unreadable } from '../../read-file.ts';
import { withLedger } from '../../with-ledger.ts';

export function defineExport(command: Command): void {
  command
    .description('Print every record as JSON Lines.')
    .addOption(ledgerOption().makeOptionMandatory())
    .addOption(new Option('--format <format>').choices(['jsonl']).hideHelp())
    .addHelpText('after', '\nExample:\n  gate ledger export --ledger gate.ledger > records.jsonl')
    .action(({ ledger: file }: LedgerFlags) =>
      withLedger(file, { readOnly: true }, (ledger) => printAll(jsonLines(ledger.records()))),
    );
}

export function defineImport(command: Command): void {
  command
    .description('Rebuild a ledger from an export, with the same hashes, if all of it verifies.')
    .argument('[file]', 'the export, or - for standard input', '-')
    .addOption(ledgerOption('the new ledger').makeOptionMandatory())
    .addOption(formatOption())
    .addHelpText('after', '\nExample:\n  gate ledger import records.jsonl --ledger copy.ledger')
    .action(async (path: string, { ledger, format }: LedgerFlags) => {
      const file = path === '-' ? 'standard input' : path;
      const { size, root } = await restoreLedger(ledger, valuesIn(path)).catch((error) => {
        throw unreadable(error, file);
      });
      await report<'ledger-import'>(format, { records: size, root }, [
        `imported ${countOf(size)}, root ${root}`,
      ]);
    });
}

async function* valuesIn(path: string): AsyncGenerator<unknown> {
  const input = path === '-' ? process.stdin : createReadStream(path);
  let line = 0;
  try {
    for await (const text of createInterface({ input, crlfDelay: Infinity })) {
      line++;
      const json = text.trim();
      if (json !== '') yield parseLine(json, line);
    }
  } finally {
    input.destroy();
  }
}

function parseLine(json: string, line: number): unknown {
  try {
    return JSON.parse(json);
  } catch {
    const remedy = 'give what `gate ledger export` printed, as UTF-8';
    const cause = `${quote(json)} is not JSON`;
    throw new GateError({ code: 'not-json', cause, remedy, at: { line } });
  }
}
