import { type Command, InvalidArgumentError, Option } from 'commander';
import { collect } from '../../options.ts';

export function addProjectOptions(command: Command): Command {
  return command
    .option(
      '--pack <path>',
      'a pack or a folder of them, besides gate-packs/ (repeatable)',
      collect,
    )
    .option('--provider <file>', 'the descriptor of a metric provider (repeatable)', collect);
}

export function addFloorsOption(command: Command): Command {
  return command.option(
    '--floors <file>',
    'the floors (default: each gate-floors.yaml here and above)',
  );
}

export function addOutOption(command: Command): Command {
  return command.option('-o, --out <file>', 'a new file to write (default: standard output)');
}

export function setOption(): Option {
  return new Option('--set <name=number>', "a pack's parameter (repeatable)").argParser(
    (text, all?: object) => ({ ...all, ...assignment(text, toNumber) }),
  );
}

export function assignment<Value>(
  text: string,
  read: (value: string) => Value,
): Record<string, Value> {
  const [, name, value] = /^(.+?)=(.+)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write NAME=VALUE.');
  return { [name.trim()]: read(value!.trim()) };
}

function toNumber(text: string): number {
  if (text !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number, with a decimal point and no unit.');
}
