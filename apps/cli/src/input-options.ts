import type { GateOptions } from '@gate/batch';
import type { ReadOptions } from '@gate/evidence';
import { type Command, Option } from 'commander';
import { positiveInteger } from './options.ts';

/** The flags that say how to read result files, as commander names them. */
export interface ReadFlags {
  readonly from?: string;
  readonly case?: string;
  readonly repeat?: string;
  readonly group?: string;
  readonly arm?: string;
  readonly wide?: string;
}

/** The flags of every command that judges. */
export interface GateFlags extends ReadFlags {
  readonly policy?: string;
  readonly stack?: string;
  readonly schedule?: string;
  readonly family?: number;
  readonly workers?: number;
}

export function addGateOptions(command: Command): Command {
  return addReadOptions(
    command
      .option('-p, --policy <file>', 'the policy (default: gate.yaml)')
      .option('--stack <module>', 'a module with checks or readers of your own')
      .option('--schedule <file>', 'the cases that must be there')
      .option('--family <count>', 'how many candidates are being tried in all', positiveInteger)
      .option('--workers <count>', 'threads to use (default: as many as help)', positiveInteger),
  );
}

export function addReadOptions(command: Command): Command {
  return command
    .optionsGroup('Reading results:')
    .option('--from <format>', 'the format, where the content does not settle it')
    .option('--case <column>', 'the column that names the case')
    .option('--repeat <column>', 'the column that numbers the repeat')
    .option('--group <column>', 'the column that names the group')
    .option('--arm <column>', 'the column that names the arm')
    .option('--wide <metric>', 'read each numeric column as an arm with this metric')
    .optionsGroup('Options:');
}

export function toReadOptions(flags: ReadFlags): Omit<ReadOptions, 'readers'> {
  return {
    from: flags.from,
    wide: flags.wide,
    caseColumn: flags.case,
    repeatColumn: flags.repeat,
    groupColumn: flags.group,
    armColumn: flags.arm,
  };
}

export function toGateOptions(flags: GateFlags): GateOptions {
  const { policy, stack, schedule, family, workers } = flags;
  return { policy, stack, schedule, family, workers, ...toReadOptions(flags) };
}

export function queueOption(description: string): Option {
  return new Option('--queue <url>', `${description}, as redis://HOST:PORT`);
}
