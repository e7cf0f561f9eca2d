import { GateError } from '@gate/canon';
import { Connection } from './connection.ts';
import { badEntry, type Entry, toContent } from './entry.ts';
import { toDigest } from './proof/digests.ts';
import type { GrowthProof, RecordProof } from './proof/proofs.ts';
import { type LedgerRecord, SEAL_TYPE, type TreeHead } from './proof/record.ts';
import { type Content, isTime } from './row.ts';
import { createIfBlank, isBlank, requireFormat, requireSchema } from './schema.ts';
import { type Filter, lastSeq, selectRecords, selectSeqs } from './select.ts';
import { sealOf } from './series.ts';
import { consistencyPath, frontierAt, inclusionPath } from './tree.ts';
import { Writer } from './writer.ts';

/** How to open a ledger. */
export interface LedgerOptions {
  /** Refuses to write, and to create a missing file. */
  readonly readOnly?: boolean;
  /** False refuses a missing file, even to a writer. */
  readonly create?: boolean;
  /** How many milliseconds to back off and retry while the file is locked. Default 60,000. */
  readonly busyTimeout?: number;
  /** The time in milliseconds since 1970. Default `Date.now`. */
  readonly clock?: () => number;
}

/** The sequence numbers that a batch took. For an empty batch, `last` is `first - 1`. */
export interface Receipt {
  readonly first: number;
  readonly last: number;
}

/** An append-only log in one SQLite file, which any number of processes may share. */
export class Ledger {
  readonly #connection: Connection;
  readonly #clock: () => number;

  /** Opens the ledger in `file`, which by default is created if it is missing. */
  constructor(file: string, options: LedgerOptions = {}) {
    const { readOnly, create = true, busyTimeout, clock = Date.now } = options;
    const access = readOnly ? 'read' : create ? 'create' : 'write';
    const connection = new Connection(file, access, busyTimeout);
    try {
      if (access === 'create' && isBlank(connection))
        connection.transaction(() => createIfBlank(connection));
      requireFormat(connection);
      requireSchema(connection);
    } catch (error) {
      connection.close();
      throw error;
    }
    this.#connection = connection;
    this.#clock = clock;
  }

  /** Appends all the entries or none. Outside a transaction, they are on disk when it returns. */
  append(entries: Iterable<Entry>): Receipt {
    return this.#write(contentsOf(entries));
  }

  /** Appends a series' closing record and then its seal, and returns the seal. */
  seal(series: string, closing: Omit<Entry, 'series'>): LedgerRecord {
    if (!series || closing?.data === undefined) {
      throw badEntry('a seal needs a series and its closing record', 'give both');
    }
    return this.transaction(() => {
      const { last } = this.append([{ ...closing, series }]);
      this.#write([sealOf(this.#connection, series, last + 1)]);
      return this.get(last + 1);
    });
  }

  /**
   * Runs `work` while no one else can write, so that what it read still holds when it appends.
   * Its records are on disk when this returns, or none is if it throws. It must not be async.
   */
  transaction<Result>(work: () => Result): Result {
    return this.#connection.transaction(work);
  }

  /** The matching records in order, streamed. One that does not match its hash is an error. */
  records(filter: Filter = {}): Generator<LedgerRecord> {
    return selectRecords(this.#connection, filter);
  }

  /** The sequence numbers of the matching records, in order, without reading their data. */
  find(filter: Filter): number[] {
    return selectSeqs(this.#connection, filter);
  }

  /** The latest matching record. That of a sealed series is its seal. */
  last(filter: Filter = {}): LedgerRecord | undefined {
    const [seq] = selectSeqs(this.#connection, filter, 'last');
    return seq === undefined ? undefined : this.get(seq);
  }

  /** The record with this sequence number, which must exist. */
  get(seq: number): LedgerRecord {
    const [record] = Number.isInteger(seq) ? this.records({ from: seq, to: seq }) : [];
    if (record === undefined) throw this.#outOfRange(`there is no record ${seq}`);
    return record;
  }

  /** The tree head now, or as it was at an earlier size. */
  head(size: number = lastSeq(this.#connection)): TreeHead {
    if (!Number.isInteger(size) || size < 0 || size > lastSeq(this.#connection)) {
      throw this.#outOfRange(`the ledger has not reached ${size} records`);
    }
    return { size, root: toDigest(frontierAt(this.#connection, size).root()) };
  }

  /** A record with the proof that it is in the ledger, now or at an earlier size. */
  proveRecord(seq: number, size?: number): RecordProof {
    const head = this.head(size);
    if (seq > head.size) throw this.#outOfRange(`record ${seq} is not in the first ${head.size}`);
    const record = this.get(seq);
    const path = inclusionPath(this.#connection, seq - 1, head.size).map(toDigest);
    return { apiVersion: 'gate.inclusion/v1', ...head, record, path };
  }

  /** The proof that the ledger, now or at an earlier size, has only grown since `oldSize`. */
  proveGrowth(oldSize: number, size?: number): GrowthProof {
    const head = this.head(size);
    if (!Number.isInteger(oldSize) || oldSize < 1 || oldSize > head.size) {
      throw this.#outOfRange(`no proof leads from ${oldSize} records to ${head.size}`);
    }
    const path = consistencyPath(this.#connection, oldSize, head.size).map(toDigest);
    return { apiVersion: 'gate.consistency/v1', ...head, oldSize, path };
  }

  close(): void {
    this.#connection.close();
  }

  #write(contents: Iterable<Content>): Receipt {
    return this.transaction(() => {
      const writer = new Writer(this.#connection);
      const first = writer.size + 1;
      const now = new Date(this.#clock()).toISOString();
      if (!isTime(now)) throw new RangeError(`the clock gave ${now}, outside the years 0 to 9999`);
      // A clock that was set back must not make the ledger's time run backwards.
      const time = [now, writer.time].sort()[1]!;
      for (const content of contents) writer.add(content, time);
      writer.finish();
      if (lastSeq(this.#connection) !== writer.size) {
        throw new TypeError('the entries of a batch must not write to the ledger');
      }
      return { first, last: writer.size };
    });
  }

  #outOfRange(cause: string): GateError {
    return new GateError({
      code: 'no-such-record',
      cause,
      remedy: `records count from 1, and the ledger holds ${lastSeq(this.#connection)}`,
      at: { file: this.#connection.file },
    });
  }
}

function* contentsOf(entries: Iterable<Entry>): Generator<Content> {
  for (const entry of entries) {
    if (entry.type === SEAL_TYPE) throw badEntry('a seal cannot be appended', 'call `seal`');
    yield toContent(entry);
  }
}
