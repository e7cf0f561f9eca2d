import { quote } from '@gate/canon';
import type { Logic } from '../logic/logic.ts';
import type { Condition } from '../text/tree.ts';
import { type Relation, undefinedAmong } from './relation.ts';

/** A predicate is true only when all these names are. */
export function conjunction(predicate: string, conjuncts: readonly string[]): Relation {
  return {
    objection(agreement, logic) {
      if (agreement.kinds.get(predicate) !== 'predicate') {
        return `there is no predicate ${quote(predicate)}`;
      }
      const stranger = undefinedAmong(agreement, conjuncts);
      if (stranger) return stranger;
      const whole = logic.name(predicate);
      const spare = conjuncts.find((name) => !logic.implies(whole, logic.name(name)));
      if (spare) return `${quote(predicate)} can be true without ${quote(spare)}`;
      return logic.isSatisfiable(whole) ? undefined : `${quote(predicate)} can never be true`;
    },

    *twins(agreement, logic) {
      for (const name of conjuncts) {
        const statements = agreement.statements.map((statement) =>
          statement.is === 'predicate' && statement.name === predicate
            ? { ...statement, condition: without(statement.condition, name, logic) }
            : statement,
        );
        yield { change: `drop ${quote(name)} from ${quote(predicate)}`, statements };
      }
    },
  };
}

/** Drops each test that needs the name. An alternative cannot be empty, so it denies the name. */
function without(condition: Condition, name: string, logic: Logic): Condition {
  return condition.map((tests) => {
    const kept = tests.filter((test) => !logic.implies(logic.test(test), logic.name(name)));
    return kept.length > 0 ? kept : [{ form: 'exists', name, negated: true }];
  });
}
