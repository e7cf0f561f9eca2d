import { quote } from '@gate/canon';
import type { RuleModel } from '../stage/stage.ts';
import {
  type Bound,
  consequencesOf,
  isCertain,
  isImpossible,
  negation,
  normalised,
} from './bound.ts';
import { implies } from './implies.ts';

/** Rules that no evidence can pass together. */
export interface Conflict {
  readonly rules: readonly string[];
  readonly reason: string;
}

/** What follows from the rules' thresholds, ranges and scopes, with no search. */
export class Proofs {
  readonly #facts: ReadonlyMap<RuleModel, readonly Bound[]>;

  constructor(rules: readonly RuleModel[]) {
    this.#facts = new Map(rules.map((rule) => [rule, rule.gives.flatMap(consequencesOf)]));
  }

  /** Each rule is in at most one. */
  conflicts(): Conflict[] {
    const found: Conflict[] = [];
    const passable = new Map<RuleModel, readonly Bound[]>();
    for (const [rule, facts] of this.#facts) {
      const rival = [...passable].find(([, others]) => clash(facts, others))?.[0];
      if (rule.constant === false || facts.some(isImpossible)) {
        found.push({ rules: [rule.name], reason: `nothing can pass ${quote(rule.name)}` });
      } else if (rival) {
        passable.delete(rival);
        const rules = [rival.name, rule.name];
        found.push({ rules, reason: `${rules.map(quote).join(' and ')} contradict each other` });
      } else {
        passable.set(rule, facts);
      }
    }
    return found;
  }

  isVacuous({ needs, constant }: RuleModel): boolean {
    return constant ?? needs?.every((options) => options.some(isCertain)) ?? false;
  }

  /** Checks of which at least one does not pass whenever this rule is broken. */
  shadowsOf(rule: RuleModel): string[] | undefined {
    if (rule.repeats) return [rule.repeats];
    const others = [...this.#facts].filter(([other]) => other !== rule);
    const shadows = rule.needs
      ?.filter((options) => !options.some(isCertain))
      .map((options) => options.map(normalised))
      .map((options) =>
        others.find(([, facts]) => facts.some((fact) => options.some((one) => implies(fact, one)))),
      );
    return shadows?.every((shadow) => shadow !== undefined)
      ? [...new Set(shadows.map(([{ name }]) => name))]
      : undefined;
  }
}

function clash(some: readonly Bound[], others: readonly Bound[]): boolean {
  return some.some((a) =>
    others.some(
      (b) => a.quantity === b.quantity && (implies(a, negation(b)) || implies(b, negation(a))),
    ),
  );
}
