import { lineOf } from '../../engine/line.ts';
import type { Bound } from '../proof/bound.ts';
import type { Domain, RuleModel, Stage } from '../stage/stage.ts';
import type { Dice } from './dice.ts';
import { type Level, uniform, type World } from './world.ts';

const STEPS = [0.001, 0.01, 0.03, 0.1, 0.25, 0.5, 1, 2, 10, 100, 10_000];
const SHARES = [Number.MIN_VALUE, 0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9];

/** The rules that read a column, with the bounds that they put on it. */
export function boundsOn(column: string, rules: readonly RuleModel[]): Bound[] {
  return rules
    .filter(({ columns }) => columns.includes(column))
    .flatMap(({ columns, needs = [] }) =>
      needs.flat().filter(({ quantity }) => columns.length === 1 || quantity === column),
    );
}

/** Every cell is sound, and the candidate is better in the way that each column's first rule asks. */
export function firstGuess(
  { rules, domains, blocks }: Pick<Stage<unknown>, 'rules' | 'domains' | 'blocks'>,
  size: number,
): World {
  const columns = Array.from(domains, ([column, domain]) => {
    const [low, high] = endsOf(domain);
    const [first] = boundsOn(column, rules);
    const [worse, better] = first && lineOf(first).sign < 0 ? [high, low] : [low, high];
    const sound = { error: 0, valid: 1 }[column];
    const level: Level = typeof sound === 'number' ? [sound, sound] : [worse, better];
    return [column, blocks.map(() => uniform(admitted(level, domain)))] as const;
  });
  return { sizes: blocks.map(() => size), columns: new Map(columns) };
}

/** Draws values for a column that lie on, near or between the thresholds of its rules. */
export class Levels {
  readonly #dice: Dice;
  readonly #domain: Domain;
  readonly #bounds: readonly Bound[];
  readonly #values: readonly number[];

  constructor(dice: Dice, domain: Domain, bounds: readonly Bound[], values: readonly number[]) {
    this.#dice = dice;
    this.#domain = domain;
    this.#bounds = bounds;
    this.#values = values;
  }

  /** `cases` is roughly how many values a sum will be taken over. */
  level(cases: number): Level {
    const dice = this.#dice;
    const ends = endsOf(this.#domain);
    if (this.#domain.binary || dice.chance(0.1)) {
      return admitted([dice.pick(ends), dice.pick(ends)], this.#domain);
    }
    const near = (of: Bound['of'], ...usual: number[]): number =>
      this.#near([...this.#thresholds(of, cases), ...usual]);
    const value = (): number =>
      near('candidate', ...ends, ...this.#values, ...this.#values.map((one) => one / cases));
    const [anchor] = admitted([value(), 0], this.#domain);
    const of = dice.pick([...this.#bounds.map((bound) => bound.of), 'candidate', 'delta']);
    if (of === 'candidate')
      return admitted([dice.chance(0.5) ? anchor : value(), value()], this.#domain);
    const step = of === 'delta' ? near('delta', 0) : near('ratio', 1);
    const forward: Level = [anchor, of === 'delta' ? anchor + step : anchor * step];
    const backward: Level = [of === 'delta' ? anchor - step : anchor / (step || 1), anchor];
    return admitted(dice.pick([forward, backward]), this.#domain);
  }

  /** A share of a block. Where values are 0 or 1, it is the share that meets the threshold. */
  share(cases: number): number {
    const rates = [...this.#thresholds('candidate', cases), ...this.#thresholds('delta', cases)];
    const counts = this.#values.map((count) => count / cases);
    const ranks = this.#bounds.flatMap(({ statistic }) => Number(statistic.slice(1)) / 100 || []);
    const marks = [...ranks, ...(this.#domain.binary ? [...rates, ...counts].map(Math.abs) : [])];
    if (marks.length === 0 || this.#dice.chance(0.4)) return this.#dice.pick(SHARES);
    return Math.min(1, Math.abs(this.#near(marks)));
  }

  #thresholds(of: Bound['of'], cases: number): number[] {
    return this.#bounds
      .filter((bound) => bound.of === of)
      .map(({ statistic, threshold }) =>
        statistic === 'sum' && of !== 'ratio' ? threshold / cases : threshold,
      );
  }

  #near(marks: readonly number[]): number {
    const dice = this.#dice;
    const mark = dice.pick(marks);
    if (dice.chance(0.2)) return mark;
    if (dice.chance(0.4)) return mark + (dice.pick(marks) - mark) * dice.pick([0.1, 0.5, 0.5]);
    return mark + dice.pick([1, -1]) * dice.pick(STEPS) * (Math.abs(mark) || 1);
  }
}

/** The ends of the range, or ordinary values where it has none. */
function endsOf({ range: [low, high] }: Domain): [number, number] {
  const start = Number.isFinite(low) ? low : 1;
  return [start, Number.isFinite(high) ? high : start + 1];
}

/** Far from where a sum overflows. */
const LARGEST = 1e290;

function admitted([incumbent, candidate]: Level, { range: [low, high], baseline }: Domain): Level {
  const clamp = (value: number, least: number): number =>
    Math.min(high, LARGEST, Math.max(least, -LARGEST, Number(value.toPrecision(12)) || 0));
  return [clamp(incumbent, baseline ? Math.max(0, low) : low), clamp(candidate, low)];
}
