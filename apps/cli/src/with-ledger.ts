import { Ledger, type LedgerOptions } from '@gate/ledger';

export async function withLedger<Result>(
  file: string,
  options: LedgerOptions,
  use: (ledger: Ledger) => Promise<Result>,
): Promise<Result> {
  const ledger = new Ledger(file, options);
  try {
    return await use(ledger);
  } finally {
    ledger.close();
  }
}
