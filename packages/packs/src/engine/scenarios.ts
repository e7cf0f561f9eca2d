import type { Pairs } from '@gate/evidence/model';
import type { Coverage } from './coverage.ts';
import { confidenceGauge } from './gauges/confidence.ts';
import type { Gauge } from './gauges/gauge.ts';
import { percentileGauge } from './gauges/percentile.ts';
import { percentileRatioGauge } from './gauges/percentile-ratio.ts';
import { sumGauge } from './gauges/sum.ts';
import type { Line } from './line.ts';
import type { Condition, Range } from './rule.ts';
import { type Sample, sampleOf } from './sample.ts';
import type { Selection } from './selection.ts';

/** A condition measured with its gaps filled one way. */
export interface Scenario {
  readonly sample: Sample;
  readonly gauge: Gauge;
}

/** The two ends of what the missing scores could have been. */
interface Scenarios {
  /** Gaps filled in the candidate's favour. With no gaps, it is simply the sample. */
  readonly best: Scenario;
  /** False where one unbounded score could undo any breach, so that `best` is no limit. */
  readonly bounded: boolean;
  /** Gaps filled against the candidate, where the policy asks for that and there are any. */
  readonly worst?: Scenario;
}

const ANY_NUMBER: Range = [-Number.MAX_VALUE, Number.MAX_VALUE];

export function scenariosOf(
  condition: Condition,
  line: Line,
  coverage: Coverage,
  pairs: Pairs,
  selection: Selection,
): Scenarios {
  const { metric, of, statistic, confidence } = condition;
  const adds = statistic === 'mean' || statistic === 'sum';
  const [low, high] = metric.range ?? (adds ? [0, 0] : ANY_NUMBER);

  function toGauge(sample: Sample): Gauge {
    if (confidence) return confidenceGauge(sample, line, condition, pairs, selection);
    if (adds) return sumGauge(sample, line, condition);
    return (of === 'ratio' ? percentileRatioGauge : percentileGauge)(sample, line, statistic);
  }

  function scenario(candidateHigh: boolean): Scenario {
    const candidate = candidateHigh ? high : low;
    const opposite = candidateHigh ? low : high;
    const incumbent =
      of === 'candidate' ? candidate : of === 'ratio' ? Math.max(0, opposite) : opposite;
    const sample = sampleOf(coverage.candidate, coverage.incumbent, selection, {
      candidate,
      incumbent,
    });
    return { sample, gauge: toGauge(sample) };
  }

  return {
    best: scenario(line.sign > 0),
    bounded: !adds || metric.range !== undefined,
    worst: metric.standIn && coverage.gaps.length > 0 ? scenario(line.sign < 0) : undefined,
  };
}
