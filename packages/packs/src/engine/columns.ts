import { CellState, type Report, type Side } from '@gate/evidence/model';
import type { CellValue } from '../decision.ts';
import type { Metric } from './rule.ts';
import { profile, type Scores } from './scores.ts';
import { remembered } from './selection.ts';
import { statesIn } from './states.ts';

/** One arm's scores for a metric, with the states of their cells. */
export interface Column extends Scores {
  readonly states: Uint8Array;
}

export type ArmName = 'incumbent' | 'candidate';

export const ARMS: readonly ArmName[] = ['incumbent', 'candidate'];

/** Gives a report's columns, making each once. */
export type Columns = (arm: ArmName, metric: Metric) => Column;

/** The candidates of a sweep share one incumbent, so its columns outlive a report. */
const incumbentColumns = new WeakMap<Side, Map<string, Column>>();

export function columnsOf(report: Report): Columns {
  const made = {
    incumbent: incumbentColumns.get(report.incumbent) ?? new Map(),
    candidate: new Map<string, Column>(),
  };
  incumbentColumns.set(report.incumbent, made.incumbent);
  const census = { incumbent: 0, candidate: 0 };
  return (arm, metric) => {
    const key = `${metric.keepsErrored === true} ${metric.name}`;
    if (!made[arm].has(key)) {
      const { states } = report[arm];
      census[arm] ||= statesIn(states);
      made[arm].set(
        key,
        Object.assign({ states }, scoresOf(report, report[arm], metric, census[arm])),
      );
    }
    return made[arm].get(key)!;
  };
}

/** A cell's score, or why it has none. */
export function cellValue({ values, states }: Column, pair: number): CellValue {
  if (!Number.isNaN(values[pair])) return values[pair]!;
  if (states[pair] === CellState.absent) return 'absent';
  return states[pair] === CellState.errored ? 'errored' : 'unscored';
}

/** The built-in metrics' scores, indexed by cell state. */
const FROM_STATE: ReadonlyMap<string, Float64Array> = new Map([
  ['error', Float64Array.of(Number.NaN, 0, 0, 1)],
  ['valid', Float64Array.of(Number.NaN, 1, 0, 0)],
]);

/** The name itself, or else the only one that differs from it in letter case alone. */
export function spellingAmong(names: Iterable<string>, name: string): string | undefined {
  const alike = [...names].filter((other) => other.toLowerCase() === name.toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((other) => other === name);
}

function scoresOf(
  { pairs }: Report,
  { states, metrics }: Side,
  { name, keepsErrored }: Metric,
  seen: number,
): Scores {
  const byState = FROM_STATE.get(name);
  if (byState) {
    const make = (): Scores => profile(lookUp(states, byState));
    return seen === 1 << CellState.ok ? remembered(pairs, `all ok ${name}`, make) : make();
  }
  const held = metrics.get(name) ?? metrics.get(spellingAmong(metrics.keys(), name) ?? name);
  const scores = held ?? new Float64Array(states.length).fill(Number.NaN);
  const hasErrors = (seen & (1 << CellState.errored)) !== 0;
  return profile(hasErrors && !keepsErrored ? withoutErrored(scores, states) : scores);
}

/** An errored cell's cost of 0 must not make its arm look cheap. */
function withoutErrored(scores: Float64Array, states: Uint8Array): Float64Array {
  const masked = scores.slice();
  for (let pair = 0; pair < states.length; pair++) {
    if (states[pair] === CellState.errored) masked[pair] = Number.NaN;
  }
  return masked;
}

function lookUp(states: Uint8Array, byState: Float64Array): Float64Array {
  const scores = new Float64Array(states.length);
  for (let pair = 0; pair < states.length; pair++) scores[pair] = byState[states[pair]!]!;
  return scores;
}
