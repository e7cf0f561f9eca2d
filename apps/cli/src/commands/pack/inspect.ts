import {
  type Dropped,
  inspect,
  Project,
  type ProjectOptions,
  validate,
} from '@gate/batch/gatepack';
import { describeProblem } from '@gate/canon';
import { draftChild, toYaml } from '@gate/packs/gatepack';
import type { Command } from 'commander';
import { EXIT } from '../../exit-code.ts';
import { notify } from '../../notify.ts';
import { type FormatFlags, formatOption } from '../../options.ts';
import { report } from '../../output/report.ts';
import { deliverDocument } from './deliver.ts';
import { addFloorsOption, addOutOption, addProjectOptions } from './options.ts';

type Flags = ProjectOptions & FormatFlags;

export function defineValidate(command: Command): void {
  addFloorsOption(addProjectOptions(command))
    .addOption(formatOption())
    .description('Check packs and bindings, and name the gates that a child drops.')
    .argument('[paths...]', 'packs, folders of them, bindings or whole studies', ['gate-packs'])
    .option('--origin <namespace>', 'refuse packs outside it, such as project or addon:acme')
    .addHelpText('after', '\nExample:\n  gate pack validate gate-packs/')
    .action(async (paths: string[], flags: Flags) => {
      const project = new Project(flags);
      const results = paths
        .flatMap((path) => project.offer(path))
        .map((file) => validate(file, project));
      for (const { error } of results) if (error) notify(describeProblem(error));
      const lines = results.flatMap(({ file, pin, dropped = [] }) =>
        pin
          ? [
              `${file}: valid, ${pin.id} ${pin.version}`,
              ...dropped.map((each) => `  ${droppedText(each)}`),
            ]
          : [],
      );
      const valid = results.every((result) => result.valid);
      await report<'pack-validate'>(flags.format, { valid, files: results }, lines);
      if (!valid) process.exitCode = EXIT.unusable;
    });
}

export function defineResolve(command: Command): void {
  addFloorsOption(addProjectOptions(command))
    .addOption(formatOption())
    .description("Print a pack with all that it inherits and its pin, or a binding's gates.")
    .argument('<packs...>', "a pack's file or id, or a binding, after any packs that it needs")
    .addHelpText('after', '\nExample:\n  gate pack resolve addon:gate/safety')
    .action(async (names: string[], flags: Flags) => {
      const project = new Project({
        ...flags,
        pack: [...names.slice(0, -1), ...(flags.pack ?? [])],
      });
      const { pin, dropped, pack, binding } = inspect(names.at(-1)!, project);
      const { id, version, digest } = pin;
      const head = [
        `pin: ${JSON.stringify({ id, version, digest })}`,
        ...(pack ? [`resolvedDigest: ${pack.pin.resolvedDigest}`] : []),
        ...dropped.map(droppedText),
      ];
      const resolved = pack
        ? { pack: pack.composed }
        : {
            floors: binding!.floors,
            parameters: binding!.parameters,
            gates: binding!.gates.map(({ pack, gate }) => ({ pack, ...gate })),
          };
      const body = pack?.composed ?? resolved;
      const lines = [...head.map((line) => `# ${line}`), ...toYaml(body).trimEnd().split('\n')];
      await report<'pack-resolve'>(flags.format, { ...pin, dropped, ...resolved }, lines);
    });
}

export function defineExtend(command: Command): void {
  addOutOption(addProjectOptions(command))
    .description('Start a child pack that pins its parent and restates its gates.')
    .argument('<parent>', "the parent's file or id")
    .argument('<id>', "the child's id, such as project:checkout")
    .addHelpText(
      'after',
      '\nExample:\n  gate pack extend addon:gate/safety project:chat -o chat.gatepack.yaml',
    )
    .action(async (parent: string, id: string, flags: ProjectOptions & { out?: string }) => {
      const project = new Project(flags);
      const child = draftChild(project.pack(parent), id);
      project.registry.add(child);
      await deliverDocument(child, flags.out);
    });
}

function droppedText({ gate, from, by }: Dropped): string {
  return `${by} drops gate ${gate} of ${from}`;
}
