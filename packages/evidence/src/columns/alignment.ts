import type { CellKeys } from '../arm.ts';
import { allocate } from './grow.ts';
import { Layout } from './layout.ts';

/** Where a sweep's candidates go: over the incumbent's slots, in the last candidate's memory. */
export interface Alignment {
  readonly layout: Layout;
  /** By metric. */
  readonly spare: Map<string, Float64Array>;
  readonly states: Uint8Array;
  readonly occurrences: Uint32Array;
}

export function alignmentOver(keys: CellKeys): Alignment {
  return {
    layout: new Layout(keys),
    spare: new Map(),
    states: allocate(Uint8Array, keys.caseOf.length),
    occurrences: allocate(Uint32Array, keys.cases.count),
  };
}
