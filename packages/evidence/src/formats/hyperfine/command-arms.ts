import type { Arm, Results } from '../../arm.ts';
import { TextTable } from '../../columns/text-table.ts';
import { textAt } from '../../model/report.ts';

/** hyperfine's commands are cases, unless the user asks for one as an arm. Then each is an arm. */
export function commandsAsArms(results: Results, wanted: string | undefined): Results {
  const run = results.arms[0]!;
  const commands = Array.from(run.caseOf, (index) => textAt(run.cases, index));
  if (wanted === undefined || (commands.length < 2 && !commands.includes(wanted))) return results;
  const onlyCase = new TextTable();
  onlyCase.internText('benchmark');
  const arms = commands.map(
    (name, cell): Arm => ({
      ...run,
      name,
      cases: onlyCase.packed(),
      caseOf: Uint32Array.of(0),
      repeatOf: Uint32Array.of(0),
      states: run.states.slice(cell, cell + 1),
      metrics: new Map(
        Array.from(run.metrics, ([metric, values]) => [metric, values.slice(cell, cell + 1)]),
      ),
      groups: { lists: [[]], listOf: Uint32Array.of(0) },
    }),
  );
  return { ...results, arms };
}
