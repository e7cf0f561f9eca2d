import type { Decision, SweepLine } from '@gate/packs';
import { stringify } from 'csv-stringify/sync';
import { effectOf } from '../view/effect.ts';
import { causes } from '../view/line.ts';
import { terminalText } from '../view/visible.ts';
import type { SweepWriter } from '../writer.ts';

type Value = string | number | boolean | undefined;

const COLUMNS = [
  ...['candidate', 'outcome', 'rank', 'pareto', 'stopped_by'],
  ...['metric', 'delta', 'lower', 'upper', 'confidence', 'family'],
  ...['scheduled_pairs', 'complete_pairs', 'pivotal', 'rescued', 'error', 'digest'],
];

/** A sweep as CSV, a candidate a row. The first decision's metrics each add two columns. */
export function sweepCsv(): SweepWriter {
  // Unreadable candidates wait here until the first decision has settled the columns.
  const waiting: SweepLine[] = [];
  let columns: string[] | undefined;
  const flush = (first?: Decision): string => {
    const header = columns ? [] : [[...COLUMNS, ...(first ? Object.keys(means(first)) : [])]];
    const names = columns ?? header[0]!;
    columns = names;
    const records = waiting.splice(0).map(record);
    return csv([...header, ...records.map((values) => names.map((name) => values[name]))]);
  };
  return {
    line(line: SweepLine): string {
      waiting.push(line);
      if ('error' in line) return columns ? flush() : '';
      return flush(line);
    },
    end: () => flush(),
  };
}

function record(line: SweepLine): Record<string, Value> {
  const { candidate, outcome } = line;
  if ('error' in line) return { candidate, outcome, error: line.error };
  const effect = effectOf(line);
  return {
    candidate,
    outcome,
    rank: line.rank,
    pareto: line.pareto,
    stopped_by: causes(line)
      .map(([check, status]) => `${check} (${status})`)
      .join(', '),
    metric: effect?.metric,
    delta: effect?.observed,
    ...effect?.bounds,
    family: line.family,
    scheduled_pairs: line.evidence.scheduledPairs,
    complete_pairs: line.evidence.completePairs,
    pivotal: line.drops.pivotal,
    rescued: line.drops.rescued,
    digest: line.digest,
    ...means(line),
  };
}

function means({ metrics }: Decision): Record<string, Value> {
  return Object.fromEntries(
    metrics.flatMap(({ name, candidate, delta }) => [
      [`mean.${name}`, candidate],
      [`delta.${name}`, delta],
    ]),
  );
}

function csv(rows: Value[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    // Where the separator is `;`, a spreadsheet would otherwise start a new cell there.
    quoted_match: /;/,
    cast: { string: terminalText, boolean: String },
  });
}
