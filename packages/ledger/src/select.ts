import { isUtf8 } from 'node:buffer';
import type { Connection, Parameter } from './connection.ts';
import { MAX_DATA_BYTES } from './entry.ts';
import { Damage } from './errors.ts';
import type { LedgerRecord } from './proof/record.ts';
import { chainHash, NO_PREVIOUS, type Row, toRecord } from './row.ts';

/** Which records to read. Every condition must hold, and each has an index. */
export interface Filter {
  readonly type?: string;
  readonly series?: string;
  readonly tag?: string;
  /** The lowest sequence number. */
  readonly from?: number;
  /** The highest sequence number. */
  readonly to?: number;
}

/** What a row's `link` holds. */
const LINKS = {
  subtrees: 'subtrees',
  prev: `ifnull((SELECT hash FROM records WHERE seq = r.seq - 1), '${NO_PREVIOUS}')`,
};

/** Neither canonical JSON nor a name can hold it. */
const SEPARATOR = '\x1f';
/** As a double, since Node refuses an integer past 2^53, which an edited ledger may hold. */
const LAST_SEQ = 'CAST(max(seq) AS REAL)';
const FIELDS = 8;
const PAGE_ROWS = 256;
const SMALL_PAGE_BYTES = 1 << 18;

const utf8 = new TextDecoder();

export function lastSeq(connection: Connection): number {
  return connection.get<[number]>(`SELECT ifnull(${LAST_SEQ}, 0) FROM records`)![0];
}

/** The matching sequence numbers in order, or only the last of them. */
export function selectSeqs(connection: Connection, filter: Filter, only?: 'last'): number[] {
  const [source, parameters] = matching(filter);
  const order = only ? 'DESC LIMIT 1' : '';
  const sql = `SELECT json_group_array(seq) FROM (SELECT seq ${source} ORDER BY seq ${order})`;
  return JSON.parse(connection.get<[string]>(sql, parameters)![0]);
}

/** The matching records, each checked against its own hash. */
export function* selectRecords(connection: Connection, filter: Filter): Generator<LedgerRecord> {
  for (const page of selectPages(connection, filter, 'prev')) {
    for (const row of page) {
      requireHash(connection, row, row.link);
      yield parseRow(connection, row);
    }
  }
}

function parseRow(connection: Connection, row: Row): LedgerRecord {
  try {
    return toRecord(row, row.link);
  } catch {
    throw new Damage(connection.file, row.seq, 'it is not JSON');
  }
}

export function requireHash(connection: Connection, row: Row, prev: string): void {
  if (chainHash(row, row.seq, row.time, prev) === row.hash) return;
  throw new Damage(connection.file, row.seq, 'its hash does not match its content and place');
}

/**
 * The matching rows that exist now. A page is one query, so a slow reader never holds up writers,
 * and one value, which crosses from SQLite faster than many.
 */
export function* selectPages(
  connection: Connection,
  filter: Filter,
  link: keyof typeof LINKS,
): Generator<Row[]> {
  const to = Math.min(filter.to ?? Infinity, lastSeq(connection));
  const fields = ['seq', 'time', 'type', 'series', 'tags', 'hash', LINKS[link], 'data'];
  const line = `concat(${fields.join(`, '${SEPARATOR}', `)})`;
  let limit = PAGE_ROWS;
  for (let from = filter.from ?? Number.MIN_SAFE_INTEGER; from <= to; ) {
    const [source, parameters] = matching({ ...filter, from, to });
    // A row larger than its share of the page is left out, and the page is read again, shorter.
    const [count, last, blob] = connection.get<[number, number, Uint8Array | null]>(
      `SELECT count(*), ${LAST_SEQ}, CAST(group_concat(line, '${SEPARATOR}') AS BLOB) FROM
        (SELECT seq, iif(octet_length(data) <= ?, ${line}, NULL) AS line ${source} ORDER BY seq LIMIT ?)`,
      [MAX_DATA_BYTES / limit, ...parameters, limit],
    )!;
    // Decoding bad bytes would give U+FFFD, and so the hash of a record that held just that.
    const values = blob && isUtf8(blob) ? utf8.decode(blob).split(SEPARATOR) : [];
    if (values.length !== count * FIELDS) {
      if (limit === 1) throw new Damage(connection.file, last, 'it is unreadable');
      limit /= 2;
      continue;
    }
    yield toRows(values);
    if (count < limit) return;
    if (blob!.length < SMALL_PAGE_BYTES) limit = Math.min(limit * 2, PAGE_ROWS);
    from = last + 1;
  }
}

function toRows(fields: readonly string[]): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < fields.length; at += FIELDS) {
    rows.push({
      seq: Number(fields[at]),
      time: fields[at + 1]!,
      type: fields[at + 2]!,
      series: fields[at + 3]!,
      tags: fields[at + 4]!,
      hash: fields[at + 5]!,
      link: fields[at + 6]!,
      data: fields[at + 7]!,
    });
  }
  return rows;
}

/** The `FROM` and `WHERE` of a filter. A `+` keeps SQLite off the index that narrows less. */
function matching(filter: Filter): [sql: string, parameters: Parameter[]] {
  const { type, series, tag, from = 1, to = Number.MAX_SAFE_INTEGER } = filter;
  let sql =
    tag === undefined
      ? 'FROM records r WHERE seq BETWEEN ? AND ?'
      : 'FROM tagged CROSS JOIN records r USING (seq) WHERE seq BETWEEN ? AND ? AND tag = ?';
  if (series !== undefined) sql += " AND series = ? AND series <> ''";
  if (type !== undefined) sql += series === undefined ? ' AND type = ?' : ' AND +type = ?';
  return [sql, [from, to, tag, series, type].filter((value) => value !== undefined)];
}
