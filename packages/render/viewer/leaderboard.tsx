import type { MetricMeans, SweepLine } from '@gate/packs';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { boundsText, MARKS_KEY, valueText } from '../src/view/checks.ts';
import { effectsOf } from '../src/view/effect.ts';
import { rankText, stopperText } from '../src/view/line.ts';
import { decimalsFor } from '../src/view/numbers.ts';
import { candidateColumns, type Lines, OUTCOMES } from './candidates.tsx';
import { domainOf, Interval } from './interval.tsx';
import { Card, Choice } from './parts.tsx';
import { type Column, Table } from './table.tsx';

/** Every candidate, with the change in the main metric on one scale. */
export function Leaderboard({ lines }: { lines: Lines }): JSX.Element {
  const [outcome, setOutcome] = useState('all');
  const effects = useMemo(
    () => new Map(effectsOf(lines).map((effect, at) => [lines[at]!, effect])),
    [lines],
  );
  const domain = domainOf([...effects.values()]);
  const main = [...effects.values()].find(Boolean);
  const ranked = lines.some(rankText);
  const effectColumns: Column<SweepLine>[] = [
    {
      title: `Δ ${main?.metric}`,
      class: 'number',
      cell: (line) => valueText(effects.get(line) ?? {}, effects.get(line)?.observed),
      key: (line) => effects.get(line)?.observed,
    },
    {
      title: `Against ${main?.threshold ?? 0}`,
      class: 'plot',
      cell: (line) => {
        const effect = effects.get(line);
        const passes = effect?.threshold === undefined ? undefined : effect.better;
        return (
          effect && (
            <Interval
              reading={effect}
              passes={passes}
              tone={line.outcome}
              domain={domain}
              width={280}
            />
          )
        );
      },
    },
  ];
  return (
    <Card
      title="Leaderboard"
      hint={`Promoted candidates come first.${ranked ? ' A star marks the Pareto front of the ranking.' : ''} Choose a name to see its decision. Stopped by: ${MARKS_KEY.replaceAll('  ', ', ')}.`}
    >
      <Table
        rows={lines.filter((line) => outcome === 'all' || line.outcome === outcome)}
        first={lines.length > 40 ? 25 : 40}
        search={{ label: 'Search candidates', text: ({ candidate }) => candidate }}
        controls={
          <Choice
            label="Outcome"
            options={['all', ...OUTCOMES]}
            value={outcome}
            onChoose={setOutcome}
          />
        }
        columns={[
          ranked && {
            title: 'Rank',
            class: 'tight',
            cell: rankText,
            key: (line) => rankText(line) || undefined,
          },
          ...candidateColumns(lines),
          ...(main ? effectColumns : []),
          [...effects.values()].some((effect) => effect?.bounds) && {
            title: 'Bounds',
            class: 'tight quiet',
            cell: (line) => boundsText(effects.get(line) ?? {}, effects.get(line) ?? {}),
          },
          secondMetric(lines, main?.metric),
          { title: 'Stopped by', class: 'quiet', cell: stopperText, key: stopperText },
        ]}
      />
    </Card>
  );
}

/** The change in the next metric that the policy names, which is most often a cost. */
function secondMetric(lines: Lines, main?: string): Column<SweepLine> | undefined {
  const others = (line: SweepLine): MetricMeans[] =>
    'error' in line ? [] : line.metrics.filter(({ name }) => name !== main);
  const metric = lines.flatMap(others).find(({ better }) => better)?.name;
  const key = (line: SweepLine): number | undefined =>
    others(line).find(({ name }) => name === metric)?.delta;
  const scale = { of: 'delta', decimals: decimalsFor(lines.map(key)) } as const;
  if (metric === undefined) return undefined;
  return {
    title: `Δ ${metric}`,
    class: 'number',
    cell: (line) => valueText(scale, key(line)),
    key,
  };
}
