import type { MetricTraits } from '../../model/report.ts';

/** A headline pass or fail. */
export const PASS_RATE: MetricTraits = { better: 'higher', range: [0, 1], role: 'primary' };

/** Time, tokens or money. */
export const COST: MetricTraits = { better: 'lower', role: 'cost' };
