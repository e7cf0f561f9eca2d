import { type Goal, type Pair, signOfGain } from '../gain.ts';
import { wantsMore, weigh } from '../noise.ts';
import type { Comparer, Comparison } from './comparer.ts';
import { readNumber } from './read-number.ts';

const DEFAULT_REPEATS = 50;

/** Measures pairs until they show a gain or give no hope of one. */
export function numberComparer(goal: Goal, repeats: number = DEFAULT_REPEATS): Comparer {
  const most = repeats === 1 ? DEFAULT_REPEATS : repeats;
  /** While the metric is taken as deterministic: the values that an incumbent may show. */
  let expected: number[] | undefined;
  return {
    async baseline(output) {
      const value = readNumber(output);
      if (repeats === 1) expected = [value];
    },
    async compare(measurePair, attempt) {
      const next = async (): Promise<Pair> => {
        const [incumbent, candidate] = await measurePair();
        return [readNumber(incumbent), readNumber(candidate)];
      };
      const first = await next();
      if (expected?.includes(first[0])) {
        expected = [...first];
        return exactly(first, goal);
      }
      expected = undefined;
      const pairs = [first];
      while (wantsMore(weigh(pairs, goal, attempt), pairs.length, most)) pairs.push(await next());
      return repeatedly(pairs, goal, attempt);
    },
  };
}

function exactly([before, after]: Pair, goal: Goal): Comparison {
  const gained = signOfGain([[before, after]], goal) > 0;
  return {
    metric: { ...goal, before, after },
    figures: { before, after, pairs: 1 },
    reason: `${before} to ${after}${gained ? '' : ', no gain'}`,
  };
}

function repeatedly(pairs: readonly Pair[], goal: Goal, attempt: number): Comparison {
  const before = meanOf(pairs.map((pair) => pair[0]));
  const after = meanOf(pairs.map((pair) => pair[1]));
  const { wins, shown } = weigh(pairs, goal, attempt);
  const margin = goal.minGain ? ` by over ${goal.minGain}` : '';
  const tally = `better${margin} in ${wins} of ${pairs.length} pairs`;
  const doubt = !shown && wins > 0 ? ', which could be noise' : '';
  return {
    metric: { ...goal, pairs, attempt },
    figures: { before, after, pairs: pairs.length },
    reason: `${legible(before, after)} to ${legible(after, before)}, ${tally}${doubt}`,
  };
}

/** Taken around the first value, so that the mean of equal values is that value. */
function meanOf(values: readonly number[]): number {
  const [first = 0] = values;
  const { length } = values;
  return values.reduce((mean, value) => mean + (value / length - first / length), first);
}

/** Six digits, unless that would hide a difference. */
function legible(value: number, other: number): number {
  const rounded = value.toPrecision(6);
  return Number.isInteger(value) || rounded === other.toPrecision(6) ? value : Number(rounded);
}
