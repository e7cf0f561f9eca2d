import { type Agreement, establishedBy } from '../text/agreement.ts';
import { printTest } from '../text/print.ts';
import type { Condition, Test } from '../text/tree.ts';
import { type Budget, Circuit } from './circuit.ts';

/**
 * An agreement's conditions as formulas. A name is true once it is established, and a predicate
 * when its definition is. Any other test needs its names, and is otherwise free to be true or false.
 */
export class Logic extends Circuit {
  readonly #kinds: Agreement['kinds'];
  readonly #predicates = new Map<string, number>();
  readonly #conditions = new Map<Condition, number>();

  constructor(agreement: Agreement, budget: Budget) {
    super(budget);
    this.#kinds = agreement.kinds;
    const decreed = decreedIn(agreement);
    for (const statement of agreement.statements) {
      if (statement.is !== 'predicate') continue;
      const { name, condition } = statement;
      const ways = [this.condition(condition), ...(decreed.has(name) ? [this.name(name)] : [])];
      this.#predicates.set(name, this.gate('or', ways));
    }
  }

  name(name: string): number {
    return this.#predicates.get(name) ?? this.variable(`name ${name}`);
  }

  /** No condition is always true. */
  condition(condition: Condition | undefined): number {
    if (!condition) return this.gate('and', []);
    const allOf = (tests: readonly Test[]): number =>
      this.gate(
        'and',
        tests.map((test) => this.test(test)),
      );
    const formula = this.#conditions.get(condition) ?? this.gate('or', condition.map(allOf));
    this.#conditions.set(condition, formula);
    return formula;
  }

  test(test: Test): number {
    const { name, form, negated } = test;
    const isTruth = ['binary', 'predicate'].includes(this.#kinds.get(name)!);
    const needs = [this.name(name)];
    if ('other' in test) needs.push(this.name(test.other));
    if (form !== 'bare' && form !== 'exists' && !(form === 'declared' && isTruth)) {
      needs.push(this.variable(`test ${printTest({ ...test, negated: false })}`));
    }
    const formula = this.gate('and', needs);
    return negated ? this.gate('not', [formula]) : formula;
  }
}

/** The names that some statement establishes outright. A predicate among them has a second way. */
function decreedIn({ statements, deeds }: Agreement): Set<string | undefined> {
  return new Set([
    ...statements.map((statement) => (statement.is === 'state' ? statement.name : undefined)),
    ...deeds.flatMap(establishedBy),
  ]);
}
