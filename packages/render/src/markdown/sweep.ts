import type { SweepLine } from '@gate/packs';
import { boundsText, valueText } from '../view/checks.ts';
import { outcomeCounts } from '../view/counts.ts';
import { listText } from '../view/decision.ts';
import { type Effect, effectsOf } from '../view/effect.ts';
import type { Standings } from '../view/leaderboard.ts';
import { causes, rankText } from '../view/line.ts';
import { count } from '../view/numbers.ts';
import { leaderboardWriter, type SweepWriter } from '../writer.ts';
import { BADGES, code, comment, details, list, prose, table } from './syntax.ts';

const UNFOLDED = 10;

/** A sweep as a pull-request comment, within GitHub's size limit. */
export function sweepMarkdown(): SweepWriter {
  return leaderboardWriter(100, (standings) => comment((most) => sections(standings, most)));
}

function sections(standings: Standings, most: number): string[] {
  const { counts, lines, errors, footnotes } = standings;
  const heading = outcomeCounts(counts).map(([, text]) => text);
  const reasons = standings.reasons.map(({ candidates, check, status, examples }) => [
    count(candidates),
    code(check),
    status,
    listText(examples.map(code), candidates),
  ]);
  const unfolded = Math.min(UNFOLDED, most);
  const effects = effectsOf(lines);
  const metric = effects.find(Boolean)?.metric ?? '';
  const titles = ['Rank', 'Candidate', 'Outcome', `Δ ${code(metric)}`, 'Bounds', 'Stopped by'];
  const rows = lines.map((line, at) => row(line, effects[at]));
  return [
    `## ${heading.join(', ')}`,
    `${prose(standings.title)}.`,
    table(titles, rows.slice(0, unfolded), unfolded),
    details(
      'The other candidates',
      table(titles, rows.slice(unfolded), most, counts.candidates - unfolded),
    ),
    rows.some(([rank]) => rank!.endsWith('*')) ? '\\* On the Pareto front.' : '',
    reasons.length > 0 ? '**Why the others were not promoted**' : '',
    table(['Candidates', 'Check', 'Status', 'Such as'], reasons, Math.min(most, 20)),
    details('Could not be read', list(errors.map(prose), most)),
    ...footnotes.slice(0, most).map(prose),
  ];
}

function row(line: SweepLine, effect: Effect | undefined): string[] {
  const checks = causes(line).map(([check]) => code(check));
  return [
    rankText(line),
    code(line.candidate),
    BADGES[line.outcome],
    effect ? valueText(effect, effect.observed) : '',
    effect ? boundsText(effect, effect) : '',
    listText(checks.slice(0, 3), checks.length),
  ];
}
