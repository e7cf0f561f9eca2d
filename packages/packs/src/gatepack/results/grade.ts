import { Grade } from '../../engine/grade.ts';
import type { BoundGate } from '../binding/bound-gate.ts';
import { judgeSample } from '../judge/judge-sample.ts';
import type { Reading } from '../judge/reading.ts';
import type { Sample } from '../judge/sample.ts';
import { BPS } from '../packs/settings.ts';

/** A reading as the rule engine grades it. */
export interface Graded {
  readonly grade: Grade;
  readonly reading: Reading;
}

/** The gate with its error rate shared among a family of candidates. */
export function corrected(bound: BoundGate, family: number): BoundGate {
  const { statistic } = bound.gate;
  if (!statistic || family === 1) return bound;
  const levelBps = BPS - (BPS - bound.levelBps) / family;
  if (statistic.kind !== 'bootstrap-bound') return { ...bound, levelBps };
  // A thinner tail needs more resamples to hold the same five.
  const resamples = Math.max(statistic.resamples, Math.ceil(100_001 / (BPS - levelBps)));
  return { ...bound, levelBps, gate: { ...bound.gate, statistic: { ...statistic, resamples } } };
}

/** The family can withhold a pass, but never causes a failure that the gate alone would not. */
export function gradeSample(
  bound: BoundGate,
  family: number,
  sample: Sample,
  cases: number,
): Graded {
  const reading = judgeSample(bound, sample, cases);
  if (reading.status === 'insufficient') return { grade: Grade.insufficient, reading };
  if (reading.status === 'fail') {
    const undecided = bound.gate.onFail === 'HOLD' && straddles(bound, reading);
    return { grade: undecided ? Grade.inconclusive : Grade.fail, reading };
  }
  const stricter = corrected(bound, family);
  const shared = stricter === bound ? reading : judgeSample(stricter, sample, cases);
  return { grade: shared.status === 'pass' ? Grade.pass : Grade.inconclusive, reading: shared };
}

/** The threshold or margin of a gate with an interval, in basis points. */
export function barOf({ gate, threshold, marginBps }: BoundGate): number {
  return gate.threshold ? threshold : marginBps;
}

function straddles(bound: BoundGate, { statistic }: Reading): boolean {
  const { lowerBps, upperBps } = statistic ?? {};
  return lowerBps !== undefined && lowerBps <= barOf(bound) && barOf(bound) <= upperBps!;
}
