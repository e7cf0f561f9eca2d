import {
  bootstrap,
  clopperPearson,
  type Interval,
  newcombe,
  type PairedCounts,
  tango,
  wilson,
} from '@gate/stats';
import { BPS, type Settled } from '../packs/settings.ts';
import type { Statistic } from '../schema/pack.ts';
import { against, insufficient, type Reading, type RowStatistic } from './reading.ts';

/** Resamples times values: about half a minute. */
const MAX_DRAWS = 1e10;
/** Below this many values, a bootstrap's interval is not taken at its word. */
const FEW_VALUES = 30;

export function judgeProportion(bound: Settled, events: number, n: number): Reading {
  if (n === 0) return insufficient('statistic-invalid');
  const { method = 'wilson' } = bound.gate.statistic as Statistic<'interval-bound'>;
  const interval = (method === 'wilson' ? wilson : clopperPearson)(events, n, bound.levelBps / BPS);
  const statistic = inBps(method, bound, interval);
  return against(clears(bound, statistic), 'bound', statistic);
}

export function judgePaired(bound: Settled, counts: PairedCounts, n: number): Reading {
  if (n === 0) return insufficient('paired-invalid');
  const { method = 'newcombe', mode } = bound.gate.statistic as Statistic<'paired-difference'>;
  const interval = (method === 'tango' ? tango : newcombe)(counts, bound.levelBps / BPS);
  const statistic = inBps(method, bound, interval);
  const lead = statistic.lowerBps - bound.marginBps;
  const [passes, above, below] =
    mode === 'superiority'
      ? [lead > 0, 'above', 'at-or-below']
      : [lead >= 0, 'at-or-above', 'below'];
  return {
    status: passes ? 'pass' : 'fail',
    reason: `lower-bound-${passes ? above : below}-margin`,
    statistic,
  };
}

export function judgeDifferences(bound: Settled, values: readonly number[]): Reading {
  const { seed, resamples, bounds } = bound.gate.statistic as Statistic<'bootstrap-bound'>;
  const [min, max] = bounds;
  const inEachTail = (resamples * (BPS - bound.levelBps)) / (2 * BPS);
  const inRange = values.every(
    (value) => typeof value === 'number' && value >= min && value <= max,
  );
  if (inEachTail < 5 || values.length < 2 || min >= max || !inRange)
    return insufficient('statistic-invalid');
  if (resamples * values.length > MAX_DRAWS) return insufficient('too-many-draws');
  const interval = bootstrap(values, { level: bound.levelBps / BPS, seed, resamples });
  const statistic = inBps('bootstrap', bound, interval);
  const passes = clears(bound, statistic);
  const doubtful = values.length < FEW_VALUES || values.every((value) => value === values[0]);
  if (
    passes &&
    doubtful &&
    !clears(bound, withUnseenValues(bound, interval, values.length, bounds))
  ) {
    return insufficient('sample-too-small');
  }
  return against(passes, 'bound', statistic);
}

/** Resampling cannot find what n draws missed, and they can miss a share of 1 − α^(1/n). */
function withUnseenValues(
  bound: Settled,
  { lower, upper, estimate }: Interval,
  n: number,
  [min, max]: readonly [number, number],
): Required<RowStatistic> {
  const unseen = clopperPearson(0, n, bound.levelBps / BPS).upper;
  return inBps('bootstrap', bound, {
    lower: lower + unseen * (min - lower),
    upper: upper + unseen * (max - upper),
    estimate,
  });
}

function clears(
  { gate, threshold }: Settled,
  { lowerBps, upperBps }: Required<RowStatistic>,
): boolean {
  return gate.threshold!.op === 'lte' ? upperBps <= threshold : lowerBps >= threshold;
}

/** Rounds outward. Adding 0 turns −0 into 0. */
function inBps(method: string, { levelBps }: Settled, interval: Interval): Required<RowStatistic> {
  return {
    method,
    levelBps,
    lowerBps: Math.max(-BPS, Math.floor(BPS * interval.lower)) + 0,
    upperBps: Math.min(BPS, Math.ceil(BPS * interval.upper)) + 0,
    estimateBps: Math.round(BPS * interval.estimate) + 0,
  };
}
