import { Grade } from '../grade.ts';
import { greatest, rankingOf } from '../greatest.ts';
import { type Line, meets, roundingError } from '../line.ts';
import { countMisses, missesOf } from '../misses.ts';
import type { Statistic } from '../rule.ts';
import type { Sample } from '../sample.ts';
import { tidy } from '../tidy.ts';
import type { Gauge } from './gauge.ts';
import { orderStatistics, rankOf } from './order.ts';

const MOST_SUSPECTS = 1000;

/** A minimum, maximum or percentile of the pairs' own values. It needs only a count of misses. */
export function percentileGauge(sample: Sample, line: Line, statistic: Statistic): Gauge {
  const { candidate, incumbent, fill } = sample;
  const size = candidate.length;
  const rankAmong = rankOf(statistic);
  const misses = countMisses(sample, line);

  function gradeOf(count: number, missed: number): Grade {
    const rank = rankAmong(count);
    return (line.sign > 0 ? missed < rank : count - missed >= rank) ? Grade.pass : Grade.fail;
  }

  return {
    grade(removed, refill) {
      let missed = misses;
      for (const position of removed) {
        if (!meets(line, candidate[position]!, incumbent[position]!)) missed--;
      }
      if (!refill) return gradeOf(size - removed.length, missed);
      return gradeOf(
        size,
        missed + (meets(line, fill.candidate, fill.incumbent) ? 0 : removed.length),
      );
    },

    settled(count) {
      const fewerMisses = Math.min(count, misses);
      const best = gradeOf(size - fewerMisses, misses - fewerMisses);
      return best === gradeOf(size - Math.min(count, size - misses), misses) ? best : undefined;
    },

    suspects() {
      const othersKeep = gradeOf(size - 1, misses) === gradeOf(size, misses);
      return othersKeep && misses <= MOST_SUSPECTS ? missesOf(sample, line) : undefined;
    },

    figures() {
      if (line.slope === 0 && (statistic === 'min' || statistic === 'max')) {
        return { observed: sample.profiles.candidate[statistic] };
      }
      const position = positionOfRank(sample, line.slope, rankAmong(size));
      const value = candidate[position]!;
      if (line.slope === 0) return { observed: value };
      const baseline = incumbent[position]!;
      const error = roundingError(line, 1, Math.abs(value) + Math.abs(baseline));
      return { observed: tidy(value - baseline, error) };
    },

    leverage: () => ({ positions: size, exact: true }),
  };
}

function positionOfRank(sample: Sample, slope: number, rank: number): number {
  const { candidate, incumbent } = sample;
  if (rank === 1 || rank === candidate.length) {
    return greatest(rankingOf(sample, rank === 1 ? -1 : 1, slope), 1)[0] ?? 0;
  }
  const values = new Float64Array(candidate.length);
  for (let at = 0; at < values.length; at++) values[at] = candidate[at]! - slope * incumbent[at]!;
  return values.indexOf(orderStatistics(values.slice())(rank));
}
