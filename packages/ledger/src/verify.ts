import { Connection } from './connection.ts';
import { Damage } from './errors.ts';
import { toDigest } from './proof/digests.ts';
import { Frontier } from './proof/frontier.ts';
import { SEAL_TYPE, type TreeHead } from './proof/record.ts';
import { isTime, joinNodes, NO_PREVIOUS, NO_TAGS, type Row } from './row.ts';
import { requireFormat, requireSchema } from './schema.ts';
import { requireHash, selectPages, selectSeqs } from './select.ts';
import { sealOf } from './series.ts';
import { frontierAt } from './tree.ts';

/** What verifying found. A chain alone cannot reveal truncation or a rewrite; a checkpoint can. */
export type Verification = {
  readonly checked: 'chain' | 'checkpoint';
  /** How many records the file holds. */
  readonly records: number;
} & (
  | { readonly valid: true; readonly root: TreeHead['root'] }
  | {
      readonly valid: false;
      /** The first broken record. `seq` is null for a fault that lies in no single one. */
      readonly broken: { readonly seq: number | null; readonly cause: string };
    }
);

/**
 * Checks every record, seal, tree node and index of the ledger in `file`, and that it still begins
 * with the records that `checkpoint` covers. Throws only for a file that it cannot read as a ledger.
 */
export function verifyLedger(file: string, checkpoint?: TreeHead): Verification {
  const checked = checkpoint ? 'checkpoint' : 'chain';
  const connection = new Connection(file, 'read');
  let records = 0;
  try {
    requireFormat(connection);
    [records] = connection.get<[number]>('SELECT count(*) FROM records')!;
    const head = requireSound(connection);
    if (head.size < records) throw new Damage(file, head.size + 1, 'it is out of sequence');
    if (checkpoint) requireCheckpoint(connection, head.size, checkpoint);
    return { valid: true, checked, records: head.size, root: head.root };
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    const broken = { seq: error.seq, cause: error.problem.cause };
    return { valid: false, checked, records, broken };
  } finally {
    connection.close();
  }
}

/** Throws {@link Damage} at the first fault. */
export function requireSound(connection: Connection): TreeHead {
  const { head, tags } = requireChain(connection);
  requireSchema(connection);
  requireTags(connection, head.size, tags);
  requireIndexes(connection);
  return head;
}

function requireChain(connection: Connection): { head: TreeHead; tags: number } {
  const tree = new Frontier(joinNodes);
  let previous = { hash: NO_PREVIOUS, time: '0000-01-01T00:00:00.000Z' };
  let firstLate = Infinity;
  let tags = 0;
  const fail = (seq: number, cause: string): never => {
    throw new Damage(connection.file, seq, cause);
  };
  for (const page of selectPages(connection, {}, 'subtrees')) {
    for (const row of page) {
      const seq = tree.size + 1;
      if (row.seq !== seq) fail(seq, `it is missing, and record ${row.seq} is in its place`);
      requireHash(connection, row, previous.hash);
      if (row.time !== previous.time && !(isTime(row.time) && row.time > previous.time)) {
        fail(seq, 'its time runs backwards');
      }
      if (tree.push(row.hash) !== row.link) fail(seq, 'its Merkle tree nodes are wrong');
      if (seq === firstLate) fail(seq, 'it was added to a sealed series');
      if (row.type === SEAL_TYPE) firstLate = Math.min(firstLate, requireSeal(connection, row));
      if (row.tags !== NO_TAGS) tags += countTags(row) ?? fail(seq, 'its tags are not a list');
      previous = row;
    }
  }
  return { head: { size: tree.size, root: toDigest(tree.root()) }, tags };
}

/** Returns the first record that comes after this seal in its series, or else Infinity. */
function requireSeal(connection: Connection, { series, seq, data }: Row): number {
  if (data !== sealOf(connection, series, seq).data) {
    throw new Damage(connection.file, seq, 'its seal does not match the series');
  }
  return selectSeqs(connection, { series, from: seq + 1 })[0] ?? Infinity;
}

function countTags({ tags }: Row): number | undefined {
  try {
    return new Set(JSON.parse(tags)).size;
  } catch {
    return undefined;
  }
}

/** Every tag of every record is in the index, and the index holds no more. */
function requireTags(connection: Connection, size: number, expected: number): void {
  const [found] = connection.get<[number]>(
    'SELECT count(*) FROM tagged WHERE seq <= ? OR seq > (SELECT ifnull(max(seq), 0) FROM records)',
    [size],
  )!;
  const unlisted = `SELECT r.seq FROM records r, json_each(tags) WHERE tags <> '${NO_TAGS}'
    AND NOT EXISTS (SELECT 1 FROM tagged WHERE tag = value AND seq = r.seq)`;
  const [seq = null] = (expected > 0 && connection.get<[number]>(unlisted)) || [];
  if (seq !== null || found !== expected) {
    throw new Damage(connection.file, seq, 'the index of tags does not match the records');
  }
}

/** Readers trust the indexes, so an edit there could hide a record from them. */
function requireIndexes(connection: Connection): void {
  if (connection.get<[string]>('PRAGMA integrity_check(1)')![0] === 'ok') return;
  throw new Damage(connection.file, null, "the database fails SQLite's integrity check");
}

function requireCheckpoint(connection: Connection, size: number, checkpoint: TreeHead): void {
  if (size < checkpoint.size) {
    const cause = `it is missing: the checkpoint covers ${checkpoint.size} records`;
    throw new Damage(connection.file, size + 1, cause);
  }
  if (toDigest(frontierAt(connection, checkpoint.size).root()) !== checkpoint.root) {
    const cause = `the first ${checkpoint.size} records are not those of the checkpoint: they were rewritten, or it is another ledger's`;
    throw new Damage(connection.file, null, cause);
  }
}
