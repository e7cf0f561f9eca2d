/** A sample's size, and the sums of its values, their squares and their cubes. */
export interface Moments {
  readonly count: number;
  readonly sum: number;
  readonly squares: number;
  readonly cubes: number;
}

/**
 * A one-sided confidence bound on the mean of bounded values: lower if `extreme` is the least
 * possible value, upper if it is the greatest. `z` is the normal quantile of the confidence.
 *
 * The sample gains one value at `extreme`, standing for the cases that it was too small to show,
 * and the bound is a quantile of its mean under uniformly random weights (Gaffke's bound). For
 * values of 0 and 1 that quantile is the Clopper-Pearson bound. It is taken here from three
 * moments, so that it costs the same for any sample size.
 */
export function guardedBound(
  { count, sum, squares, cubes }: Moments,
  side: 'lower' | 'upper',
  extreme: number,
  z: number,
): number {
  const size = count + 1;
  const mean = (sum + extreme) / size;
  const meanSquare = (squares + extreme * extreme) / size;
  const meanCube = (cubes + extreme * extreme * extreme) / size;
  const variance = (meanSquare - mean * mean) / (size + 1);
  if (variance <= 0) return mean;
  const third = (meanCube - 3 * mean * meanSquare + 2 * mean * mean * mean) / (size + 1);
  const deviation = Math.sqrt(variance);
  const direction = side === 'upper' ? 1 : -1;
  const skew = (direction * 2 * third) / ((size + 2) * variance * deviation);
  return mean + direction * skewedQuantile(z, Math.min(skew, 2)) * deviation;
}

/** What is known of a sample's values, before and after some change. */
interface Limits {
  /** Caps the magnitude of the values. */
  readonly largest: number;
  /** Caps that of the extremes as well. */
  readonly reach: number;
  /** The least and greatest possible values, if no change can move them. */
  readonly extremes?: readonly [number, number];
  /** Whether values are only removed. That moves a sum half as far as altering them can. */
  readonly onlyRemoves?: boolean;
}

/**
 * Where the two guarded bounds must lie after any `changes` values are removed or altered:
 * 1 if both above zero, -1 if both below, 0 if on either side, and undefined if that depends on
 * which.
 */
export function guardedSideAfter(
  moments: Moments,
  changes: number,
  limits: Limits,
  z: number,
): -1 | 0 | 1 | undefined {
  const { sum } = moments;
  // In units of the sum, a bound lies some distance beyond the sum with its extreme added.
  const step = limits.onlyRemoves ? limits.largest : 2 * limits.largest;
  const shift = changes * step + (limits.extremes ? 0 : limits.reach);
  const [low, high] = limits.extremes ?? [0, 0];
  const down = distanceAfter(moments, changes, limits, low, z);
  if (sum + low - shift > down.most) return 1;
  const up = distanceAfter(moments, changes, limits, high, z);
  if (sum + high + shift < -up.most) return -1;
  return sum + low + shift < down.least && sum + high - shift > -up.least ? 0 : undefined;
}

/** That distance is a quantile times about the root of the sum of squared deviations. */
function distanceAfter(
  moments: Moments,
  changes: number,
  { largest, reach, extremes }: Limits,
  extreme: number,
  z: number,
): { least: number; most: number } {
  const { count, sum, squares } = moments;
  const left = count - changes;
  const mean = Math.min(largest, (Math.abs(sum) + 2 * changes * largest) / left);
  const nearest = Math.max(0, Math.abs(extreme) - mean);
  const farthest = (extremes ? Math.abs(extreme) : reach) + mean;
  const spread = squares - (sum * sum) / count;
  const noise = 1e-6 * (squares + farthest * farthest);
  const most = spread + noise + 4 * changes * largest * largest + farthest * farthest;
  const kept = Math.max(0, spread - 8 * changes * largest * largest);
  const least = Math.max(0, kept - noise + (nearest * nearest * left) / (left + 1));
  const third = Math.min(2 * reach * least, thirdAfter(moments, changes, reach, most));
  const skew = least > 0 ? Math.min(2, (2 * third) / (least * Math.sqrt(least))) : 2;
  return {
    least: z * Math.sqrt(least * (1 - 1 / (left + 2))),
    most: (z + (skew * z * z) / 6 + (skew * skew * cube(z)) / 108) * Math.sqrt(most),
  };
}

/**
 * Caps the magnitude of the sum of cubed deviations after those changes and with an extreme added.
 * `spread` caps the sum of squared deviations.
 */
function thirdAfter(
  { count, sum, squares, cubes }: Moments,
  changes: number,
  reach: number,
  spread: number,
): number {
  const mean = sum / count;
  const now =
    Math.abs(cubes - 3 * mean * squares + 2 * count * cube(mean)) + 1e-6 * squares * reach;
  const farthest = reach + Math.abs(mean);
  const moved = 2 * changes + 1;
  const drift = (moved * farthest) / (count - changes + 1);
  return now + moved * cube(farthest) + 3 * drift * spread + (count + 1) * cube(drift);
}

function cube(value: number): number {
  return value * value * value;
}

/** Wilson and Hilferty's gamma quantile. Skew may widen a bound, but never narrows it. */
function skewedQuantile(z: number, skew: number): number {
  if (skew <= 0) return z;
  const step = z / 6 - skew / 36;
  return Math.max(z, 2 * step * (3 + skew * step * (3 + skew * step)));
}
