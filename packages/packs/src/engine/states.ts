import { CellState, type Side } from '@gate/evidence/model';

const known = new WeakMap<Side, number>();

/** A bit for each state that occurs in an arm. */
export function statesOf(side: Side): number {
  if (!known.has(side)) known.set(side, statesIn(side.states));
  return known.get(side)!;
}

/** Whether any of an arm's cells is in this state. */
export function hasState(side: Side, state: number): boolean {
  return (statesOf(side) & (1 << state)) !== 0;
}

function statesIn(states: Uint8Array): number {
  const view = new DataView(states.buffer, states.byteOffset, states.length);
  let pair = okUntil(view);
  let seen = pair > 0 ? 1 << CellState.ok : 0;
  for (; pair < states.length; pair++) seen |= 1 << states[pair]!;
  return seen;
}

/** Passes over cells that are `ok` eight at a time, as the double that eight bytes of 1 spell. */
function okUntil(view: DataView): number {
  const last = view.byteLength - 8;
  let pair = 0;
  while (pair <= last && view.getFloat64(pair, true) === 7.748604185489348e-304) pair += 8;
  return pair;
}
