import { type ByteDigest, type SemanticDigest, semanticDigest } from '@gate/canon';
import { goJson, type Json } from './go-json.ts';

/** A policy in ragopt's format. Higher is always better, and each `maximum_*` is a least delta. */
export interface RagoptDocument {
  readonly api_version: 'ragopt-gate-policy/v1';
  readonly name: string;
  readonly hard_gates: {
    readonly require_all_cells?: boolean | null;
    readonly require_completed?: boolean | null;
    readonly require_contract_valid?: boolean | null;
    readonly max_failure_rate: number;
    readonly metric_floors?: Limits | null;
  };
  readonly target: {
    readonly metric: string;
    readonly groups?: readonly string[] | null;
    readonly minimum_mean_delta: number;
    readonly require_positive_each_repeat?: boolean | null;
  };
  readonly regressions?: {
    readonly maximum_case_delta?: Limits | null;
    readonly maximum_mean_delta?: Readonly<Record<string, Limits | null>> | null;
  } | null;
  readonly tie_breakers?: readonly string[] | null;
}

type Limits = Readonly<Record<string, number>>;

/** A loaded ragopt policy. */
export interface RagoptPolicy {
  readonly language: 'ragopt';
  readonly name: string;
  /** ragopt's own semantic digest. */
  readonly digest: SemanticDigest;
  /** What a ragopt run records of the policy that it was made under. */
  readonly fileDigest: ByteDigest;
  readonly document: RagoptDocument;
}

/** The metrics that ragopt treats as costs. */
export const COSTS = ['provider_calls', 'tool_calls', 'total_tokens', 'duration'] as const;

/** A map's entries by key. Ids are ASCII, so this is ragopt's byte order. */
export function sortedEntries<Value>(
  map: Readonly<Record<string, Value>> | null | undefined,
): [string, Value][] {
  return Object.entries(map ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Hashes the JSON that ragopt writes for a policy: fields in its order, and empty ones left out. */
export function digestRagoptPolicy({ document }: Pick<RagoptPolicy, 'document'>): SemanticDigest {
  const { api_version, name, hard_gates: hard, target, regressions, tie_breakers } = document;
  const written: Json = {
    api_version,
    name,
    hard_gates: {
      require_all_cells: hard.require_all_cells ?? false,
      require_completed: hard.require_completed ?? false,
      require_contract_valid: hard.require_contract_valid ?? false,
      max_failure_rate: hard.max_failure_rate,
      metric_floors: unlessEmpty(hard.metric_floors),
    },
    target: {
      metric: target.metric,
      groups: target.groups?.length ? target.groups : undefined,
      minimum_mean_delta: target.minimum_mean_delta,
      require_positive_each_repeat: target.require_positive_each_repeat ?? false,
    },
    regressions: {
      maximum_case_delta: unlessEmpty(regressions?.maximum_case_delta),
      maximum_mean_delta: unlessEmpty(regressions?.maximum_mean_delta),
    },
    tie_breakers: tie_breakers?.length ? tie_breakers : undefined,
  };
  return semanticDigest(written, goJson);
}

type Tree = number | null | { readonly [key: string]: Tree };

function unlessEmpty(map: Tree | undefined): Json | undefined {
  return Object.keys(map ?? {}).length > 0 ? sorted(map!) : undefined;
}

function sorted(tree: Tree): Json {
  if (tree === null || typeof tree !== 'object') return tree;
  return new Map(sortedEntries(tree).map(([key, item]) => [key, sorted(item)]));
}
