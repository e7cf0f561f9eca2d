/** The bundle's two doors. Each loads only what it needs. */
export async function main(args: readonly string[]): Promise<void> {
  return (await import('../main.ts')).main(args);
}

export async function runTask(task: never): Promise<unknown> {
  return (await import('@gate/batch/worker')).default(task);
}
