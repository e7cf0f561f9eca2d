/** The same file from the source, the built package and the command's bundle. */
export const WORKER_FILE = new URL('../dist/worker.js', import.meta.url).href;
