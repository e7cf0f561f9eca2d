export { bindForProbe, judgesResults, probePolicy, probeStudy } from './probe.ts';
export type { Conflict } from './proof/prove.ts';
export type { PolicyProbe, RuleProbe, Witness } from './run.ts';
export type { Rows } from './stage/synthetic-results.ts';
