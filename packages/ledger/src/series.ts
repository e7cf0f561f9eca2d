import { canonicalJson } from '@gate/canon';
import type { Connection } from './connection.ts';
import { toDigest } from './proof/digests.ts';
import { Frontier } from './proof/frontier.ts';
import { SEAL_TYPE } from './proof/record.ts';
import { type Content, joinNodes, NO_TAGS } from './row.ts';

const IN_SERIES = "FROM records WHERE series = ? AND series <> ''";
const PAGE_ROWS = 1024;

export function isSealed(connection: Connection, series: string): boolean {
  const sql = `SELECT type = '${SEAL_TYPE}' ${IN_SERIES} ORDER BY seq DESC LIMIT 1`;
  return connection.get<[number]>(sql, [series])?.[0] === 1;
}

/** The seal that belongs at `seq`: the size and root of the tree over the series' earlier records. */
export function sealOf(connection: Connection, series: string, seq: number): Content {
  const tree = new Frontier(joinNodes);
  const sql = `SELECT max(seq), group_concat(hash) FROM
    (SELECT seq, hash ${IN_SERIES} AND seq > ? AND seq < ? ORDER BY seq LIMIT ${PAGE_ROWS})`;
  for (let after = 0, more = true; more; ) {
    const [last, list] = connection.get<[number, string | null]>(sql, [series, after, seq])!;
    const hashes = list?.split(',') ?? [];
    for (const hash of hashes) tree.push(hash);
    [after, more] = [last, hashes.length === PAGE_ROWS];
  }
  const data = canonicalJson({ size: tree.size, root: toDigest(tree.root()) });
  return { type: SEAL_TYPE, series, tags: NO_TAGS, data };
}
