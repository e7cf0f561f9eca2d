import { Project, type ProjectOptions, readRecord } from '@gate/batch/gatepack';
import { sealHoldout, sealMetrics, sealUpstream } from '@gate/packs/gatepack';
import { Argument, type Command } from 'commander';
import { collect } from '../../options.ts';
import { deliver, toJson } from './deliver.ts';
import { addOutOption } from './options.ts';

interface Flags extends ProjectOptions {
  readonly now?: string;
  readonly out?: string;
}

const SEALS: Record<string, (document: unknown, flags: Flags) => unknown> = {
  holdout: (binding, { now }) => sealHoldout(binding, now ?? new Date().toISOString()),
  upstream: sealUpstream,
  metrics: (metrics, flags) => sealMetrics(metrics, new Project(flags).registry),
};

export function defineSeal(command: Command): void {
  addOutOption(command)
    .description('Add the digests that an input of evaluate needs.')
    .addArgument(new Argument('<what>', 'what to make').choices(Object.keys(SEALS)))
    .argument('<file>', 'the binding whose held-out data is being opened, or the unsealed record')
    .option('--provider <file>', 'the descriptor of a metric provider (repeatable)', collect)
    .option('--now <time>', 'when the held-out data was first read (default: now)')
    .addHelpText('after', '\nExample:\n  gate pack seal holdout binding.yaml -o holdout.json')
    .action((what: string, file: string, flags: Flags) =>
      deliver(toJson(SEALS[what]!(readRecord(file), flags)), flags.out),
    );
}
