import { GateError } from '@gate/canon';

/** The stored bytes are not what was written. `seq` names the record at fault, if one is. */
export class Damage extends GateError {
  readonly seq: number | null;

  constructor(file: string, seq: number | null, cause: string) {
    super({
      code: 'ledger-damaged',
      cause,
      remedy: 'restore the ledger from a copy that verifies',
      at: seq === null ? { file } : { file, key: `record ${seq}` },
    });
    this.seq = seq;
  }
}

export function notALedger(file: string, cause = 'this file is not a ledger'): GateError {
  return new GateError({ code: 'not-a-ledger', cause, remedy: 'check the path', at: { file } });
}

interface SqliteError extends Error {
  readonly code?: string;
  readonly errcode?: number;
}

/** Says what an error from SQLite means for the user. Any other error is returned as it is. */
export function explain(error: unknown, file: string): unknown {
  const { errcode = 0, code, message } = error as SqliteError;
  // A ledger holds no integer past 2^53, unless it was altered.
  const kind = code === 'ERR_OUT_OF_RANGE' ? 'damaged' : PRIMARY_CODES[errcode & 0xff];
  const problem = (code: string, cause: string, remedy: string): GateError =>
    new GateError({ code, cause, remedy, at: { file } });
  switch (kind) {
    case 'busy':
      return problem('ledger-busy', 'another process kept the ledger locked', 'try again');
    case 'storage':
      return problem(
        'ledger-storage',
        `the ledger's storage failed (${message})`,
        'check that the disk has room, and that the file and its folder can be written',
      );
    case 'damaged':
      return new Damage(file, null, `the database is damaged (${message})`);
    case 'foreign':
      return notALedger(file);
    default:
      return error;
  }
}

/** https://sqlite.org/rescode.html. The statements are fixed, so code 1 means altered tables. */
const PRIMARY_CODES: Readonly<Record<number, 'busy' | 'storage' | 'damaged' | 'foreign'>> = {
  1: 'damaged',
  3: 'storage',
  5: 'busy',
  8: 'storage',
  10: 'storage',
  11: 'damaged',
  13: 'storage',
  14: 'storage',
  19: 'damaged',
  26: 'foreign',
};
