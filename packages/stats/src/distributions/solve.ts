// No library serves: jStat and stdlib lose digits in far tails, and bundle to over 100 kB, not 2.

/** A distribution at one point, in logarithms so that far tails do not underflow. */
export interface LogTail {
  readonly logProbability: number;
  readonly logDensity: number;
}

const MAX_STEPS = 100;

/**
 * The point with lower-tail probability `p`. The density must be log-concave: then so is its
 * distribution function, and Newton's method on the logarithm converges from any start.
 */
export function solveTail(p: number, start: number, tail: (point: number) => LogTail): number {
  const target = Math.log(p);
  let point = start;
  for (let step = 0; step < MAX_STEPS; step++) {
    const { logProbability, logDensity } = tail(point);
    const miss = logProbability - target;
    point -= miss * Math.exp(logProbability - logDensity);
    // Each step squares the error, so the one just taken reached full precision.
    if (Math.abs(miss) < 1e-8) break;
  }
  return point;
}
