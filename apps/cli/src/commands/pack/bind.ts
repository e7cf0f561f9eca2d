import { dirname, parse, relative } from 'node:path';
import { digestFile, Project, type ProjectOptions } from '@gate/batch/gatepack';
import { bindingPolicy, createBinding, type Design, SHIPPED_PACKS } from '@gate/packs/gatepack';
import { type Command, Option } from 'commander';
import { deliverDocument } from './deliver.ts';
import {
  addFloorsOption,
  addOutOption,
  addProjectOptions,
  assignment,
  setOption,
} from './options.ts';

interface Flags extends ProjectOptions, Pick<Design, 'ceiling'> {
  readonly id?: string;
  readonly set?: Record<string, number>;
  readonly column?: Record<string, string>;
  readonly slices?: string[];
  readonly reference?: Design['references'];
  readonly split?: string;
  readonly corpus?: string;
  readonly gold?: string;
  readonly now?: string;
  readonly out?: string;
}

export function defineBind(command: Command): void {
  addOutOption(addFloorsOption(addProjectOptions(command)))
    .description('Pin packs, providers and parameters in a binding, and freeze it.')
    .argument('<packs...>', `pack files or ids, such as ${[...SHIPPED_PACKS.keys()].join(', ')}`)
    .option('--id <name>', "the study's name (default: that of the file)")
    .addOption(setOption())
    .option(
      '--column <name=column>',
      "the results' name for a pack's column (repeatable)",
      (text, all?: object) => ({ ...all, ...assignment(text, String) }),
    )
    .option('--slices <names>', 'the slices or groups that must be there, as in a,b', (text) =>
      text.split(',').map((name) => name.trim()),
    )
    .option(
      '--reference <name=kind>',
      'what a statistic is compared with (repeatable)',
      (text, all: object[] = []) => [
        ...all,
        ...Object.entries(assignment(text, String)).map(([name, kind]) => ({ name, kind })),
      ],
    )
    .addOption(
      new Option('--ceiling <outcome>', 'the best outcome allowed').choices([
        'PROMOTE',
        'HOLD',
        'ROLLBACK',
      ]),
    )
    .option('--split <file>', 'pin the held-out split')
    .option('--corpus <file>', 'pin the held-out corpus')
    .option('--gold <file>', 'pin the held-out labels')
    .option('--now <time>', 'when it is registered and frozen (default: now)')
    .addHelpText(
      'after',
      '\nExample:\n  gate pack bind addon:gate/no-regression --set marginBps=-200 --column passed=resolved -o binding.yaml',
    )
    .action(bind);
}

async function bind(names: string[], flags: Flags): Promise<void> {
  const { out = 'study.yaml' } = flags;
  const project = new Project(flags);
  const offered = names.flatMap((name) => project.offer(name));
  // The floors come first, since a pack may be named by id and lie beside them.
  const floors = project.floorsOver(out);
  const packs = offered.map((name) => project.pack(name));
  const files = new Set(packs.flatMap((pack) => project.filesOf(pack)));
  const design: Design = {
    id: flags.id ?? parse(out).name,
    packs: packs.map(({ pin }) => pin.id),
    parameters: flags.set,
    columns: flags.column,
    slices: flags.slices,
    references: flags.reference,
    ceiling: flags.ceiling,
    splitDigest: flags.split && (await digestFile(flags.split)),
    corpusDigest: flags.corpus && (await digestFile(flags.corpus)),
    goldDigest: flags.gold && (await digestFile(flags.gold)),
    packFiles: [...files].map((file) => relative(dirname(out), file).replaceAll('\\', '/')),
    now: flags.now ?? new Date().toISOString(),
  };
  const binding = createBinding(design, project.registry, floors);
  if (flags.column) bindingPolicy(binding, project.registry, floors);
  await deliverDocument(binding, flags.out);
}
