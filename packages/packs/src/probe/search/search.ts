import type { RuleModel, Stage } from '../stage/stage.ts';
import { firstGuess } from './levels.ts';
import { Moves } from './moves.ts';
import { type Goal, MISS, type Scored, Scorer } from './scorer.ts';
import { sum, type World } from './world.ts';

/** How long one walk may take: in work, and in moves without a gain before it starts again. */
interface Effort {
  readonly work: number;
  readonly patience: number;
}

const CANARY_WORK = [3e5, 3e6];
const TWIN_EFFORTS: readonly Effort[] = [
  { work: 3e5, patience: 6 },
  { work: 2e6, patience: 40 },
];
const TWIN_SIZES = 5;
/** The rules of a large policy share this much. */
const WORK_OF_ALL_TWINS = 1e9;
const LEAST_MOVES = 12;
const FIRST_SIZE = 20;
const GROWTH = 4;

/** A local search over worlds, from small to large. */
export class Search {
  readonly #stage: Stage<unknown>;
  readonly #moves: Moves;
  readonly #scorer: Scorer;
  readonly #ladders = new WeakMap<World, World[]>();

  constructor(stage: Stage<unknown>) {
    this.#stage = stage;
    this.#moves = new Moves(stage);
    this.#scorer = new Scorer(stage);
  }

  /** A world that passes these rules, or else the nearest that was seen. */
  canary(rules: readonly RuleModel[]): Pick<Scored, 'world' | 'unmet'> {
    const { blocks, mostCases } = this.#stage;
    const keep = rules.filter((rule) => leastCasesFor(rule) <= mostCases);
    const least = Math.max(FIRST_SIZE, ...keep.map(leastCasesFor));
    const start = firstGuess(this.#stage, Math.min(least, Math.floor(mostCases / blocks.length)));
    let best = this.#scorer.score({ keep }, start);
    for (const work of CANARY_WORK) {
      for (const rung of this.#ladder(start)) {
        for (const world of [rung, { ...best.world, sizes: rung.sizes }]) {
          if (best.distance === 0) break;
          const effort = { work: work * Math.ceil(best.distance / 2), patience: Infinity };
          const found = this.#walk({ keep }, world, effort)!;
          if (found.distance < best.distance) best = found;
        }
      }
    }
    return this.#scorer.score({ keep: rules }, best.world);
  }

  /** A world near `base` that breaks `target`, and as few of `keep` as could be found. */
  twin(base: World, target: RuleModel, keep: readonly RuleModel[]): World | undefined {
    const share = WORK_OF_ALL_TWINS / this.#stage.rules.length / TWIN_SIZES;
    let best: Scored | undefined;
    for (const { work, patience } of TWIN_EFFORTS) {
      for (const world of this.#ladder(base).slice(0, TWIN_SIZES)) {
        if (world !== base && LEAST_MOVES * this.#stage.cost(target, sum(world.sizes)) > work)
          break;
        const found = this.#walk({ keep, target }, world, {
          work: Math.min(share, work),
          patience,
        });
        if (found && found.distance < (best?.distance ?? Infinity)) best = found;
        if (best?.distance === 0) return best.world;
      }
      if (best?.unmet.length === 0) break;
    }
    return best?.world;
  }

  /** The world, and then ever larger copies of it. */
  #ladder(world: World): World[] {
    if (!this.#ladders.has(world)) {
      const sizes = world.sizes.map((size) => size * GROWTH);
      const fits = sum(sizes) <= this.#stage.mostCases;
      this.#ladders.set(world, [world, ...(fits ? this.#ladder({ ...world, sizes }) : [])]);
    }
    return this.#ladders.get(world)!;
  }

  /** Takes each move that is no worse. Gives the nearest world seen that breaks the target, if any. */
  #walk(goal: Goal, world: World, { work, patience }: Effort): Scored | undefined {
    const scorer = this.#scorer;
    const start = scorer.score(goal, world);
    const end = scorer.work + work;
    let best = start.miss === MISS.unbroken ? undefined : start;
    let [current, idle] = [start, 0];
    for (let moves = 0; best?.distance !== 0; moves++) {
      if (scorer.work >= end && moves >= (best ? 1 : 4) * LEAST_MOVES) break;
      const rule = this.#moves.dice.pick([...current.unmet, ...(goal.target ? [goal.target] : [])]);
      const move = this.#moves.propose(current.world, rule, rule === goal.target);
      const next = scorer.rescore(goal, current, move, (miss) => {
        if (miss !== MISS.unbroken) return Math.max(current.distance, best?.distance ?? Infinity);
        // New sizes put every rule in doubt, which is too dear a price for a step sideways.
        return move.column === undefined ? 0 : current.distance;
      });
      idle = next && next.distance < current.distance ? 0 : idle + 1;
      if (next) current = next;
      if (current.miss !== MISS.unbroken && current.distance < (best?.distance ?? Infinity))
        best = current;
      if (idle > patience) [current, idle] = [start, 0];
    }
    return best;
  }
}

/** A predicate's sizes may be upper limits, so they do not count. */
function leastCasesFor({ gives, sizes = [] }: RuleModel): number {
  return gives.length > 0 ? Math.max(0, ...sizes) : 0;
}
