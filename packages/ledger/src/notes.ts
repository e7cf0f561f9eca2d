import { quote } from '@gate/canon';
import { badEntry, type Entry } from './entry.ts';
import type { Ledger, Receipt } from './ledger.ts';
import type { LedgerRecord } from './proof/record.ts';

/** The one type that people write by hand, so that no note can pass for a program's record. */
const NOTE_TYPE = 'note';

/** Begins the name of every series that Gate's own commands write. */
const RESERVED_SERIES = 'gate/';

/** Appends values as records of type `note`, but never to a series that a program writes. */
export function appendNotes(ledger: Ledger, values: Iterable<unknown>, series?: string): Receipt {
  function* entries(): Generator<Entry> {
    for (const data of values) yield { type: NOTE_TYPE, series, data };
  }
  return ledger.transaction(() => {
    if (series !== undefined) requireNoteSeries(ledger, series);
    return ledger.append(entries());
  });
}

/** Seals a series of notes that has begun, with a closing note. Returns the seal. */
export function sealNotes(ledger: Ledger, series: string, closing: unknown): LedgerRecord {
  return ledger.transaction(() => {
    requireNoteSeries(ledger, series);
    if (ledger.last({ series }) === undefined) {
      throw badEntry(`there is no series ${quote(series)}`, 'check its name');
    }
    return ledger.seal(series, { type: NOTE_TYPE, data: closing });
  });
}

function requireNoteSeries(ledger: Ledger, series: string): void {
  const [first] = ledger.records({ series });
  if (series.startsWith(RESERVED_SERIES) || (first && first.type !== NOTE_TYPE)) {
    throw badEntry(`the series ${quote(series)} is not for notes`, 'name a series of your own');
  }
}
