import { setFlagsFromString } from 'node:v8';
import run from '@gate/batch/worker';

let isCalm = !process.versions.node.startsWith('20.');

/** What each thread of the command's pool runs. */
export async function runTask(task: never): Promise<unknown> {
  const answer = await run(task);
  if (isCalm || answer === undefined) return answer;
  // Node 20 optimises code that is barely warm, and a pool has no core to spare for that. Saved
  // bytecode, Node's own too, fits only the default flags, so this waits for a first piece of work.
  setFlagsFromString('--interrupt-budget=250000');
  isCalm = true;
  return answer;
}
