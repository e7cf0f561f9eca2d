import { quote } from '@gate/canon';
import { type Agreement, type Deed, establishedBy, sentencesIn } from '../text/agreement.ts';
import type { Sentence } from '../text/tree.ts';
import { describeDeed, placeOf, type Relation, undefinedAmong } from './relation.ts';
import { routesLike } from './routes.ts';

/** What a clause does can be done only when a name is true. */
export function gate(clause: string, name: string): Relation {
  return {
    objection(agreement, logic) {
      const sentences = sentencesIn(agreement, clause);
      if (sentences.length === 0) return `there is no ${placeOf(clause)} with actions`;
      const stranger = undefinedAmong(agreement, [name]);
      if (stranger) return stranger;
      if (!sentences.every(({ condition }) => logic.isSatisfiable(logic.condition(condition)))) {
        return `a condition in ${placeOf(clause)} can never be met`;
      }
      const isOpen = ({ condition }: Sentence): boolean =>
        !logic.implies(logic.condition(condition), logic.name(name));
      const way = findWay(agreement, clause, isOpen);
      return way && `${way} without ${quote(name)}`;
    },

    *twins({ placed }) {
      const statements = placed.map(({ statement, clause: own }) =>
        own === clause && statement.is === 'sentence'
          ? { ...statement, condition: undefined }
          : statement,
      );
      yield { change: `remove the conditions of ${placeOf(clause)}`, statements };
    },
  };
}

/** An unguarded way to one of the clause's effects, in that clause or anywhere else. */
function findWay(
  agreement: Agreement,
  clause: string,
  isOpen: (sentence: Sentence) => boolean,
): string | undefined {
  const { deeds, placed } = agreement;
  const own = deeds.filter((deed) => deed.clause === clause);
  const effects = new Set(own.map(effectOf));
  const declared = new Set(own.filter(({ verb }) => verb === 'declare').map((deed) => deed.object));
  const alike = [
    ...own,
    ...deeds.filter((deed) => effects.has(effectOf(deed))),
    ...deeds.filter((deed) => establishedBy(deed).some((name) => declared.has(name))),
    ...routesLike(own, agreement),
  ];
  const open = [...new Set(alike.map((deed) => deed.statement))].find(isOpen);
  if (open) return describeDeed(alike.find((deed) => deed.statement === open)!);
  for (const { statement, clause: other } of placed) {
    if (other !== clause && statement.is === 'state' && declared.has(statement.name)) {
      return `${placeOf(other)} makes ${quote(statement.name)} true`;
    }
  }
  return undefined;
}

/** A transfer is the same whatever its verb. Only a certificate depends on who gives it. */
function effectOf({ actor, verb, object, to, as }: Deed): string {
  return JSON.stringify(to ? [object, to] : [verb, object, as, verb === 'certify' && actor]);
}
