import { type ByteDigest, quote } from '@gate/canon';
import type { ResultSink, Source } from '../../reader.ts';
import { COST } from '../shared/traits.ts';
import { broken } from './broken.ts';
import { verifiedCells } from './cells.ts';
import type { CellRecord } from './records.ts';
import { openRun } from './run.ts';

type Outcome = CellRecord['outcome'];

const COSTS: Record<string, (outcome: Outcome) => number> = {
  provider_calls: (outcome) => outcome.provider_calls,
  tool_calls: (outcome) => outcome.tool_calls,
  total_tokens: (outcome) => outcome.input_tokens + outcome.output_tokens,
  duration: (outcome) => outcome.duration,
};

/** A ragopt run folder, with every digest verified. It holds both arms, and its own policy. */
export function read(source: Source, sink: ResultSink): void {
  const run = openRun(source);
  const { config, cases, state } = run;
  sink.defaultPolicy(run.policyPath);
  const incumbent = sink.arm('incumbent');
  const candidate = sink.arm('candidate');
  for (const arm of [incumbent, candidate]) {
    arm.setRun({
      state,
      complete: state === 'complete',
      policy: config.policy_digest as ByteDigest,
    });
    arm.declareSize({ cases: cases.size, repeats: config.repeats });
    for (const [id, groups] of cases) arm.declareCase(id, groups);
  }

  const cells = Array.from(
    verifiedCells(run),
    ([{ arm, case_id, repeat_index, outcome }, line]) => {
      const { failure, contract_valid: valid, metrics } = outcome;
      const cell = {
        case: case_id,
        repeat: repeat_index,
        groups: cases.get(case_id),
        errored: Boolean(failure),
        valid,
      };
      const costs = Object.values(COSTS).map((of) => of(outcome));
      return {
        arm: arm === config.incumbent_arm ? incumbent : candidate,
        cell,
        metrics,
        costs,
        line,
      };
    },
  );
  // Any order loads, but ragopt's sums, and so the figures shown, follow the suite's.
  const rank = new Map(Array.from(cases.keys(), (id, index) => [id, index]));
  cells.sort(
    ({ cell: a }, { cell: b }) => rank.get(a.case)! - rank.get(b.case)! || a.repeat - b.repeat,
  );
  const scores = scoreNames(
    cells.flatMap(({ metrics }) => metrics),
    source.path,
  );
  // A run's own metric keeps its name. No id has a colon, so the cost's other name is free.
  const costNames = Object.keys(COSTS).map((name) => (scores.has(name) ? `cost:${name}` : name));
  for (const arm of [incumbent, candidate]) {
    for (const name of scores) {
      const isHeadline = name === config.mutation.expected_improvement.metric;
      arm.describeMetric(name, { better: 'higher', role: isHeadline ? 'primary' : 'detail' });
    }
    for (const name of costNames) arm.describeMetric(name, COST);
  }
  for (const { arm, cell, metrics, costs, line } of cells) {
    const spent = costs.map((cost, index) => [costNames[index]!, cost] as const);
    arm.add({ ...cell, metrics: [...metrics, ...spent] }, line);
  }
}

/** The metrics that the cells hold. One whose sums could overflow is refused, as ragopt does. */
function scoreNames(scores: readonly [string, number][], file: string): Set<string> {
  const magnitudes = new Map<string, number>();
  for (const [name, value] of scores) {
    const magnitude = (magnitudes.get(name) ?? 0) + Math.abs(value);
    if (!Number.isFinite(magnitude))
      throw broken(`the values of ${quote(name)} are too large to add up`, { file });
    magnitudes.set(name, magnitude);
  }
  return new Set(magnitudes.keys());
}
