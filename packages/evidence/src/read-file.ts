import { existsSync, statSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { GateError, quote } from '@gate/canon';
import type { Results } from './arm.ts';
import type { Alignment } from './columns/alignment.ts';
import { Collector } from './columns/collector.ts';
import { FORMATS, type Format } from './formats/index.ts';
import { STANDARD_INPUT } from './input/raw-file.ts';
import { FileSource } from './input/source.ts';
import { pastLimit } from './limits.ts';
import type { ReadOptions } from './options.ts';
import type { Reader, Source } from './reader.ts';
import { ROW_FORMATS, RowReader } from './rows/read-rows.ts';
import type { Schedule } from './schedule.ts';

/** A schedule matters while reading only to a format that does not list all its cases. */
export type ScheduledReadOptions = ReadOptions & { readonly schedule?: Schedule };

/** Reads single files, and folders that a format knows, under one set of options. */
export class FileReader {
  readonly options: ScheduledReadOptions;
  private readonly formats: readonly Format[];
  private readonly rows: RowReader;

  constructor(options: ScheduledReadOptions) {
    const own = (options.readers ?? []).map((reader) => ({
      name: reader.name,
      recognises: (source: Source) => reader.recognises(source),
      load: async () => reader,
      holdsArms: true,
    }));
    this.options = options;
    const { caseColumn, repeatColumn, groupColumn, armColumn, wide } = options;
    const namesColumns = [caseColumn, repeatColumn, groupColumn, armColumn, wide].some(Boolean);
    this.formats = [...own, ...FORMATS.filter(({ isPlainRows }) => !(isPlainRows && namesColumns))];
    this.rows = new RowReader(options);
    const names = [...this.formats.map(({ name }) => name), ...ROW_FORMATS];
    if (options.from !== undefined && !names.includes(options.from)) {
      throw new GateError({
        code: 'unknown-format',
        cause: `there is no format ${quote(options.from)}`,
        remedy: `choose from ${names.join(', ')}`,
      });
    }
  }

  /** Undefined for plain rows, and for a folder that is only a folder. */
  formatOf(source: Source): Format | undefined {
    const { from } = this.options;
    if (from === undefined) return this.formats.find((format) => format.recognises(source));
    const named = this.formats.find(({ name }) => name === from);
    return source.isFolder && !named?.recognises(source) ? undefined : named;
  }

  /** The run that a folder is or, as with lm-evaluation-harness's output path, is only a wrapper for. */
  runIn(folder: FileSource): FileSource | undefined {
    if (this.formatOf(folder)) return folder;
    const [only, ...others] = folder.list().filter((name) => !name.startsWith('.'));
    if (only === undefined || others.length > 0) return undefined;
    const path = join(folder.path, only);
    if (!existsSync(path) || !statSync(path).isDirectory()) return undefined;
    const inner = new FileSource(path);
    return this.formatOf(inner) && inner;
  }

  /** Judged from the head alone. */
  mayHoldArms(source: Source): boolean {
    const format = this.formatOf(source);
    if (format && 'load' in format) return format.holdsArms === true;
    return this.options.armColumn !== undefined || /\barm\b/i.test(source.head.slice(0, 4096));
  }

  async read(source: FileSource, alignment?: Alignment): Promise<Results> {
    const collector = new Collector(source.path, alignment, this.options.schedule?.cases);
    const format = this.formatOf(source);
    let name = format?.name ?? '';
    if (format && 'load' in format) await withinStack(await format.load(), source, collector);
    else {
      const syntax = await this.rows.read(source, collector);
      for (const arm of collector.builders.values()) format?.amend(arm);
      name ||= syntax;
    }
    return collector.finish(name, nameOf(source.path, source.isFolder), source.digest());
  }
}

/** `JSON.parse` takes any depth, but what a reader then does with the value may not. */
async function withinStack(
  reader: Pick<Reader, 'read'>,
  source: Source,
  sink: Collector,
): Promise<void> {
  try {
    await reader.read(source, sink);
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes('call stack'))) throw error;
    throw pastLimit('a value is nested too deeply', 'flatten it', { file: source.path });
  }
}

/** A file's name without its extension. A folder's is kept whole. */
export function nameOf(path: string, isFolder: boolean): string {
  if (path === STANDARD_INPUT) return 'stdin';
  if (isFolder) return basename(resolve(path));
  const name = basename(path).replace(/(?<=.)\.gz$/i, '');
  return name.slice(0, name.length - extname(name).length);
}
