import type { ResultSink, Source } from '../../reader.ts';
import { rowKeys, topKeys } from '../shared/outline.ts';
import { readJsonOutput, readResultRows } from './json.ts';

/** promptfoo's JSON, JSON Lines or CSV. Each provider and prompt is an arm. */
export async function read(source: Source, sink: ResultSink): Promise<void> {
  if (topKeys(source).has('results')) readJsonOutput(source, sink);
  else if (rowKeys(source).size > 0) readResultRows(source, sink);
  else (await import('./csv.ts')).readCsv(source, sink);
}
