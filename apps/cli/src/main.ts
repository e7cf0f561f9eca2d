import { isGateError } from '@gate/canon';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { COMMANDS } from './commands.ts';
import { EXIT } from './exit-code.ts';
import { notify, withoutPasswords } from './notify.ts';

async function run(args: readonly string[]): Promise<void> {
  const program = new Command('gate')
    .description('Decide whether a candidate may replace the incumbent.')
    .version(manifest.version)
    .addHelpText('after', '\nExample:\n  gate init old.jsonl\n  gate check old.jsonl new.jsonl')
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .showHelpAfterError('Add --help for the options and an example.')
    .exitOverride();
  const named = [...COMMANDS].filter(([name]) => name === args[0]);
  const needsNoOthers = named.length > 0 || args[0] === '--version';
  for (const [name, load] of needsNoOthers ? named : COMMANDS) {
    (await load()).define(program.command(name));
  }
  await program.parseAsync(args, { from: 'user' });
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.unusable;
  if (isGateError(error)) {
    notify(error.message);
    return EXIT.unusable;
  }
  console.error('gate: internal error', error);
  return EXIT.internal;
}

/** Runs the command line, and leaves its exit code on the process. */
export async function main(args: readonly string[]): Promise<void> {
  // Node would exit with 1, which means HOLD.
  process.on('uncaughtException', (error) => process.exit(report(error)));
  // And work that never settles would exit with 0, which means PROMOTE.
  let finished = false;
  process.on('beforeExit', () => {
    if (!finished) process.exit(report(new Error('the command stopped before its end')));
  });
  try {
    await run(args);
  } catch (error) {
    process.exitCode = report(error);
  }
  finished = true;
}
