import { GateError, quote } from '@gate/canon';
import type { Arm, Results } from './arm.ts';
import type { Alignment } from './columns/alignment.ts';
import { commandsAsArms } from './formats/hyperfine/command-arms.ts';
import { FileSource } from './input/source.ts';
import { UNNAMED_METRIC } from './options.ts';
import { FileReader, nameOf, type ScheduledReadOptions } from './read-file.ts';
import { ROW_FORMATS } from './rows/read-rows.ts';
import { mergeShards } from './shards.ts';
import { filesIn, parseSpec, type Spec } from './spec.ts';
import { listed } from './words.ts';

/** Every arm that a spec's files hold, and the name that a lone arm takes from them. */
export interface Loaded extends Results {
  readonly name: string;
}

/** Reads all that a file holds, or what an arm spec names (see {@link readArm}). */
export async function readResults(
  spec: string,
  options: ScheduledReadOptions = {},
): Promise<Results> {
  const parsed = await parseSpec(spec);
  const loaded = await load(parsed, new FileReader(options));
  const { format, arms, notes, defaultPolicy } = loaded;
  const whole = parsed.arm === undefined && arms.length !== 1;
  const results = { format, arms: whole ? arms : [chooseArm(loaded, parsed.arm)], notes };
  return defaultPolicy === undefined ? results : { ...results, defaultPolicy };
}

/**
 * Reads one arm. `spec` is a path, `-` for standard input, `path#arm` for one arm of several (by
 * name, or by index from 0), or shards: `a.json+b.json`, a glob or a folder.
 */
export async function readArm(spec: string, options: ScheduledReadOptions = {}): Promise<Arm> {
  const parsed = await parseSpec(spec);
  return chooseArm(await load(parsed, new FileReader(options)), parsed.arm);
}

export async function load({ paths, arm }: Spec, reader: FileReader): Promise<Loaded> {
  const shards: Results[] = [];
  const names: string[] = [];
  for (const path of paths) {
    const source = new FileSource(path);
    names.push(nameOf(path, source.isFolder));
    const whole = source.isFolder ? reader.runIn(source) : source;
    if (whole) shards.push(await reader.read(whole));
    else for (const file of shardsIn(path)) shards.push(await reader.read(new FileSource(file)));
  }
  const name = names.length > 3 ? `${names[0]}+${names.length - 1}-more` : names.join('+');
  const results = shards.length === 1 ? shards[0]! : mergeShards(shards, name, paths.join('+'));
  return { ...widenedIfAsked(results, reader.options.wide, arm), name };
}

/** Reads a file of one arm straight into an alignment. */
export async function loadAligned(
  source: FileSource,
  reader: FileReader,
  alignment: Alignment,
): Promise<Arm> {
  const results = await reader.read(source, alignment);
  return chooseArm({ name: nameOf(source.path, source.isFolder), ...results });
}

export function chooseArm(loaded: Loaded, wanted?: string): Arm {
  const { arms, name } = loaded;
  const arm = arms[wanted === undefined && arms.length === 1 ? 0 : armIndex(loaded, wanted)]!;
  return arms.length === 1 ? { ...arm, name } : arm;
}

export function armIndex({ format, arms }: Results, wanted?: string): number {
  const names = arms.map(({ name }) => name);
  if (wanted !== undefined) {
    if (names.includes(wanted)) return names.indexOf(wanted);
    if (/^\d+$/.test(wanted) && Number(wanted) < arms.length) return Number(wanted);
  }
  const { file, metrics } = arms[0]!;
  if (wanted !== undefined && arms.length === 1 && ROW_FORMATS.includes(format)) {
    throw new GateError({
      code: 'no-such-arm',
      cause: `it has no arm or numeric column ${quote(wanted)}; its numeric columns are ${listed([...metrics.keys()]) || 'none'}`,
      remedy: "name one of those, or give the column that holds the arms' names as `--arm`",
      at: { file },
    });
  }
  throw new GateError({
    code: wanted === undefined ? 'several-arms' : 'no-such-arm',
    cause:
      wanted === undefined
        ? `it holds ${arms.length} arms: ${listed(names)}`
        : `it has no arm ${quote(wanted)}, only ${listed(names)}`,
    remedy: `choose one by name or index, as in ${quote(`${file}#${names[0]}`)}`,
    at: { file },
  });
}

function shardsIn(folder: string): string[] {
  const files = filesIn(folder);
  if (files.length > 0) return files;
  throw new GateError({
    code: 'empty-folder',
    cause: 'the folder holds no result files',
    remedy: 'name the files, or the folder that directly holds them',
    at: { file: folder },
  });
}

/** Rows are wide if the user says so, or asks for an arm that is one of their columns. */
function widenedIfAsked(results: Results, metric?: string, wanted?: string): Results {
  if (results.format === 'hyperfine') return commandsAsArms(results, wanted);
  const [table, ...others] = results.arms;
  if (!table || others.length > 0 || !ROW_FORMATS.includes(results.format)) return results;
  const isColumn = wanted !== undefined && wanted !== table.name && table.metrics.has(wanted);
  if ((metric === undefined && !isColumn) || table.metrics.size === 0) return results;
  const arms = Array.from(table.metrics, ([name, values]) => ({
    ...table,
    name,
    metrics: new Map([[metric ?? UNNAMED_METRIC, values]]),
  }));
  return { ...results, arms };
}
