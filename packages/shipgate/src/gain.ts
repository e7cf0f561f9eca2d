import { Decimal } from '@gate/stats';

/** The direction in which a metric improves. */
export type Direction = 'higher' | 'lower';

/** The incumbent's value and the candidate's. */
export type Pair = readonly [before: number, after: number];

/** What counts as a gain. */
export interface Goal {
  readonly better: Direction;
  /** A gain must exceed this, in the metric's units. @defaultValue 0 */
  readonly minGain?: number;
}

/** The sign of the mean gain beyond the minimum, in exact arithmetic. NaN for unusable input. */
export function signOfGain(pairs: readonly Pair[], { better, minGain = 0 }: Goal): number {
  const usable = [minGain, ...pairs.flat()].every(Number.isFinite) && minGain >= 0;
  if (!usable || (better !== 'higher' && better !== 'lower')) return Number.NaN;
  const terms = pairs.flatMap(([before, after]) =>
    better === 'higher' ? [after, -before, -minGain] : [before, -after, -minGain],
  );
  return Decimal.sum(terms).sign();
}
