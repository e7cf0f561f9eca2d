import { existsSync, statSync } from 'node:fs';
import { DatabaseSync, type StatementSync } from 'node:sqlite';
import { pathToFileURL } from 'node:url';
import { GateError } from '@gate/canon';
import { explain, notALedger } from './errors.ts';

export type Parameter = string | number;

type Access = 'read' | 'write' | 'create';

const DEFAULT_BUSY_TIMEOUT = 60_000;
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/**
 * SQLite with its statements cached and its errors explained. It keeps the rollback journal: with
 * a write-ahead log, acknowledged records could lie outside the one file that people copy.
 */
export class Connection {
  readonly file: string;
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #depth = 0;

  constructor(file: string, access: Access, busyTimeout = DEFAULT_BUSY_TIMEOUT) {
    this.file = file;
    this.#database = openDatabase(file, access, Math.min(Math.ceil(busyTimeout), LONGEST_TIMEOUT));
    this.exec(
      access !== 'read'
        ? 'PRAGMA synchronous = EXTRA; PRAGMA cache_size = -32768'
        : 'PRAGMA query_only = ON',
    );
  }

  exec(sql: string): void {
    this.#attempt(() => this.#database.exec(sql));
  }

  run(sql: string, parameters: readonly Parameter[]): void {
    this.#attempt(() => this.#prepare(sql).run(...parameters));
  }

  /** The columns of the first row. */
  get<Row extends unknown[]>(sql: string, parameters: readonly Parameter[] = []): Row | undefined {
    return this.#attempt(() => this.#prepare(sql).get(...parameters) as Row | undefined);
  }

  /** Runs `work` under the write lock, all or nothing. Inside another, it is a savepoint. */
  transaction<Result>(work: () => Result): Result {
    const nested = this.#depth > 0;
    if (nested) this.#requireTransaction();
    this.exec(nested ? 'SAVEPOINT part' : 'BEGIN IMMEDIATE');
    this.#depth++;
    try {
      const result = work();
      if (result instanceof Promise) throw new TypeError('a ledger transaction cannot be async');
      this.#requireTransaction();
      this.exec(nested ? 'RELEASE part' : 'COMMIT');
      return result;
    } catch (error) {
      if (this.#inTransaction) this.exec(nested ? 'ROLLBACK TO part; RELEASE part' : 'ROLLBACK');
      throw error;
    } finally {
      this.#depth--;
    }
  }

  /** Abandons any open transaction. */
  close(): void {
    if (this.#database.isOpen) this.#database.close();
  }

  get #inTransaction(): boolean {
    return this.#database.isOpen && this.#database.isTransaction;
  }

  /** On a full disk SQLite ends the transaction itself, and a caller may have caught that error. */
  #requireTransaction(): void {
    if (this.#inTransaction) return;
    throw new GateError({
      code: 'ledger-storage',
      cause: 'an earlier failure undid this transaction',
      remedy: 'run the whole transaction again',
      at: { file: this.file },
    });
  }

  #prepare(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#database.prepare(sql));
  }

  #attempt<Result>(call: () => Result): Result {
    if (!this.#database.isOpen) throw new TypeError('the ledger is closed');
    try {
      return call();
    } catch (error) {
      throw explain(error, this.file);
    }
  }
}

function openDatabase(file: string, access: Access, timeout: number): DatabaseSync {
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (!stats && access !== 'create') throw notALedger(file, 'there is no such ledger');
  // SQLite takes a device, or a file of one byte, for an empty database, and would write over it.
  if (stats && (!stats.isFile() || stats.size === 1)) throw notALedger(file);
  // As a file URL, no path can be taken for `:memory:`. Readers are not `ro`, because SQLite could
  // then not discard what a killed writer left half done.
  const url = `${pathToFileURL(file)}?mode=${access === 'create' ? 'rwc' : 'rw'}`;
  try {
    return new DatabaseSync(url, { timeout, returnArrays: true });
  } catch (error) {
    if (error instanceof TypeError) throw error;
    throw new GateError({
      code: 'ledger-storage',
      cause: 'the ledger cannot be opened',
      remedy: 'name a file in a folder that exists, and check its permissions',
      at: { file },
    });
  }
}
