import { GateError, quote } from '@gate/canon';
import { isObject } from '../shared/shape.ts';
import type { Sample } from './log.ts';

const GRADES = new Map([
  ['C', 1],
  ['P', 0.5],
  ['I', 0],
  ['N', 0],
]);
const WORDS = new Map([
  ['yes', 1],
  ['true', 1],
  ['no', 0],
  ['false', 0],
]);
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** One scorer's value, or one key of its dictionary, across the samples. */
export interface Score {
  readonly scorer: string;
  /** What Inspect's own results call it. */
  readonly key: string;
  /** `key`, qualified by the scorer where that is not enough. */
  readonly metric: string;
  /** Empty if no value is a number. */
  readonly values: ReadonlyMap<Sample, number>;
  /** Whether every value is a grade, such as C or I. */
  readonly isGraded: boolean;
}

interface Mark {
  readonly scorer: string;
  readonly key: string;
  readonly sample: Sample;
  readonly value: unknown;
}

/** Every score in the samples, as numbers. `taken` holds names that a metric cannot have. */
export function scoresOf(
  samples: readonly Sample[],
  taken: readonly string[],
  file: string,
): Score[] {
  const byKey = Map.groupBy(samples.flatMap(marksOf), ({ key }) => key);
  return [...byKey].flatMap(([key, all]) => {
    const byScorer = Map.groupBy(all, ({ scorer }) => scorer);
    const isShared = byScorer.size > 1 || taken.includes(key);
    return Array.from(byScorer, ([scorer, marks]) => ({
      scorer,
      key,
      metric: isShared ? `${scorer}.${key}` : key,
      values: numbers(marks, file),
      isGraded: marks.every(({ value }) => GRADES.has(value as string)),
    }));
  });
}

function marksOf(sample: Sample): Mark[] {
  return (sample.scores ?? []).flatMap(([scorer, { value }]) => {
    const parts: [string, unknown][] = isObject(value) ? Object.entries(value) : [[scorer, value]];
    return parts.map(([key, value]) => ({ scorer, key, sample, value }));
  });
}

/** Inspect counts unknown text as 0. Among numbers it is refused; with none, it is a label. */
function numbers(marks: readonly Mark[], file: string): Map<Sample, number> {
  const values = marks.map(({ value }) => toNumber(value));
  const stray = marks[values.indexOf(undefined)];
  if (stray === undefined)
    return new Map(marks.map(({ sample }, index) => [sample, values[index]!]));
  if (!values.some(Number.isFinite)) return new Map();
  throw new GateError({
    code: 'not-a-number',
    cause: `the score ${quote(stray.key)} is ${quote(String(JSON.stringify(stray.value)))}, which is no grade or number`,
    remedy: 'have the scorer return C, P, I, N, a boolean or a number',
    at: { file, key: `sample ${quote(stray.sample.id)}, epoch ${stray.sample.epoch}` },
  });
}

function toNumber(value: unknown): number | undefined {
  if (value === null || value === undefined) return Number.NaN;
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string') return undefined;
  return DECIMAL.test(value)
    ? Number(value)
    : (GRADES.get(value) ?? WORDS.get(value.toLowerCase()));
}
