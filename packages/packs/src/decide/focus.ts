import { type Pairs, pairKey } from '@gate/evidence/model';
import type { Focus } from '../decision.ts';
import { type Column, cellValue } from '../engine/columns.ts';
import { greatest, rankingOf } from '../engine/greatest.ts';
import type { Context } from '../engine/judgement.ts';
import { meanDeltaOf, meansOf } from '../engine/means.ts';
import type { Metric } from '../engine/rule.ts';
import { movesOf } from './moves.ts';

const GROUPS_LISTED = 50;
const CASES_LISTED = 50;

/** How one metric moved, in a size that does not grow with the suite. */
export function focusOn(
  { report, columns }: Context,
  metric: Metric,
  pivots: readonly number[],
): Focus {
  const better = metric.better ?? 'higher';
  const sign = better === 'higher' ? 1 : -1;
  const incumbent = columns('incumbent', metric);
  const candidate = columns('candidate', metric);
  const harm = rankingOf({ candidate: candidate.values, incumbent: incumbent.values }, -sign, 1);
  const { up, down, same, histogram } = movesOf(incumbent, candidate);
  const worst = greatest(harm, CASES_LISTED);
  const listed = new Set([...worst.slice(0, CASES_LISTED / 5), ...pivots, ...worst]);
  return {
    metric: metric.name,
    better,
    improved: sign > 0 ? up : down,
    worsened: sign > 0 ? down : up,
    unchanged: same,
    histogram,
    groups: worstGroups(report.pairs, incumbent, candidate, sign),
    cases: [...listed].slice(0, CASES_LISTED).map((pair) => {
      const key = pairKey(report.pairs, pair);
      return {
        case: key.case,
        repeat: key.repeat,
        incumbent: cellValue(incumbent, pair),
        candidate: cellValue(candidate, pair),
        pivotal: pivots.includes(pair) || undefined,
      };
    }),
  };
}

function worstGroups(
  { groups }: Pairs,
  incumbent: Column,
  candidate: Column,
  sign: number,
): Focus['groups'] {
  const gains: { name: string; gain: number }[] = [];
  for (const [name, members] of groups)
    gains.push({ name, gain: sign * (meanDeltaOf(incumbent, candidate, members) ?? 0) });
  return gains
    .sort((a, b) => a.gain - b.gain || (a.name < b.name ? -1 : 1))
    .slice(0, GROUPS_LISTED)
    .map(({ name }) => Object.assign({ name }, meansOf(incumbent, candidate, groups.get(name))));
}
