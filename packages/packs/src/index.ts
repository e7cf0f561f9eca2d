export type { Gate, OwnStack } from './decide/assemble.ts';
export { decide } from './decide/decide.ts';
export { addDrops, type CountedDrops, type Drops, enumerateDrops } from './decide/drops.ts';
export type { DecideOptions } from './decide/examine-report.ts';
export { rankDecisions } from './decide/rank.ts';
export type {
  BlamedPair,
  CellValue,
  CheckResult,
  Comparison,
  Decision,
  DropCounts,
  DropRow,
  Figures,
  Focus,
  Means,
  MetricMeans,
  NextStep,
  PairedFinding,
  Power,
  SweepLine,
  Undecided,
} from './decision.ts';
export type { MetricDeclaration, PolicyDocument, RuleDeclaration } from './gate-yaml/document.ts';
export { type DraftOptions, draftPolicy } from './gate-yaml/draft.ts';
export { definePolicy } from './gate-yaml/load.ts';
export type { GatePolicy } from './gate-yaml/policy.ts';
export { policyJsonSchema } from './gate-yaml/schema.ts';
export { type ParseOptions, parsePolicy } from './parse-policy.ts';
export type { Policy } from './policy.ts';
export { ragoptDecisionJson } from './ragopt/decision-json.ts';
export type { RagoptPolicy } from './ragopt/policy.ts';
