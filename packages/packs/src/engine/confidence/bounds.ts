import { guardedBound, type Moments, normalQuantile } from '@gate/stats';
import { bisect } from '../first-true.ts';
import type { Range } from '../rule.ts';
import { type ClusterSums, clusterHalfWidth } from './clusters.ts';

/** All that the bounds on a mean margin depend on. */
export interface Evidence {
  readonly cases: Moments;
  readonly clusters: ClusterSums | undefined;
  readonly reach: Range;
}

/** A one-sided confidence with its normal quantile. */
interface Level {
  readonly level: number;
  readonly z: number;
}

/** The bound on the mean margin. Clusters can only widen it. */
export function boundOf(
  { cases, clusters, reach }: Evidence,
  side: 'lower' | 'upper',
  { level, z }: Level,
): number {
  const plain = guardedBound(cases, side, reach[side === 'lower' ? 0 : 1], z);
  if (!clusters) return plain;
  const mean = cases.sum / cases.count;
  const halfWidth = clusterHalfWidth(clusters, cases, level);
  return side === 'lower' ? Math.min(plain, mean - halfWidth) : Math.max(plain, mean + halfWidth);
}

const POWER_Z = normalQuantile(0.8);
const MOST_CASES = 1e9;
const STEPS = 1e9;

/** The least true mean margin that a suite of this size and spread shows four times in five, if any. */
export function detectableMargin(evidence: Evidence, level: Level): number | undefined {
  const marginAt = (step: number): number => (evidence.reach[1] * step) / STEPS;
  const shows = (step: number): boolean =>
    allowance(movedTo(evidence, marginAt(step)), level, 1) < marginAt(step);
  return evidence.reach[1] > 0 && shows(STEPS) ? marginAt(bisect(0, STEPS, shows)) : undefined;
}

/** The same spread around another mean. */
function movedTo({ cases, clusters, reach }: Evidence, mean: number): Evidence {
  const { count, sum, squares, cubes } = cases;
  const by = mean - sum / count;
  return {
    cases: {
      count,
      sum: sum + count * by,
      squares: squares + by * (2 * sum + count * by),
      cubes: cubes + by * (3 * squares + by * (3 * sum + count * by)),
    },
    clusters: clusters && {
      ...clusters,
      totalSquares:
        clusters.totalSquares + by * (2 * clusters.products + by * clusters.sizeSquares),
      products: clusters.products + by * clusters.sizeSquares,
    },
    reach,
  };
}

/** How far above zero the mean must be for `factor` times as many such cases to pass four times in five. */
function allowance(evidence: Evidence, level: Level, factor: number): number {
  const { cases } = evidence;
  const grown = scaled(evidence, factor);
  const mean = cases.sum / cases.count;
  const deviation = Math.sqrt(Math.max(0, cases.squares / cases.count - mean * mean));
  return (
    mean - boundOf(grown, 'lower', level) + (POWER_Z * deviation) / Math.sqrt(grown.cases.count)
  );
}

/** How many more such cases would show the observed margin four times in five, if any would. */
export function moreCasesNeeded(evidence: Evidence, level: Level): number | undefined {
  const { count, sum } = evidence.cases;
  const suffices = (total: number): boolean =>
    allowance(evidence, level, total / count) < sum / count;
  return suffices(MOST_CASES) ? bisect(count, MOST_CASES, suffices) - count : undefined;
}

/** Every field is a count or a sum over cases or clusters, so all grow in step. */
function scaled({ cases, clusters, reach }: Evidence, factor: number): Evidence {
  return {
    cases: {
      count: cases.count * factor,
      sum: cases.sum * factor,
      squares: cases.squares * factor,
      cubes: cases.cubes * factor,
    },
    clusters: clusters && {
      count: clusters.count * factor,
      totalSquares: clusters.totalSquares * factor,
      products: clusters.products * factor,
      sizeSquares: clusters.sizeSquares * factor,
    },
    reach,
  };
}
