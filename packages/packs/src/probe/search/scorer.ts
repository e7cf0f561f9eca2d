import type { Status } from '@gate/algebra';
import { EVERY_CASE } from '../../gatepack/results/views.ts';
import { isBroken, type RuleModel, type Stage } from '../stage/stage.ts';
import type { Move } from './moves.ts';
import { sum, type World } from './world.ts';

/** Pass all of `keep`, and break `target` if there is one. */
export interface Goal {
  readonly keep: readonly RuleModel[];
  readonly target?: RuleModel;
}

/** A world, and how far it is from the goal. */
export interface Scored {
  readonly world: World;
  readonly unmet: readonly RuleModel[];
  /** What the target adds to the distance. */
  readonly miss: number;
  readonly distance: number;
}

/** A clear failure is the better witness, but an inconclusive one still holds the candidate. */
export const MISS = { clear: 0, inconclusive: 0.25, unbroken: 1.5 };

const WORK_OF_A_RULING = 400;

/** Asks the real checks about a world, and no more of them than it must. */
export class Scorer {
  /** Counted in values read, so that a search ends alike on every machine. */
  work = 0;
  readonly #stage: Stage<unknown>;
  readonly #known = new WeakMap<World, Map<RuleModel, Status>>();

  constructor(stage: Stage<unknown>) {
    this.#stage = stage;
  }

  score({ keep, target }: Goal, world: World): Scored {
    const ask = this.#asker(world);
    const unmet = keep.filter((rule) => ask(rule) !== 'pass');
    const miss = target ? missOf(target, ask(target)) : 0;
    return { world, unmet, miss, distance: unmet.length + miss };
  }

  /** Scores a move, or gives up once it is further from the goal than `limitFor` its miss. */
  rescore(
    { keep, target }: Goal,
    before: Scored,
    move: Move,
    limitFor: (miss: number) => number,
  ): Scored | undefined {
    const ask = this.#asker(move.world);
    const miss = target && this.#touches(move, target) ? missOf(target, ask(target)) : before.miss;
    const limit = limitFor(miss);
    const unmet = before.unmet.filter((rule) => !this.#touches(move, rule) || ask(rule) !== 'pass');
    for (const rule of keep) {
      if (unmet.length + miss > limit) return undefined;
      const isInDoubt = this.#touches(move, rule) && !before.unmet.includes(rule);
      if (isInDoubt && ask(rule) !== 'pass') unmet.push(rule);
    }
    const distance = unmet.length + miss;
    return distance > limit ? undefined : { world: move.world, unmet, miss, distance };
  }

  #touches({ column, blocks }: Move, { columns, gives }: RuleModel): boolean {
    if (column !== undefined && column !== this.#stage.shared && !columns.includes(column))
      return false;
    const isChanged = (group: string): boolean =>
      group === EVERY_CASE || blocks.some((block) => this.#stage.blocks[block] === group);
    return gives.length === 0 || gives.some(({ scope }) => scope.groups?.some(isChanged) ?? true);
  }

  #asker(world: World): (rule: RuleModel) => Status {
    const known = this.#known.get(world) ?? new Map<RuleModel, Status>();
    this.#known.set(world, known);
    let statusIn: ((rule: RuleModel) => Status) | undefined;
    return (rule) => {
      if (known.has(rule)) return known.get(rule)!;
      this.work += WORK_OF_A_RULING + this.#stage.cost(rule, sum(world.sizes));
      statusIn ??= this.#stage.statusIn(world);
      known.set(rule, statusIn(rule));
      return known.get(rule)!;
    };
  }
}

function missOf(target: RuleModel, status: Status): number {
  if (!isBroken(target, status)) return MISS.unbroken;
  return status === 'inconclusive' ? MISS.inconclusive : MISS.clear;
}
