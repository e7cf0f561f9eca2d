import type { Arm } from './arm.ts';
import { Collector } from './columns/collector.ts';
import { digestOf } from './input/raw-file.ts';
import { streamOf, windowsOver } from './input/streams.ts';
import type { ReadOptions } from './options.ts';
import { chooseArm } from './read.ts';
import { Vocabulary } from './rows/fields.ts';
import { JsonRows } from './rows/json-rows.ts';
import { RowWriter } from './rows/row-writer.ts';

/** Makes an arm of rows in memory, exactly as if they had been saved as JSON Lines and read. */
export function armFromRows(name: string, rows: Iterable<object>, options: ReadOptions = {}): Arm {
  const collector = new Collector(name);
  const writer = new RowWriter(collector, new Vocabulary(options));
  const reader = new JsonRows('lines', writer, true);
  const chunks = Array.from(rows, (row) => Buffer.from(`${JSON.stringify(row, spelledOut)}\n`));
  const bytes = Buffer.concat(chunks);
  for (const window of windowsOver(streamOf(bytes), name)) reader.take(window);
  writer.finish();
  return chooseArm({ ...collector.finish('jsonl', name, digestOf(bytes)), name });
}

/** JSON would turn an infinite number into null, and an error into an empty object. */
function spelledOut(_key: string, value: unknown): unknown {
  const infinite = value === Infinity || value === -Infinity;
  return infinite || typeof value === 'bigint' || value instanceof Error ? String(value) : value;
}
