import { MARKS_KEY, valueText } from '../view/checks.ts';
import { outcomeCounts } from '../view/counts.ts';
import { effectsOf } from '../view/effect.ts';
import type { Standings } from '../view/leaderboard.ts';
import { rankText, stopperText } from '../view/line.ts';
import { count } from '../view/numbers.ts';
import { leaderboardWriter, type SweepWriter } from '../writer.ts';
import { GAUGE_KEY, gauge } from './gauge.ts';
import { type Cell, paragraph, paragraphs, table } from './layout.ts';
import { page, type Screen, screenFor, section, type TextOptions } from './screen.ts';

const HINT = 'For the reasons behind each verdict, add --write report.html.';
const ROWS = 40;
const REASONS = 10;

/** A sweep for a terminal: the counts, the leading candidates, and why the others were stopped. */
export function sweepText(options: TextOptions = {}): SweepWriter {
  return leaderboardWriter(ROWS, (standings) => standingsText(standings, options));
}

/** The text of a finished sweep. */
export function standingsText(standings: Standings, options: TextOptions = {}): string {
  const screen = screenFor(options);
  const counts = outcomeCounts(standings.counts).map(([outcome, text]) => screen[outcome](text));
  return page([
    [counts.join(', '), ...paragraph(standings.title, screen.width)],
    leaderboard({ ...standings, lines: standings.lines.slice(0, ROWS) }, screen),
    section('Why the others were not promoted', reasons(standings, screen), screen),
    section('Could not be read', paragraphs(standings.errors, screen.width, '  ! '), screen),
    paragraphs([...standings.footnotes, HINT], screen.width).map(screen.dim),
  ]);
}

function leaderboard({ lines, counts }: Standings, screen: Screen): string[] {
  const effects = effectsOf(lines);
  const known = effects.filter((effect) => effect !== undefined);
  const draw = gauge(known);
  const rows = lines.map((line, row): Cell[] => {
    const effect = effects[row];
    return [
      rankText(line),
      line.candidate,
      [line.outcome, screen[line.outcome]],
      effect ? valueText(effect, effect.observed) : '',
      effect ? draw(effect) : '',
      stopperText(line),
    ];
  });
  const columns = [
    { title: '#' },
    { title: 'Candidate', least: 22 },
    { title: 'Outcome' },
    { title: `Δ ${known[0]?.metric}`, right: true, least: 10 },
    { title: '' },
    { title: 'Stopped by', least: 13 },
  ];
  const rest = counts.candidates - lines.length;
  const key = [
    known.length > 0 && (known[0]?.threshold === undefined ? '● observed  │ no change' : GAUGE_KEY),
    lines.some((line) => 'pareto' in line && line.pareto) && '* Pareto front',
  ].filter(Boolean);
  return [
    ...table(columns, rows, screen, ''),
    ...(rest > 0 ? [`and ${count(rest)} more; --format csv lists them all`] : []),
    ...[key.join('  '), lines.some(stopperText) ? MARKS_KEY : '']
      .filter(Boolean)
      .map((text) => screen.dim(text)),
  ];
}

function reasons(standings: Standings, screen: Screen): string[] {
  const rows = standings.reasons.map(({ candidates, check, status }) => [
    count(candidates),
    check,
    status,
  ]);
  const columns = [{ title: '', right: true }, { title: '', least: 10 }, { title: '' }];
  const rest = rows.length - REASONS;
  return [
    ...table(columns, rows.slice(0, REASONS), screen),
    ...(rest > 0 ? [screen.dim(`  and ${count(rest)} more`)] : []),
  ];
}
