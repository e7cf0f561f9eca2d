import { CellState, type Report, type Side } from '@gate/evidence/model';
import type { CellValue } from '../decision.ts';
import type { Metric } from './rule.ts';
import { profile, type Scores } from './scores.ts';
import { remembered } from './selection.ts';
import { hasState, statesOf } from './states.ts';

/** One arm's scores for a metric, with the states of their cells. */
export interface Column extends Scores {
  readonly states: Uint8Array;
}

export type ArmName = 'incumbent' | 'candidate';

export const ARMS: readonly ArmName[] = ['incumbent', 'candidate'];

/** Gives a report's columns, making each once. */
export type Columns = (arm: ArmName, metric: Metric) => Column;

/** By name: first without the scores of errored cells, and then with them. */
type Made = readonly [Map<string, Column>, Map<string, Column>];

/** The candidates of a sweep share one incumbent, so its columns outlive a report. */
const incumbentColumns = new WeakMap<Side, Made>();

export function columnsOf(report: Report): Columns {
  const incumbent = incumbentColumns.get(report.incumbent) ?? [new Map(), new Map()];
  const candidate: Made = [new Map(), new Map()];
  incumbentColumns.set(report.incumbent, incumbent);
  return (arm, metric) => {
    const side = report[arm];
    // Where nothing errored the two are alike, so only one is made.
    const keeps = metric.keepsErrored === true && hasState(side, CellState.errored);
    const made = (arm === 'incumbent' ? incumbent : candidate)[keeps ? 1 : 0];
    let column = made.get(metric.name);
    if (!column) {
      column = Object.assign({ states: side.states }, scoresOf(report, side, metric));
      made.set(metric.name, column);
    }
    return column;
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

function scoresOf({ pairs }: Report, side: Side, { name, keepsErrored }: Metric): Scores {
  const { states, metrics } = side;
  const byState = FROM_STATE.get(name);
  if (byState) {
    const make = (): Scores => profile(lookUp(states, byState));
    return statesOf(side) === 1 << CellState.ok
      ? remembered(pairs, `all ok ${name}`, make)
      : make();
  }
  const held = metrics.get(name) ?? metrics.get(spellingAmong(metrics.keys(), name) ?? name);
  const scores = held ?? new Float64Array(states.length).fill(Number.NaN);
  const masks = !keepsErrored && hasState(side, CellState.errored);
  return profile(masks ? withoutErrored(scores, states) : scores);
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
