import { GateError } from '@gate/canon';
import { appendNotes, parseNote, sealNotes, type TreeHead } from '@gate/ledger';
import type { Command } from 'commander';
import { formatOption, type LedgerFlags, ledgerOption } from '../../options.ts';
import { countOf, report } from '../../output/report.ts';
import { unreadable } from '../../read-file.ts';
import { withLedger } from '../../with-ledger.ts';

const STDIN = 'standard input';
const MAX_INPUT_BYTES = 256 << 20;

export function defineAppend(command: Command): void {
  command
    .description('Append notes from standard input, one JSON value a line: all of them or none.')
    .addOption(ledgerOption('the ledger, created if it is missing').makeOptionMandatory())
    .option('--series <name>', 'the series that they join')
    .addOption(formatOption())
    .addHelpText(
      'after',
      `
Each becomes a record of type "note", which never counts as a decision or an approval.

Example:
  echo '{"deployed": "v2"}' | gate ledger append --ledger gate.ledger --series release-2`,
    )
    .action(async ({ ledger: file, series, format }: LedgerFlags & { series?: string }) => {
      // Read to the end first, so that a slow pipe never holds the write lock.
      const text = await readInput();
      await withLedger(file, {}, (ledger) => {
        const { first, last } = appendNotes(ledger, notesIn(text), series);
        const appended = last - first + 1;
        const summary = `appended ${countOf(appended)}; the ledger holds ${countOf(last)}`;
        return report<'ledger-append'>(format, { appended, first, last }, [summary]);
      });
    });
}

export function defineSeal(command: Command): void {
  command
    .description('Close a series of notes, fix its root, and refuse later writes to it.')
    .argument('<series>')
    .requiredOption('--closing <json>', 'its closing record')
    .addOption(ledgerOption().makeOptionMandatory())
    .addOption(formatOption())
    .addHelpText(
      'after',
      `
Example:
  gate ledger seal release-2 --closing '{"status": "done"}' --ledger gate.ledger`,
    )
    .action((series: string, options: LedgerFlags & { closing: string }) => {
      const closing = parseNote(options.closing, { key: '--closing' });
      return withLedger(options.ledger, { create: false }, (ledger) => {
        const { seq, data } = sealNotes(ledger, series, closing);
        const { size, root } = data as TreeHead;
        const summary = `sealed ${series}: ${countOf(size)}, root ${root}`;
        return report<'ledger-seal'>(options.format, { series, seq, size, root }, [summary]);
      });
    });
}

async function readInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of process.stdin) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes <= MAX_INPUT_BYTES) continue;
      const cause = 'one batch holds more than 256 MiB';
      throw new GateError({ code: 'too-large', cause, remedy: 'append it in parts' });
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    throw unreadable(error, STDIN);
  }
}

function* notesIn(text: string): Generator<unknown> {
  for (const [index, line] of text.split('\n').entries()) {
    const json = line.trim();
    if (json !== '') yield parseNote(json, { file: STDIN, line: index + 1 });
  }
}
