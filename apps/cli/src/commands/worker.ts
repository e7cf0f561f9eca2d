import type { Command } from 'commander';
import { queueOption } from '../input-options.ts';
import { interruptible } from '../interrupt.ts';
import { notify } from '../notify.ts';
import { positiveInteger } from '../options.ts';

export function define(command: Command): void {
  command
    .summary("judge other machines' sweeps from a queue")
    .description(
      'Judge the tasks that `gate sweep --queue` posts, until stopped. The evidence must be on a shared path.',
    )
    .addOption(queueOption('the queue to serve').makeOptionMandatory())
    .option('--workers <count>', 'threads to use (default: one for each core)', positiveInteger)
    .option('--stack <module>', 'the module that the sweeps use, if any')
    .addHelpText('after', '\nExample:\n  gate worker --queue redis://localhost:6379')
    .action(async (flags: { queue: string; workers?: number; stack?: string }) => {
      const { serveQueue } = await import('@gate/batch/queue');
      await interruptible((signal) => serveQueue({ ...flags, signal, onNotice: notify }));
    });
}
