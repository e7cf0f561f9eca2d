import { startPolicy } from '@gate/batch';
import { terminalText } from '@gate/render';
import type { Command } from 'commander';
import { addReadOptions, type ReadFlags, toGateOptions } from '../input-options.ts';
import { print } from '../output/print.ts';

const USUAL = 'gate.yaml';

export function define(command: Command): void {
  const directions: [metric: string, better: 'higher' | 'lower'][] = [];
  command
    .summary('write a first policy from your results')
    .description(
      'Write a short, safe policy for the metrics in your results. It never overwrites one.',
    )
    .argument('<incumbent>', 'results of what is in use')
    .argument('[candidate]', 'results of a change, so that only metrics of both are used')
    .option('-p, --policy <file>', 'where to write it', USUAL)
    .option(
      '--higher <metric>',
      'a metric to raise (repeatable; the first named must improve)',
      (metric) => directions.push([metric, 'higher']),
    )
    .option('--lower <metric>', 'a metric to lower (repeatable)', (metric) =>
      directions.push([metric, 'lower']),
    );
  addReadOptions(command)
    .addHelpText('after', '\nExample:\n  gate init old.jsonl new.jsonl')
    .action(
      async (
        incumbent: string,
        candidate: string | undefined,
        flags: ReadFlags & { policy: string },
      ) => {
        const { text, defaultPolicy } = await startPolicy(flags.policy, {
          ...toGateOptions(flags),
          incumbent,
          candidate,
          directions,
        });
        await print(text.split('\n').map(terminalText).join('\n'));
        console.error(`\n${terminalText(howToUse(flags.policy, defaultPolicy))}`);
      },
    );
}

function howToUse(file: string, carried: string | undefined): string {
  const flag = file === USUAL && carried === undefined ? '' : ` with \`-p ${file}\``;
  const otherwise =
    carried === undefined ? '' : ` Without -p, the run's own policy applies: ${carried}`;
  return `Wrote ${file}. Read it, then run \`gate check INCUMBENT CANDIDATE\`${flag}.${otherwise}`;
}
