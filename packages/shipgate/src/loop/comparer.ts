import type { Witness } from '../evaluate.ts';
import type { Figures } from './round.ts';

/** How a candidate measured against the incumbent. */
export interface Comparison {
  readonly metric: Witness['metric'];
  readonly figures: Figures;
  readonly reason: string;
}

/** Turns outputs of the measure into a comparison. Unusable output is a `Setback`. */
export interface Comparer {
  baseline(output: string): Promise<void>;
  compare(measurePair: () => Promise<[string, string]>, attempt: number): Promise<Comparison>;
}
