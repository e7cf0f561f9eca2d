import { quote } from '@gate/canon';
import type { Logic } from '../logic/logic.ts';
import type { Agreement, Deed } from '../text/agreement.ts';
import { printArguments } from '../text/print.ts';
import type { Statement } from '../text/tree.ts';

/** How one claim is decided and negated. */
export interface Relation {
  /** Why the claim is false, or undefined if it holds. */
  objection(agreement: Agreement, logic: Logic): string | undefined;
  twins(agreement: Agreement, logic: Logic): Iterable<Mutation>;
}

/** A minimal negation, as a tree. */
interface Mutation {
  readonly change: string;
  readonly statements: readonly Statement[];
}

/** The objection to the first of these names that the text does not introduce. */
export function undefinedAmong({ kinds }: Agreement, names: readonly string[]): string | undefined {
  const stranger = names.find((one) => !kinds.has(one));
  return stranger && `${quote(stranger)} is not defined`;
}

export function placeOf(clause: string | undefined): string {
  return clause === undefined ? 'the recital' : `clause ${quote(clause)}`;
}

export function describeDeed({ clause, actor, ...action }: Deed): string {
  return `${placeOf(clause)} lets the ${actor} ${action.verb} ${printArguments(action)}`;
}
