export type { ProbeOptions } from './load.ts';
export { probeFile } from './probe-file.ts';
export type { SavedProbe, SavedWitness } from './save.ts';
