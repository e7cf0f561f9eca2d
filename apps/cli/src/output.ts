import type { Decision, SweepLine } from '@gate/packs';
import { renderSweep, type SweepWriter, type TextOptions } from '@gate/render';
import { type Command, Option } from 'commander';
import { BurstPrinter } from './output/few-writes.ts';
import { DECISION_FORMATS, SWEEP_FORMATS } from './output/formats.ts';
import { printAnswer, terminalOut } from './output/print.ts';
import type { StagedFile } from './output/staged-file.ts';
import { checkTargets, parseTarget, type Target } from './output/targets.ts';

/** What {@link addOutputOptions} adds to a command's options. */
export interface OutputOptions {
  readonly format: string;
  readonly write?: readonly Target[];
}

interface Extras {
  readonly printOnly?: readonly string[];
  /** The files that the command keeps in the folder that its `--out` names. */
  readonly outputsIn?: (folder: string) => string[];
}

/** Adds `--format` and `--write`, and checks them before the command's action runs. */
export function addOutputOptions(
  command: Command,
  kind: 'decision' | 'sweep',
  { printOnly = [], outputsIn }: Extras = {},
): Command {
  const formats = Object.keys(kind === 'sweep' ? SWEEP_FORMATS : DECISION_FORMATS);
  return command
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices([...formats, ...printOnly])
        .default('text'),
    )
    .option(
      '--write <file>',
      'also write a report, in the format of its extension or as FORMAT=FILE (repeatable)',
      (value, earlier: Target[] = []) => [...earlier, parseTarget(value, formats)],
    )
    .hook('preAction', () => {
      const { write } = command.opts<OutputOptions>();
      if (write) checkTargets(write, pathsInUse(command, outputsIn));
    });
}

/** Any argument or option may name a file. */
function pathsInUse(command: Command, outputsIn: Extras['outputsIn']): string[] {
  const { format: _, ...options } = command.opts();
  const saved = options.out && outputsIn ? outputsIn(options.out) : [];
  const given: unknown[] = [...command.args, ...Object.values(options), ...saved];
  return given.filter((value) => typeof value === 'string');
}

/** Prints a decision, or `printed` in its place, and writes its files. */
export async function emitDecision(
  decision: Decision,
  options: OutputOptions,
  printed?: string,
): Promise<void> {
  const { format, write = [] } = options;
  // `gate report` offers a sweep's formats before it knows what its file holds.
  const render = async (name: string, screen: TextOptions): Promise<string> =>
    DECISION_FORMATS[name]?.(decision, screen) ??
    renderSweep([decision], await SWEEP_FORMATS[name]!(screen));
  await withFiles(write, async (files) => {
    for (const [at, file] of files.entries()) {
      file.write(await render(write[at]!.format, {}));
    }
  });
  await printAnswer(printed ?? (await render(format, terminal())));
}

/** Prints a sweep as it arrives, and writes its files. If `lines` throws, no file is changed. */
export async function emitSweep(
  lines: AsyncIterable<SweepLine> | Iterable<SweepLine>,
  { format, write = [] }: OutputOptions,
  isKept = false,
): Promise<{ promoted: number }> {
  const printer = await SWEEP_FORMATS[format]!(terminal());
  const writers = await Promise.all(write.map((target) => SWEEP_FORMATS[target.format]!({})));
  let promoted = 0;
  const out = new BurstPrinter();
  await withFiles(write, async (files) => {
    const save = (step: (writer: SweepWriter) => string): void => {
      for (const [at, file] of files.entries()) file.write(step(writers[at]!));
    };
    for await (const line of lines) {
      if (line.outcome === 'PROMOTE') promoted++;
      save((writer) => writer.line(line));
      const heard = await out.print(printer.line(line));
      // After `| head`, the rest matters only to the files, the ledger and the exit code.
      if (!heard && files.length === 0 && !isKept && promoted > 0) break;
    }
    await out.flush();
    save((writer) => writer.end());
  });
  await out.print(printer.end());
  await out.flush();
  return { promoted };
}

async function withFiles(
  targets: readonly Target[],
  fill: (files: readonly StagedFile[]) => Promise<void>,
): Promise<void> {
  if (targets.length === 0) return fill([]);
  const { StagedFile } = await import('./output/staged-file.ts');
  const files: StagedFile[] = [];
  try {
    for (const { file } of targets) files.push(new StagedFile(file));
    await fill(files);
    for (const file of files) file.commit();
  } finally {
    for (const file of files) file.close();
  }
}

function terminal(): TextOptions {
  const { isTTY, columns } = terminalOut() ?? {};
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isTTY && TERM !== 'dumb';
  return { color: !NO_COLOR && Boolean(wanted), width: columns || undefined };
}
