export { createBinding, type Design } from './binding/bind.ts';
export { type ResolvedBinding, resolveBinding } from './binding/resolve.ts';
export { parseDocument, parseRecord, toYaml } from './documents.ts';
export { draftChild } from './packs/extend.ts';
export { PackRegistry, type ResolvedPack } from './packs/registry.ts';
export type {
  Attestation,
  ComputingProvider,
  Metrics,
  Observations,
  Provider,
  Series,
} from './providers.ts';
export { collectMetrics, defineProvider } from './providers.ts';
export { evaluateStudy, type GateReport, type Study } from './report/evaluate.ts';
export { sealMetrics } from './report/metrics.ts';
export type { GateRow } from './report/rows.ts';
export { type Holdout, sealHoldout, sealUpstream, type Upstream } from './report/seals.ts';
export { unpackStudy } from './report/study-file.ts';
export { checkReport, verifyReport } from './report/verify.ts';
export { bindingPolicy } from './results/load.ts';
export type { BindingPolicy } from './results/policy.ts';
export { type CoverageRow, ruleCoverage } from './rule-coverage.ts';
export type { Floors, GateBinding } from './schema/binding.ts';
export type { Gate, GatePack, Predicate } from './schema/pack.ts';
export { AIWG_PROVIDERS } from './shipped/aiwg-providers.ts';
export { SHIPPED_PACKS } from './shipped/index.ts';
