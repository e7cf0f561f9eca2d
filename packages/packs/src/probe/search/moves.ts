import type { RuleModel, Stage } from '../stage/stage.ts';
import { Dice } from './dice.ts';
import { boundsOn, Levels } from './levels.ts';
import { type Level, type Mix, sum, uniform, type World } from './world.ts';

/** A changed world. Without a column, it is the sizes that changed. */
export interface Move {
  readonly world: World;
  readonly column?: string;
  readonly blocks: readonly number[];
}

/** Proposes small changes that might turn a rule's ruling. */
export class Moves {
  readonly dice = new Dice();
  readonly #stage: Stage<unknown>;
  readonly #levels = new Map<string, Levels>();

  constructor(stage: Stage<unknown>) {
    this.#stage = stage;
  }

  /** `breaking` is true when the rule is meant to stop passing. */
  propose(world: World, rule: RuleModel, breaking: boolean): Move {
    const { dice } = this;
    const blocks = this.#blocksFor(rule);
    const countsCases = rule.gives.length === 0 || rule.asksForData;
    if (rule.columns.length === 0 || dice.chance(countsCases ? 0.5 : 0.1)) {
      return { world: { ...world, sizes: this.#resized(world.sizes, blocks, rule) }, blocks };
    }
    const column = dice.pick(rule.columns);
    const sizes = blocks.map((block) => world.sizes[block]!);
    const cases = dice.pick([sum(sizes), dice.pick(sizes), sum(world.sizes)]) || 1;
    const wantsGap = breaking && rule.asksForData && !rule.sizes?.some((size) => size > 1);
    const change = this.#change(
      this.#levelsOf(dice.chance(0.3) ? [rule] : undefined, column),
      cases,
      !!wantsGap,
    );
    const mixes = world.columns
      .get(column)!
      .map((mix, at) => (blocks.includes(at) ? change(mix) : mix));
    return {
      world: { ...world, columns: new Map(world.columns).set(column, mixes) },
      column,
      blocks,
    };
  }

  #change(levels: Levels, cases: number, wantsGap: boolean): (mix: Mix) => Mix {
    const [level, share] = [levels.level(cases), levels.share(cases)];
    if (wantsGap && this.#stage.shared) {
      return ({ usual }) => ({ usual, odd: [usual[0], Number.NaN], share: Number.MIN_VALUE });
    }
    const shifted = ({ usual }: Mix): Level => [usual[0], level[1]];
    return this.dice.pick<(mix: Mix) => Mix>([
      () => uniform(level),
      () => uniform(level),
      (mix) => ({ usual: mix.usual, odd: level, share }),
      (mix) => ({ usual: mix.usual, odd: shifted(mix), share }),
      (mix) => (mix.share > 0 ? { ...mix, usual: level } : { usual: level, odd: mix.usual, share }),
    ]);
  }

  #blocksFor({ gives }: RuleModel): number[] {
    const { blocks } = this.#stage;
    const all = [...blocks.keys()];
    const groups = gives[0]?.scope.groups;
    const named = all.filter((block) => groups?.includes(blocks[block]!));
    const own = named.length > 0 ? named : all;
    const one = this.dice.pick(own);
    return this.dice.pick([all, own, own, [one], [one], [this.dice.pick(all)]]);
  }

  #resized(sizes: World['sizes'], blocks: readonly number[], rule: RuleModel): World['sizes'] {
    const { dice } = this;
    const mark = dice.pick([1, ...(rule.sizes ?? [])]) / dice.pick([1, blocks.length]);
    const stated = Math.max(0, Math.floor(mark) + dice.pick([-1, 0, 1]));
    const factor = dice.pick([0.1, 0.5, 2, 4, 0, 0]);
    const next = sizes.map((size, block) => {
      if (!blocks.includes(block)) return size;
      return factor === 0 ? stated : Math.ceil(size * factor) || 1;
    });
    return sum(next) > 0 && sum(next) <= this.#stage.mostCases ? next : sizes;
  }

  #levelsOf(only: readonly RuleModel[] | undefined, column: string): Levels {
    const known = only ? undefined : this.#levels.get(column);
    if (known) return known;
    const rules = (only ?? this.#stage.rules).filter(({ columns }) => columns.includes(column));
    const values = rules.flatMap((rule) => rule.values ?? []);
    const levels = new Levels(
      this.dice,
      this.#stage.domains.get(column)!,
      boundsOn(column, rules),
      values,
    );
    if (!only) this.#levels.set(column, levels);
    return levels;
  }
}
