import { Decimal } from '@gate/stats';
import { Grade } from '../grade.ts';
import { clears, exactMarginSign, type Line, roundingError } from '../line.ts';
import type { Condition, Range } from '../rule.ts';
import { extentOf, extremesOf, type Sample } from '../sample.ts';
import { tidy } from '../tidy.ts';
import type { Gauge } from './gauge.ts';

/** A mean or a sum. It is judged in doubles, and in decimals only when those are too near to tell. */
export function sumGauge(sample: Sample, line: Line, { of, statistic }: Condition): Gauge {
  const { candidate, incumbent, fill, profiles } = sample;
  const { sign, slope, offset } = line;
  const size = candidate.length;
  const isMean = statistic === 'mean';
  const gain = sign * (profiles.candidate.sum - slope * profiles.incumbent.sum);
  const magnitude = profiles.candidate.magnitude + slope * profiles.incumbent.magnitude;
  const fillGain = sign * (fill.candidate - slope * fill.incumbent);
  const fillMagnitude = Math.abs(fill.candidate) + Math.abs(slope * fill.incumbent);
  const wholeScores = profiles.candidate.whole && profiles.incumbent.whole;
  const whole =
    wholeScores && [slope, offset, fill.candidate, fill.incumbent].every(Number.isInteger);
  let exact: { readonly candidate: Decimal; readonly incumbent: Decimal } | undefined;
  let extremes: Range | undefined;

  function errorWith(fills: number): number {
    const total = magnitude + size * Math.abs(offset) + fills * fillMagnitude;
    return whole && total < 2 ** 52 ? 0 : roundingError(line, size, total);
  }
  const plainError = errorWith(0);

  function exactSign(removed: readonly number[], fills: number, offsets: number): number {
    exact ??= { candidate: Decimal.sum(candidate), incumbent: Decimal.sum(incumbent) };
    const remaining = (arm: 'candidate' | 'incumbent'): Decimal => {
      const rest = exact![arm].minus(
        Decimal.sum(removed.map((position) => sample[arm][position]!)),
      );
      return fills === 0 ? rest : rest.plus(Decimal.of(fill[arm]).times(Decimal.of(fills)));
    };
    return exactMarginSign(line, remaining('candidate'), remaining('incumbent'), offsets);
  }

  /** `low` and `high` bound `candidate − slope × incumbent` for every pair. */
  function settledWithin([low, high]: Range, count: number): Grade | undefined {
    const margin = gain - sign * offset * (isMean ? size : 1);
    const share = isMean ? sign * offset : 0;
    const least = margin - count * Math.max(0, (sign > 0 ? high : -low) - share);
    const most = margin - count * Math.min(0, (sign > 0 ? low : -high) - share);
    const error = plainError * (1 + count);
    if (clears(line, least - error)) return Grade.pass;
    return Number.isFinite(most + error) && !clears(line, most + error) ? Grade.fail : undefined;
  }

  return {
    grade(removed, refill) {
      const fills = refill ? removed.length : 0;
      const offsets = isMean ? size - removed.length + fills : 1;
      let margin = gain + fills * fillGain - sign * offset * offsets;
      for (let index = 0; index < removed.length; index++) {
        const position = removed[index]!;
        margin -= sign * (candidate[position]! - slope * incumbent[position]!);
      }
      const error = refill ? errorWith(fills) : plainError;
      if (error !== 0 && !(Math.abs(margin) > error)) margin = exactSign(removed, fills, offsets);
      return clears(line, margin) ? Grade.pass : Grade.fail;
    },

    settled(count) {
      // The arms' own extremes cost nothing, and the pairs' take a pass.
      const grade = settledWithin(extentOf(sample, slope), count);
      if (grade !== undefined) return grade;
      extremes ??= extremesOf(sample, slope);
      return settledWithin(extremes, count);
    },

    figures() {
      const error = roundingError(line, size, magnitude);
      if (of === 'ratio') {
        const ratio = profiles.candidate.sum / profiles.incumbent.sum;
        return { observed: tidy(ratio, roundingError(line, size, Math.abs(ratio))) };
      }
      const divisor = isMean ? size : 1;
      const divided = (sign * gain) / divisor;
      return { observed: tidy(divided, wholeScores ? 0 : error / divisor) };
    },

    leverage() {
      if (isMean) return { positions: size, exact: true };
      // Taking a pair that counts against a sum would bring the sum back up.
      const helps = (value: number, at: number): boolean =>
        sign * (value - slope * incumbent[at]!) > 0;
      return { positions: candidate.filter(helps).length, exact: true };
    },
  };
}
