import { Decimal, type PairedCounts } from '@gate/stats';
import type { MetricKind } from '../schema/common.ts';
import { isObject } from '../schema/own.ts';

/** An observation with all that was malformed left out. */
export interface Sample {
  readonly n?: number;
  readonly events?: number;
  readonly paired?: PairedCounts;
  /** The value is `total` ÷ `weight`, kept apart so that a threshold is met or missed exactly. */
  readonly value?: { readonly total: Decimal; readonly weight: Decimal };
  readonly differences?: readonly number[];
  readonly available?: readonly unknown[];
  /** Some of what belongs in it is missing, so it can fail a gate but never pass one. */
  readonly partial?: boolean;
}

export const CELLS = ['both', 'candidateOnly', 'baselineOnly', 'neither'] as const;

export function toSample(kind: MetricKind, observation: unknown): Sample | undefined {
  if (!isObject(observation)) return undefined;
  const { events, paired, value, differences, available } = observation;
  const n = isCount(observation.n) ? observation.n : undefined;
  if (kind === 'proportion' && isCount(events)) return { n, events };
  if (kind === 'paired' && isObject(paired) && CELLS.every((cell) => isCount(paired[cell]))) {
    return { n, paired: paired as unknown as PairedCounts };
  }
  if (kind === 'scalar' && Number.isFinite(value)) {
    const weight = Decimal.of(n || 1);
    return { n, value: { total: Decimal.of(value as number).times(weight), weight } };
  }
  if (kind === 'differences' && Array.isArray(differences)) return { n, differences };
  return kind === 'evidence' && Array.isArray(available) ? { n, available } : { n };
}

/** Why a sample with known support cannot be used, in the report's words. */
export function faultOf(kind: MetricKind, sample: Sample): string | undefined {
  const { n = 0, events, paired, differences } = sample;
  switch (kind) {
    case 'proportion':
      return events === undefined ? 'events-unknown' : events > n ? 'events-exceed-n' : undefined;
    case 'paired':
      if (!paired) return 'paired-unknown';
      return sum(CELLS, (cell) => paired[cell]) === n ? undefined : 'observation-mismatch';
    case 'scalar':
      return sample.value ? undefined : 'value-unknown';
    case 'differences':
      if (!differences) return 'differences-unknown';
      return differences.length === n ? undefined : 'observation-mismatch';
    case 'evidence':
      return sample.available ? undefined : 'evidence-unknown';
  }
}

/** Pools samples in order. If any is absent or unusable, the rest make a partial sample. */
export function merge(kind: MetricKind, samples: readonly (Sample | undefined)[]): Sample {
  const parts = samples.filter(
    (part): part is Sample =>
      part !== undefined && (kind === 'evidence' || part.n !== undefined) && !faultOf(kind, part),
  );
  const partial = parts.length < samples.length;
  const n = sum(parts, (part) => part.n!);
  switch (kind) {
    case 'proportion':
      return { n, partial, events: sum(parts, (part) => part.events!) };
    case 'paired': {
      const cells = CELLS.map((cell) => [cell, sum(parts, (part) => part.paired![cell])]);
      return { n, partial, paired: Object.fromEntries(cells) };
    }
    case 'scalar': {
      const totals = parts.filter((part) => part.n! > 0).map((part) => part.value!.total);
      const total = totals.reduce((a, b) => a.plus(b), Decimal.of(0));
      return { n, partial: partial || n === 0, value: { total, weight: Decimal.of(n) } };
    }
    case 'differences':
      return { n, partial, differences: parts.flatMap((part) => part.differences!) };
    case 'evidence':
      return { partial, available: parts.flatMap((part) => part.available!) };
  }
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function sum<Item>(items: readonly Item[], term: (item: Item) => number): number {
  return items.reduce((total, item) => total + term(item), 0);
}
