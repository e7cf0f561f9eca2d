import { quote } from '@gate/canon';
import * as z from 'zod';
import type { Source } from '../../reader.ts';
import { shortDigest, stableText } from '../shared/identity.ts';
import { malformed, shapedRows } from '../shared/shape.ts';
import { TOOL } from './run.ts';

const Row = z.looseObject({
  doc_id: z.int().min(0),
  doc_hash: z.string().optional(),
  filter: z.string().default('none'),
  metrics: z.array(z.string()).optional(),
});

/** Where a row does not list its metrics, they are whatever it holds besides these. */
const NOT_A_METRIC = /^(doc|doc_id|target|arguments|resps|filtered_resps|filter|\w+_hash)$/;

/** One document, with its rows for every filter merged. */
export interface Document {
  readonly content: string;
  readonly line?: number;
  /** By `metric,filter`. Undefined where the row holds something other than a number. */
  readonly scores: Map<string, number | undefined>;
}

/** The documents of a samples file, by `doc_id`. */
export function readDocuments(source: Source): Map<number, Document> {
  const documents = new Map<number, Document>();
  for (const [row, at] of shapedRows(Row, source, TOOL)) {
    // `doc_id` is only a position, so the document itself confirms it. The prompt may change.
    const content = row.doc_hash ?? shortDigest(stableText([row.doc]));
    const document = documents.get(row.doc_id) ?? { content, line: at.line, scores: new Map() };
    documents.set(row.doc_id, document);
    if (document.content !== content) {
      throw malformed(TOOL, `two different documents have the \`doc_id\` ${row.doc_id}`, at);
    }
    for (const metric of row.metrics ?? Object.keys(row).filter((key) => !NOT_A_METRIC.test(key))) {
      const name = `${metric},${row.filter}`;
      if (document.scores.has(name)) {
        throw malformed(TOOL, `document ${row.doc_id} has ${quote(name)} twice`, at);
      }
      const value = row[metric] ?? Number.NaN;
      if (typeof value === 'string') {
        const key = at.key ? `${at.key}.${metric}` : metric;
        throw malformed(TOOL, `${quote(value)} is not a number`, { ...at, key });
      }
      document.scores.set(name, typeof value === 'object' ? undefined : Number(value));
    }
  }
  return documents;
}
