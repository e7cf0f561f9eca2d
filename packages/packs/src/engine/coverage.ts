import { CellState, pairKey } from '@gate/evidence/model';
import type { BlamedPair } from '../decision.ts';
import { ARMS, type ArmName, type Column, cellValue } from './columns.ts';
import type { Context } from './judgement.ts';
import type { Metric } from './rule.ts';
import { pairAt, type Selection } from './selection.ts';

/** Which of a selection's pairs lack a score in an arm that a rule reads. */
export interface Coverage {
  readonly candidate: Column;
  /** The candidate's column again, for a rule that does not read the incumbent. */
  readonly incumbent: Column;
  /** The pairs that lack a score. */
  readonly gaps: readonly number[];
  /** How many of those lack a whole cell. */
  readonly absent: number;
  isGap(pair: number): boolean;
  isAbsent(pair: number): boolean;
  visitGaps(visit: (pair: number, arm: ArmName) => void): void;
  describe(pair: number): BlamedPair;
}

export function coverageOf(
  { report, columns }: Context,
  metric: Metric,
  bothArms: boolean,
  selection: Selection,
): Coverage {
  const candidate = columns('candidate', metric);
  const incumbent = bothArms ? columns('incumbent', metric) : candidate;
  const isGap = (pair: number): boolean =>
    Number.isNaN(candidate.values[pair]) || Number.isNaN(incumbent.values[pair]);
  const isAbsent = (pair: number): boolean =>
    candidate.states[pair] === CellState.absent || incumbent.states[pair] === CellState.absent;
  const gaps: number[] = [];
  if (candidate.gaps + incumbent.gaps > 0) {
    for (let position = 0; position < selection.size; position++) {
      if (isGap(pairAt(selection, position))) gaps.push(pairAt(selection, position));
    }
  }
  return {
    candidate,
    incumbent,
    gaps,
    absent: gaps.filter(isAbsent).length,
    isGap,
    isAbsent,
    visitGaps(visit) {
      for (const arm of bothArms ? ARMS : (['candidate'] as const)) {
        const { values } = columns(arm, metric);
        for (const pair of gaps) if (Number.isNaN(values[pair])) visit(pair, arm);
      }
    },
    describe(pair) {
      const { case: id, repeat } = pairKey(report.pairs, pair);
      const after = cellValue(candidate, pair);
      return bothArms
        ? { case: id, repeat, incumbent: cellValue(incumbent, pair), candidate: after }
        : { case: id, repeat, candidate: after };
    },
  };
}
