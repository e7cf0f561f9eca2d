export { comparePolicies, type PolicyComparison } from './compare.ts';
export {
  type CorpusReplay,
  replayCorpus,
  replayRecent,
  type Swap,
  type Verdicts,
} from './replay.ts';
