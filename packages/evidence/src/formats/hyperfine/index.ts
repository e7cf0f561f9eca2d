import { GateError, quote } from '@gate/canon';
import * as z from 'zod';
import type { ResultSink, Source } from '../../reader.ts';
import { mean } from '../shared/aggregate.ts';
import { readShaped, score } from '../shared/shape.ts';
import { checkTotal } from '../shared/totals.ts';
import { COST } from '../shared/traits.ts';

const TOOL = 'hyperfine';
const STATISTICS = ['median', 'min', 'max', 'stddev', 'user', 'system'] as const;

const Benchmark = z.object({
  command: z.string(),
  times: z.array(z.number()),
  exit_codes: z.array(z.number().nullable()).default([]),
  parameters: z.record(z.string(), z.coerce.string()).default({}),
  mean: score,
  median: score,
  min: score,
  max: score,
  stddev: score,
  user: score,
  system: score,
});
type Benchmark = z.infer<typeof Benchmark>;

const Export = z.object({ results: z.array(Benchmark) });

/** One cell a command. Run 3 of one file has nothing to do with run 3 of another. */
export function read(source: Source, sink: ResultSink): void {
  const arm = sink.arm();
  arm.describeMetric('mean', { better: 'lower', role: 'primary', tolerance: 0.05 });
  for (const name of STATISTICS) arm.describeMetric(name, { ...COST, role: 'detail' });
  const { results } = readShaped(Export, source, TOOL);
  for (const [id, benchmark] of named(results, source.path)) {
    const { times, exit_codes } = benchmark;
    const failures = exit_codes.filter((code) => code !== 0).length;
    if (failures > 0) sink.note(`${quote(id)} failed in ${failures} of ${times.length} runs`);
    checkTotal(sink, `the mean of ${quote(id)}`, benchmark.mean, mean(times));
    const statistics = STATISTICS.map((name) => [name, benchmark[name]] as const);
    arm.add({
      case: id,
      groups: [id, ...settings(benchmark)],
      errored: failures > 0,
      metrics: failures > 0 ? [] : [['mean', mean(times)], ...statistics],
    });
  }
}

/** A scan can give every benchmark the same name. Its parameters then tell them apart. */
function named(results: readonly Benchmark[], file: string): Map<string, Benchmark> {
  const byCommand = Map.groupBy(results, ({ command }) => command);
  const byId = new Map<string, Benchmark>();
  for (const benchmark of results) {
    const { command } = benchmark;
    const isShared = byCommand.get(command)!.length > 1;
    const id = isShared ? [command, ...settings(benchmark)].join(' ') : command;
    if (byId.has(id)) {
      throw new GateError({
        code: 'duplicate-cell',
        cause: `two benchmarks are called ${quote(id)}`,
        remedy: "give each its own name with hyperfine's `-n`",
        at: { file },
      });
    }
    byId.set(id, benchmark);
  }
  return byId;
}

function settings({ parameters }: Benchmark): string[] {
  return Object.entries(parameters).map(([name, value]) => `${name}=${value}`);
}
