import { GateError } from '@gate/canon';

/** A variable has no inputs. A gate's inputs always come before it. */
interface Node {
  readonly op: 'variable' | 'and' | 'or' | 'not';
  readonly inputs: readonly number[];
}

/** The work left to one probe, twins included. */
export interface Budget {
  steps: number;
}

export const MOST_STEPS = 30_000_000;

/** Three-valued truth, so that `and` is the minimum and `or` the maximum. */
const FALSE = -1;
const UNKNOWN = 0;
const TRUE = 1;

/** Boolean formulas that share their equal parts, each known by a number. */
export class Circuit {
  readonly #nodes: Node[] = [];
  readonly #known = new Map<string, number>();
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  variable(name: string): number {
    return this.#intern(`variable ${name}`, { op: 'variable', inputs: [] });
  }

  gate(op: 'and' | 'or' | 'not', inputs: readonly number[]): number {
    if (op !== 'not' && inputs.length === 1) return inputs[0]!;
    return this.#intern(`${op} ${inputs}`, { op, inputs });
  }

  isSatisfiable(formula: number): boolean {
    return !this.implies(formula, this.gate('or', []));
  }

  /** Searches for values that make the premise true and the conclusion false. */
  implies(premise: number, conclusion: number): boolean {
    const cone = this.#coneOf([premise, conclusion]);
    const values = new Int8Array(cone.at(-1)! + 1);
    const choices: { readonly variable: number; flipped: boolean }[] = [];
    for (;;) {
      const concluded = this.#evaluate(cone, values, conclusion);
      if (concluded === FALSE && values[premise] === TRUE) return false;
      if (concluded !== TRUE && values[premise] !== FALSE) {
        values[conclusion] = concluded;
        const variable =
          concluded === UNKNOWN
            ? this.#choose(values, conclusion, FALSE)
            : this.#choose(values, premise, TRUE);
        choices.push({ variable, flipped: false });
        continue;
      }
      while (choices.at(-1)?.flipped) values[choices.pop()!.variable] = UNKNOWN;
      const last = choices.at(-1);
      if (!last) return true;
      last.flipped = true;
      values[last.variable]! *= -1;
    }
  }

  /** Gives the conclusion's value. What is built on a compound conclusion sees it as false. */
  #evaluate(cone: readonly number[], values: Int8Array, conclusion: number): number {
    let concluded = values[conclusion]!;
    for (const id of cone) {
      const { op, inputs } = this.#nodes[id]!;
      this.#spend(1 + inputs.length);
      if (op === 'variable') continue;
      const decisive = op === 'or' ? TRUE : FALSE;
      let value = -decisive;
      for (const input of inputs) {
        if (value !== decisive && values[input] !== -decisive) value = values[input]!;
      }
      values[id] = op === 'not' ? -value : value;
      if (id !== conclusion) continue;
      concluded = values[id]!;
      values[id] = FALSE;
    }
    return concluded;
  }

  /** Sets one open variable so as to move an undecided formula towards the wanted value. */
  #choose(values: Int8Array, formula: number, wanted: number): number {
    let id = formula;
    let value = wanted;
    while (this.#nodes[id]!.op !== 'variable') {
      const { op, inputs } = this.#nodes[id]!;
      if (op === 'not') value = -value;
      id = inputs.find((input) => values[input] === UNKNOWN)!;
    }
    values[id] = value;
    return id;
  }

  /** All that these formulas are built from, inputs first. */
  #coneOf(formulas: readonly number[]): number[] {
    const cone = new Set(formulas);
    for (const id of cone) for (const input of this.#nodes[id]!.inputs) cone.add(input);
    this.#spend(10 * cone.size);
    return [...cone].sort((a, b) => a - b);
  }

  #intern(key: string, node: Node): number {
    if (!this.#known.has(key)) this.#known.set(key, this.#nodes.push(node) - 1);
    return this.#known.get(key)!;
  }

  #spend(steps: number): void {
    this.#budget.steps -= steps;
    if (this.#budget.steps >= 0) return;
    throw new GateError({
      code: 'claim-too-hard',
      cause: `the claim cannot be decided in ${MOST_STEPS} steps`,
      remedy: 'use fewer alternatives in the conditions that it depends on',
    });
  }
}
