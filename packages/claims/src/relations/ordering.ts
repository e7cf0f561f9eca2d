import { quote } from '@gate/canon';
import { sentencesIn } from '../text/agreement.ts';
import { placeOf, type Relation } from './relation.ts';

/** A clause does exactly these actions, each only after those before it. */
export function ordering(clause: string, sequence: readonly string[]): Relation {
  const place = placeOf(clause);
  return {
    objection(agreement, logic) {
      const sentences = sentencesIn(agreement, clause);
      if (sentences.length === 0) return `there is no ${place} with actions`;
      const steps = sentences.flatMap(({ actions }) =>
        actions.map(({ verb, object }) => `${verb}:${object}`),
      );
      if (JSON.stringify(steps) !== JSON.stringify(sequence)) {
        return `the actions of ${place} are ${steps.map(quote).join(', ')}`;
      }
      if (sentences.some(({ joins }) => joins.some((join) => join.startsWith('or')))) {
        return `${place} joins actions with \`or\`, so they are alternatives`;
      }
      const guards = sentences.map(({ condition }) => logic.condition(condition));
      if (!logic.isSatisfiable(guards.at(-1)!)) return `a condition in ${place} can never be met`;
      const isSkippable = sentences
        .slice(0, -1)
        .some(({ modal }, at) => modal === 'may' || !logic.implies(guards[at + 1]!, guards[at]!));
      return isSkippable
        ? `a sentence of ${place} can be skipped on the way to the next`
        : undefined;
    },

    *twins(agreement) {
      const left = sentencesIn(agreement, clause).flatMap(({ actions }) => actions);
      const statements = agreement.placed.map(({ statement, clause: own }) =>
        own === clause && statement.is === 'sentence'
          ? { ...statement, actions: statement.actions.map(() => left.pop()!) }
          : statement,
      );
      yield { change: `reverse the actions of ${place}`, statements };
    },
  };
}
