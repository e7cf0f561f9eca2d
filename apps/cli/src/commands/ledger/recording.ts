import type { CheckOptions, SweepOptions } from '@gate/batch';
import { recordCheck, recordSweep } from '@gate/batch/record';
import { Ledger } from '@gate/ledger';
import type { Decision, SweepLine } from '@gate/packs';
import { terminalText } from '@gate/render';
import { notify } from '../../notify.ts';
import { print } from '../../output/print.ts';
import { countOf } from '../../output/report.ts';
import { withLedger } from '../../with-ledger.ts';

/** Tells what was recorded. It is called after the verdict has been printed in `format`. */
type Announce = (format: string) => Promise<void>;

const LISTED = 5;

export async function checkIntoLedger(
  file: string,
  decision: Decision,
  options: CheckOptions,
): Promise<Announce> {
  const { seq, earlier } = await withLedger(file, {}, async (ledger) =>
    recordCheck(ledger, decision, options),
  );
  const latest = `${earlier.length > LISTED ? '…, ' : ''}${earlier.slice(-LISTED).join(', ')}`;
  const where = `${earlier.length === 1 ? 'record' : 'records'} ${latest}`;
  const attempts = `${countOf(earlier.length, 'earlier attempt')} by this candidate (${where}).`;
  const receipt = `Recorded in ${file} as record ${seq}.`;
  return (format) => announce(format, receipt, earlier.length > 0 ? attempts : undefined);
}

export function sweepIntoLedger(
  file: string,
  options: SweepOptions,
): { lines: AsyncIterable<SweepLine>; announce: Announce } {
  const retried: { name: string; promoted: boolean; count: number }[] = [];
  let receipt = '';
  function onRecorded({ candidate, outcome }: SweepLine, count: number, series: string): void {
    receipt ||= `Recorded in ${file} as the sealed series ${series}.`;
    if (count > 0) retried.push({ name: candidate, promoted: outcome === 'PROMOTE', count });
  }
  async function* lines(): AsyncGenerator<SweepLine> {
    const ledger = new Ledger(file);
    const exclude = [...(options.exclude ?? []), file, `${file}-journal`];
    try {
      yield* recordSweep(ledger, { ...options, exclude, onRecorded });
    } finally {
      ledger.close();
    }
  }
  function attempts(): string | undefined {
    if (retried.length === 0) return undefined;
    retried.sort((a, b) => Number(b.promoted) - Number(a.promoted) || b.count - a.count);
    const named = retried.slice(0, LISTED).map(({ name, count }) => `${name} (${count})`);
    const more = retried.length > LISTED ? ', …' : '';
    return `${countOf(retried.length, 'candidate')} had earlier attempts: ${named.join(', ')}${more}`;
  }
  return { lines: lines(), announce: (format) => announce(format, receipt, attempts()) };
}

/** Other formats hold the decision alone. Standard error keeps a rerun in sight when text is piped. */
async function announce(format: string, receipt: string, attempts?: string): Promise<void> {
  const isText = format === 'text';
  if (isText)
    await print(`\n${terminalText(receipt)}\n${attempts ? `${terminalText(attempts)}\n` : ''}`);
  const isSeen = isText && process.stdout.isTTY && process.stderr.isTTY;
  if (attempts && !isSeen) notify(attempts);
}
