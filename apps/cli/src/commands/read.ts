import { describeResults, type ResultsSummary, readResults } from '@gate/evidence';
import type { Command } from 'commander';
import { addReadOptions, type ReadFlags, toReadOptions } from '../input-options.ts';
import { type FormatFlags, formatOption } from '../options.ts';
import { report } from '../output/report.ts';

export function define(command: Command): void {
  addReadOptions(command)
    .description('show what Gate understood of a result file')
    .argument('<path>', 'a file, a folder, FILE#ARM or -')
    .addOption(formatOption())
    .addHelpText('after', '\nExample:\n  gate read results.csv --case prompt_id')
    .action(async (path: string, flags: ReadFlags & FormatFlags) => {
      const summary = describeResults(await readResults(path, toReadOptions(flags)));
      await report<'read'>(flags.format, summary, describe(summary));
    });
}

function describe({ format, arms, notes }: ResultsSummary): string[] {
  const lines = [`Format: ${format}`];
  for (const { name, cases, cells, errors, metrics } of arms) {
    lines.push('', `${name}: ${cases} cases, ${cells} cells, ${errors} errored`);
    const width = Math.max(0, ...Object.keys(metrics).map((metric) => metric.length));
    for (const [metric, { present, mean, unusable }] of Object.entries(metrics)) {
      const average = mean === null ? '' : `, mean ${Number(mean.toPrecision(6))}`;
      lines.push(`  ${metric.padEnd(width)}  ${unusable ?? `${present} scored${average}`}`);
    }
  }
  if (notes.length > 0) lines.push('', ...notes.map((note) => `Note: ${note}`));
  return lines;
}
