import type { ArmSink, Cell, ResultSink } from '../../reader.ts';
import { caseIds, type Naming, shortDigest } from '../shared/identity.ts';
import { metadataGroups } from '../shared/metadata-groups.ts';
import { COST, PASS_RATE } from '../shared/traits.ts';

/** What the tool is called in messages. */
export const TOOL = 'promptfoo';

/** One provider with one prompt. */
interface Column {
  readonly provider: string;
  readonly label: string;
  /** In the order that they were scheduled, which numbers the repeats. */
  readonly rows: readonly Row[];
}

/** One result, whichever kind of file it came from. */
export interface Row extends Naming, Pick<Cell, 'errored' | 'metrics'> {
  readonly metadata: Record<string, unknown>;
  readonly line?: number;
}

/** The costs that a row can hold. */
const COSTS: readonly string[] = ['cost', 'latencyMs', 'tokenUsage.total'];

/** Unless the user gave one, a prompt's label is its whole text. */
const GIVEN_LABEL = /^[\w.-]{1,40}$/;

/** Makes an arm of each column. */
export function addColumns(columns: readonly Column[], sink: ResultSink): ArmSink[] {
  const rows = columns.flatMap((column) => column.rows);
  const idOf = caseIds(rows);
  const groupsOf = metadataGroups([
    ...new Map(rows.map((row) => [idOf(row), row.metadata])).values(),
  ]);
  const names = armNames(columns);
  return columns.map((column, index) => {
    const arm = sink.arm(columns.length > 1 ? names[index] : undefined);
    arm.describeMetric('success', PASS_RATE);
    const metrics = column.rows.flatMap((row) => Array.from(row.metrics, ([name]) => name));
    for (const name of new Set(['score', ...metrics])) {
      if (name === 'success') continue;
      arm.describeMetric(name, COSTS.includes(name) ? COST : { better: 'higher', role: 'detail' });
    }
    for (const row of column.rows) {
      const { content, errored, metrics } = row;
      arm.add(
        { case: idOf(row), groups: groupsOf(row.metadata), content, errored, metrics },
        row.line,
      );
    }
    return arm;
  });
}

/** A named score keeps its name, unless one of the row's own fields has it. */
export function namedScore(name: string): string {
  return ['success', 'score', ...COSTS].includes(name) ? `namedScores.${name}` : name;
}

/** The provider, then as much more as it takes to tell the columns apart. */
function armNames(columns: readonly Column[]): string[] {
  const providers = columns.map(({ provider }) => provider);
  const withPrompts = extendShared(providers, (index) => {
    const { label } = columns[index]!;
    return GIVEN_LABEL.test(label) ? label : shortDigest(label);
  });
  return extendShared(withPrompts, (index) => `${index + 1}`);
}

function extendShared(names: readonly string[], suffix: (index: number) => string): string[] {
  const uses = Map.groupBy(names, (name) => name);
  return names.map((name, index) =>
    uses.get(name)!.length > 1 ? `${name}/${suffix(index)}` : name,
  );
}
