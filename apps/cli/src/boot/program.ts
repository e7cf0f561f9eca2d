/** The bundle's two doors. Each loads only what it needs. */
export async function main(args: readonly string[]): Promise<void> {
  return (await import('../main.ts')).main(args);
}

let isCalm = !process.versions.node.startsWith('20.');

export async function runTask(task: never): Promise<unknown> {
  // Node 20 optimises code that is barely warm, and a pool has no core to spare for that. Saved
  // bytecode, Node's own too, fits only the default flags, so this waits until threads have started.
  if (!isCalm) (await import('node:v8')).setFlagsFromString('--interrupt-budget=500000');
  isCalm = true;
  return (await import('@gate/batch/worker')).default(task);
}
