import { Grade } from '../grade.ts';
import { type Line, meets } from '../line.ts';
import type { Statistic } from '../rule.ts';
import type { Sample } from '../sample.ts';
import { tidy } from '../tidy.ts';
import type { Gauge } from './gauge.ts';
import { orderStatistics, rankOf } from './order.ts';

/** One arm's minimum, maximum or percentile against the other's. */
export function percentileRatioGauge(sample: Sample, line: Line, statistic: Statistic): Gauge {
  const size = sample.candidate.length;
  const rankAmong = rankOf(statistic);
  const ranked = {
    candidate: orderStatistics(sample.candidate.slice()),
    incumbent: orderStatistics(sample.incumbent.slice()),
  };
  const gradeOf = (candidate: number, incumbent: number): Grade =>
    meets(line, candidate, incumbent) ? Grade.pass : Grade.fail;

  function valueWithout(
    arm: 'candidate' | 'incumbent',
    removed: readonly number[],
    refill: boolean,
  ): number {
    const left = size - removed.length;
    const fillsLow = refill && line.sign < 0 === (arm === 'candidate');
    let rank = rankAmong(refill ? size : left) - (fillsLow ? removed.length : 0);
    if (rank < 1 || rank > left) return sample.fill[arm];
    const gone = new Float64Array(removed.length);
    for (let at = 0; at < gone.length; at++) gone[at] = sample[arm][removed[at]!]!;
    if (gone.length > 1) gone.sort();
    for (let at = 0; at < gone.length && gone[at]! <= ranked[arm](rank); at++) rank++;
    return ranked[arm](rank);
  }

  return {
    grade: (removed, refill) =>
      gradeOf(
        valueWithout('candidate', removed, refill),
        valueWithout('incumbent', removed, refill),
      ),

    settled(count) {
      const lowest = rankAmong(size - count);
      const highest = lowest + count;
      const one = gradeOf(ranked.candidate(lowest), ranked.incumbent(highest));
      return one === gradeOf(ranked.candidate(highest), ranked.incumbent(lowest)) ? one : undefined;
    },

    figures() {
      const rank = rankAmong(size);
      return { observed: tidy(ranked.candidate(rank) / ranked.incumbent(rank), 0) };
    },

    leverage: () => ({ positions: size, exact: false }),
  };
}
