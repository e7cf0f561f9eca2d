import { GateError, quote } from '@gate/canon';
import { CellState, type MetricTraits, type Report } from '@gate/evidence/model';
import { requireKnown } from '../engine/admit.ts';
import { ARMS, type Column, columnsOf } from '../engine/columns.ts';
import { BUILT_IN } from '../engine/rule.ts';
import { rangeFromScores, traitsFromName } from './guess-traits.ts';

/** Directions that the user states. The first metric named is the one to improve. */
export type Directions = readonly (readonly [metric: string, better: 'higher' | 'lower'])[];

/** A metric that both arms scored, with what is known or can be told of it. */
export interface Surveyed extends MetricTraits {
  readonly name: string;
  /** The incumbent's. */
  readonly mean: number;
  /** Set where only some groups have it, as with the tasks of one harness. */
  readonly groups?: readonly string[];
  /** Whether the incumbent left a cell of those groups unscored. */
  readonly hasGaps: boolean;
}

/** By role or, without one, by direction: the most worth improving first. */
const WORTH = ['primary', 'higher', 'lower', 'detail', 'cost'];

/** The report's metrics, the one most worth improving first. */
export function surveyMetrics(report: Report, stated: Directions): Surveyed[] {
  for (const [name] of stated) requireKnown(report, name, {});
  const columns = columnsOf(report);
  const scores = (column: Column): boolean => column.gaps < column.values.length;
  const surveyed = [...report.incumbent.metrics.keys()].flatMap((name): Surveyed[] => {
    const both = ARMS.map((arm) => columns(arm, { name }));
    const known = { ...traitsFromName(name), ...report.incumbent.traits.get(name) };
    const candidateLacksIt = !scores(both[1]!) && report.candidate.states.includes(CellState.ok);
    if (BUILT_IN.has(name) || known.unusable || !scores(both[0]!) || candidateLacksIt) return [];
    const better = stated.find(([metric]) => metric === name)?.[1] ?? known.better;
    const mayBeBounded =
      better === 'higher' || (known.role !== 'cost' && both.every((column) => column.whole));
    const range = known.range ?? (mayBeBounded ? rangeFromScores(both) : undefined);
    const { sum, values, gaps } = both[0]!;
    return [
      {
        ...known,
        name,
        better,
        range,
        mean: sum / (values.length - gaps),
        ...coverageOf(report, both[0]!),
      },
    ];
  });
  const priority = ({ name, better, role }: Surveyed): number => {
    const position = stated.findIndex(([metric]) => metric === name);
    if (position >= 0) return position - stated.length;
    return better ? WORTH.indexOf(role ?? better) : WORTH.length;
  };
  return requireAim(
    surveyed.sort((a, b) => priority(a) - priority(b)),
    report,
    stated,
  );
}

function coverageOf(
  { pairs }: Report,
  { values, states }: Column,
): Pick<Surveyed, 'groups' | 'hasGaps'> {
  const isScored = (pair: number): boolean => !Number.isNaN(values[pair]);
  const isGap = (pair: number): boolean => !isScored(pair) && states[pair] !== CellState.absent;
  const held = [...pairs.groups].filter(([, members]) => members.some(isScored));
  const skipped = [...pairs.groups.values()].filter(
    (members) => !members.some(isScored) && members.some((pair) => states[pair] === CellState.ok),
  );
  // A few unscored cases that happen to form a group are gaps, and must not narrow the rule.
  const byTask =
    held.length > 0 &&
    skipped.length > 0 &&
    held.every(([, members]) => !members.some(isGap)) &&
    skipped.every((members) => members.length >= 10);
  if (byTask) return { groups: held.map(([name]) => name), hasGaps: false };
  return { hasGaps: states.some((_, pair) => isGap(pair)) };
}

/** A guess at a direction could promote a worse candidate, so the user is asked instead. */
function requireAim(metrics: Surveyed[], { incumbent }: Report, stated: Directions): Surveyed[] {
  const at = { file: incumbent.file };
  const [first] = metrics;
  if (!first) {
    const cause = 'there is no metric with a score to write a rule for';
    throw new GateError({
      code: 'no-metrics',
      at,
      cause,
      remedy: 'see what was understood with `gate read`',
    });
  }
  const unknown = metrics.find((metric) => !metric.better && metric.role !== 'detail');
  const onlyCosts = first.role === 'cost' && stated.length === 0;
  if (first.better && !(onlyCosts && unknown)) return metrics;
  const { name } = unknown ?? first;
  throw new GateError({
    code: 'unknown-direction',
    at,
    cause: `it is not clear which way ${quote(name)} is better`,
    remedy: `name the metric to improve, as in ${quote(`--higher ${name}`)} or ${quote(`--lower ${name}`)}`,
  });
}
