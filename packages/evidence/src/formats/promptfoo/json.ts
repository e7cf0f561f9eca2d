import * as z from 'zod';
import type { ResultSink, Source } from '../../reader.ts';
import { sum } from '../shared/aggregate.ts';
import { anyObject, malformed, readShaped, shapedRows } from '../shared/shape.ts';
import { checkTotal } from '../shared/totals.ts';
import { addColumns, type Row, TOOL } from './arms.ts';
import { naming, Result, TestCase, toRow } from './result.ts';

const Output = z.object({
  results: z.object({
    version: z.literal(3),
    prompts: z.array(
      z.object({ provider: z.string(), label: z.string(), metrics: anyObject.default({}) }),
    ),
    results: z.array(Result),
  }),
  config: z.object({ tests: z.unknown().optional() }).nullish(),
  runtimeOptions: z.object({ repeat: z.int().min(1).nullish() }).nullish(),
});

/** A test that is written out in the configuration and runs in every column. */
const InlineTest = TestCase.extend({
  providers: z.undefined().optional(),
  prompts: z.undefined().optional(),
  path: z.undefined().optional(),
});

/** The JSON file: results, with totals and the configuration. */
export function readJsonOutput(source: Source, sink: ResultSink): void {
  const { results: summary, config, runtimeOptions } = readShaped(Output, source, TOOL);
  const { prompts, results } = summary;
  const stray = results.findIndex(({ promptIdx }) => promptIdx >= prompts.length);
  if (stray >= 0) {
    const key = `results.results[${stray}].promptIdx`;
    throw malformed(TOOL, 'there is no such prompt', { file: source.path, key });
  }
  const byPrompt = Map.groupBy(results, ({ promptIdx }) => promptIdx);
  const columns = prompts.map((prompt, index) => ({
    ...prompt,
    rows: rowsOf(byPrompt.get(index) ?? []),
  }));
  const size = { cases: inlineTests(config?.tests), repeats: runtimeOptions?.repeat ?? undefined };
  for (const arm of addColumns(columns, sink)) arm.declareSize(size);
  for (const [index, { metrics, rows }] of columns.entries()) {
    checkTotals(sink, columns.length > 1 ? ` of \`prompts[${index}]\`` : '', metrics, rows);
  }
  noteCached(results, sink);
}

/** Results alone, as JSON Lines or an array. */
export function readResultRows(source: Source, sink: ResultSink): void {
  const results = Array.from(shapedRows(Result, source, TOOL), ([result]) => result);
  const columns = [...Map.groupBy(results, ({ promptIdx }) => promptIdx)]
    .sort(([a], [b]) => a - b)
    .map(([, column]) => {
      const { provider, prompt } = column[0]!;
      const name = provider?.label || provider?.id || 'provider';
      return { provider: name, label: prompt?.label ?? '', rows: rowsOf(column) };
    });
  addColumns(columns, sink);
  noteCached(results, sink);
}

/** Results are written as they finish, so their order in the file is chance. */
function rowsOf(results: readonly Result[]): Row[] {
  return results.toSorted((a, b) => a.testIdx - b.testIdx).map(toRow);
}

/** The fewest cases that the configuration can give: tests in other files cannot be counted. */
function inlineTests(tests: unknown): number {
  const parsed = [tests].flat().flatMap((test) => InlineTest.safeParse(test).data ?? []);
  return new Set(parsed.map((test) => JSON.stringify(naming(test)))).size;
}

function checkTotals(
  sink: ResultSink,
  column: string,
  stated: Record<string, unknown>,
  rows: readonly Row[],
): void {
  const values = Map.groupBy(
    rows.flatMap((row) => [...row.metrics]),
    ([name]) => name,
  );
  const total = (name: string): number =>
    sum(values.get(name)?.map(([, value]) => Number(value) || 0) ?? []);
  const errors = rows.filter((row) => row.errored).length;
  const found = {
    testPassCount: total('success'),
    testFailCount: rows.length - errors - total('success'),
    testErrorCount: errors,
    score: total('score'),
    cost: total('cost'),
  };
  for (const [name, value] of Object.entries(found)) {
    checkTotal(sink, `\`${name}\`${column}`, stated[name], value);
  }
}

function noteCached(results: readonly Result[], sink: ResultSink): void {
  const cached = results.filter(({ response }) => response?.cached).length;
  if (cached === 0) return;
  sink.note(
    `${cached} results came from promptfoo's cache, so their costs may not be the provider's`,
  );
}
