import type { Collector } from '../columns/collector.ts';
import { HEAD_BYTES } from '../input/raw-file.ts';
import type { FileSource } from '../input/source.ts';
import { notUtf8 } from '../input/window.ts';
import { checkNoPreamble } from '../json/preamble.ts';
import type { ReadOptions } from '../options.ts';
import { Vocabulary } from './fields.ts';
import { type JsonForm, JsonRows, jsonForm } from './json-rows.ts';
import { RowWriter } from './row-writer.ts';
import { removeTotals } from './totals.ts';

const FORMAT_OF = { lines: 'jsonl', array: 'json', keyed: 'json', table: 'csv' };

export const ROW_FORMATS: readonly string[] = ['jsonl', 'json', 'csv'];

/** Reads files of plain rows. */
export class RowReader {
  private readonly vocabulary: Vocabulary;
  private readonly from?: string;

  private readonly tuned: boolean;

  /** Unless `tuned`, the library parsers read every row. The result is the same. */
  constructor(options: ReadOptions, tuned = true) {
    this.vocabulary = new Vocabulary(options);
    this.from = options.from;
    this.tuned = tuned;
  }

  /** Returns the name of the format that the file was in. */
  async read(source: FileSource, collector: Collector): Promise<string> {
    if (source.headBytes.subarray(0, 64).includes(0))
      throw notUtf8(Buffer.alloc(0), source.path, 1);
    if (isBlank(source)) {
      collector.note('the file is empty');
      return FORMAT_OF.lines;
    }
    checkNoPreamble(source.head, source.path);
    const form = this.formOf(source);
    collector.isLong ||= source.isLong;
    const writer = new RowWriter(collector, this.vocabulary, form === 'keyed');
    const rows =
      form === 'table'
        ? new (await import('./table-rows.ts')).TableRows(source.head, writer, this.tuned)
        : new JsonRows(form, writer, this.tuned);
    // V8 takes a function that is written straight into a property for long-lived, and all it holds.
    const progress = (): number => source.progress;
    collector.progress = progress;
    await source.scan((window) => rows.take(window));
    writer.finish();
    if (form === 'table' && collector.builders.size === 1) {
      for (const arm of collector.builders.values())
        for (const note of removeTotals(arm)) collector.note(note);
    }
    return FORMAT_OF[form];
  }

  private formOf({ head }: FileSource): JsonForm | 'table' {
    if (this.from === 'csv') return 'table';
    if (this.from === 'jsonl') return 'lines';
    return jsonForm(head, this.vocabulary.caseNames) ?? (this.from === 'json' ? 'lines' : 'table');
  }
}

function isBlank({ headBytes, head }: FileSource): boolean {
  return !/\S/.test(head) && headBytes.length < HEAD_BYTES - 3;
}
