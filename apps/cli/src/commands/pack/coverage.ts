import { readText } from '@gate/batch';
import { filesIn, Project, type ProjectOptions } from '@gate/batch/gatepack';
import { ruleCoverage } from '@gate/packs/gatepack';
import type { Command } from 'commander';
import { type FormatFlags, formatOption } from '../../options.ts';
import { report } from '../../output/report.ts';
import { addProjectOptions } from './options.ts';

export function defineCoverage(command: Command): void {
  addProjectOptions(command)
    .addOption(formatOption())
    .description('List which written rules name a gate in enforcedBy.')
    .argument('[rules...]', 'Markdown files, or folders of them', ['rules'])
    .addHelpText('after', '\nExample:\n  gate pack coverage rules/ --pack gate-packs/')
    .action(async (paths: string[], flags: ProjectOptions & FormatFlags) => {
      const project = new Project(flags);
      const files = paths.flatMap((path) => filesIn(path, /\.(md|mdc|markdown)$/i, true));
      const rows = files.map((file) => ruleCoverage(file, readText(file), project));
      const backed = rows.filter(({ status }) => status === 'gate-backed').length;
      const lines = rows.map(({ id, status, enforcedBy }) =>
        `${status.padEnd(13)}  ${id}  ${enforcedBy.join(', ')}`.trimEnd(),
      );
      await report<'pack-coverage'>(flags.format, rows, [
        ...lines,
        `${backed} of ${rows.length} rules are backed by a gate.`,
      ]);
    });
}
