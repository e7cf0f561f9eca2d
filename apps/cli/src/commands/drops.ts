import { drops, type PooledDrops } from '@gate/batch';
import { dropsText } from '@gate/render';
import { type Command, Option } from 'commander';
import { EXIT } from '../exit-code.ts';
import { addGateOptions, type GateFlags, toGateOptions } from '../input-options.ts';
import { notify } from '../notify.ts';
import { print } from '../output/print.ts';

interface Flags extends GateFlags {
  readonly depth: string;
  readonly format: 'text' | 'json' | 'jsonl';
}

export function define(command: Command): void {
  addGateOptions(command)
    .summary('show what the verdict would be without each pair')
    .description(
      'Judge again without each pair, or each two. Text gives the counts; JSON gives a row for each set. Exits as `gate check` does.',
    )
    .argument('<incumbent>', 'results of what is in use')
    .argument('[candidate]', 'results of the change, unless the first file holds both arms')
    .addOption(new Option('--depth <pairs>', 'pairs in each set').choices(['1', '2']).default('1'))
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(['text', 'json', 'jsonl'])
        .default('text'),
    )
    .addHelpText('after', '\nExample:\n  gate drops old.jsonl new.jsonl --depth 2')
    .action(async (incumbent: string, candidate: string | undefined, flags: Flags) => {
      const depth = Number(flags.depth);
      const found = await drops({ ...toGateOptions(flags), incumbent, candidate, depth });
      if (flags.format === 'text')
        await print(dropsText(found.outcome, depth, await found.count()));
      else await printRows(found, flags.format);
      process.exitCode = EXIT[found.outcome];
    });
}

async function printRows({ omitted, lines }: PooledDrops, format: 'json' | 'jsonl'): Promise<void> {
  if (omitted.length > 0)
    notify(`too costly to evaluate again, so left as they were: ${omitted.join(', ')}`);
  let separator = '[\n';
  for await (const text of lines()) {
    const items = (): string => separator + text.slice(0, -1).replaceAll('\n', ',\n');
    if (!(await print(format === 'json' ? items() : text))) return;
    separator = ',\n';
  }
  if (format === 'json') await print(separator === '[\n' ? '[\n]\n' : '\n]\n');
}
