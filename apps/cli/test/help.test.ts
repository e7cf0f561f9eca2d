import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { COMMANDS } from '../src/commands.ts';
import { workspace } from './gate.ts';

/** Every command and subcommand, the whole program first. None has an action. */
async function commands(): Promise<Command[]> {
  const program = new Command('gate').exitOverride();
  for (const [name, load] of COMMANDS) (await load()).define(program.command(name));
  const found = [program];
  for (const command of found) {
    if (command.commands.length === 0) command.action(() => {});
    found.push(...command.commands);
  }
  return found;
}

function nameOf(command: Command): string {
  return command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function helpOf(command: Command): string {
  let help = '';
  command
    .configureOutput({
      writeOut(text) {
        help += text;
      },
    })
    .outputHelp();
  return help;
}

/** The arguments of each `gate` line under "Example:", as a shell would give them. */
function examplesIn(help: string): string[][] {
  const [, examples = ''] = help.split(/^Examples?\b.*:$/m);
  return Array.from(examples.matchAll(/(?:^ {2}|\| )(gate [^>\n]*)/gm), ([, line]) =>
    Array.from(line.matchAll(/'([^']*)'|\S+/g), ([word, quoted]) => quoted ?? word),
  );
}

test('the help of every command has an example of it, which that command accepts', async () => {
  const [, ...all] = await commands();
  expect(all.map(nameOf)).toContain('gate ledger verify');
  for (const command of all) {
    const help = helpOf(command);
    const examples = examplesIn(help);
    vi.unstubAllEnvs();
    for (const [, name, value] of help.matchAll(/\b(GATE_\w+)=(\S+)/g)) vi.stubEnv(name, value);
    expect(examples.join('\n').replaceAll(',', ' ')).toContain(nameOf(command));
    for (const [, ...args] of examples)
      await (await commands())[0].parseAsync(args, { from: 'user' });
  }
});

test('the built command has an example too, and a usage error points to the help', () => {
  const { gate } = workspace();
  expect(examplesIn(gate(['--help']).stdout)).not.toEqual([]);
  expect(gate(['review', 'open'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--help'),
  });
});
