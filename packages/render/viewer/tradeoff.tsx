import type { MetricMeans, SweepLine } from '@gate/packs';
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../src/view/numbers.ts';
import { linkTo, OUTCOMES } from './candidates.tsx';
import { Chart } from './chart.tsx';
import { Card, Choice, SHAPES } from './parts.tsx';

interface Point {
  readonly line: SweepLine;
  readonly x: number;
  readonly y: number;
}

type Axis = Pick<MetricMeans, 'name' | 'incumbent'> & { readonly better: 'higher' | 'lower' };

/** With more points than this, they are drawn small and labels would hide them. */
const CROWD = 60;
const FRONT_HINT =
  'The line joins the Pareto front: the promoted candidates that no other promoted one beats on both means.';
const NO_FRONT_HINT =
  'There is no Pareto front, since only promoted candidates are ranked. Point at a mark for its name.';

function metricsOf(line: SweepLine): readonly MetricMeans[] {
  return 'error' in line ? [] : line.metrics.filter(({ candidate }) => candidate !== undefined);
}

/** Quality against cost. It needs two metrics. */
export function Tradeoff({ lines }: { lines: readonly SweepLine[] }): JSX.Element | null {
  // For each metric, the means that rest on the most pairs best stand for the incumbent.
  const fullest = new Map<string, MetricMeans>();
  for (const means of lines.flatMap(metricsOf)) {
    if (means.pairs > (fullest.get(means.name)?.pairs ?? 0)) fullest.set(means.name, means);
  }
  const metrics = [...fullest.values()];
  const quality = metrics.find(({ better }) => better === 'higher') ?? metrics[0];
  const others = metrics.filter((metric) => metric !== quality);
  const cost =
    others.find(({ name }) => /cost|price|usd/i.test(name)) ??
    others.find(({ better }) => better === 'lower') ??
    others[0];
  const [yName, setY] = useState(quality?.name ?? '');
  const [xName, setX] = useState(cost?.name ?? '');
  if (!cost) return null;

  const axis = (name: string, assumed: Axis['better']): Axis => {
    const means = fullest.get(name)!;
    return { ...means, better: means.better ?? assumed };
  };
  const [x, y] = [axis(xName, 'lower'), axis(yName, 'higher')];
  const points = lines.flatMap((line): Point[] => {
    const [across, up] = [x, y].map(({ name }) => metricsOf(line).find((m) => m.name === name));
    return across && up ? [{ line, x: across.candidate!, y: up.candidate! }] : [];
  });
  const front = paretoFront(points, x, y);
  const names = [...fullest.keys()];
  const members = front.map(({ line }) => line.candidate).join(', ') || 'none';
  return (
    <Card title="Quality against cost" hint={front.length > 0 ? FRONT_HINT : NO_FRONT_HINT}>
      <div class="controls">
        <Choice label="Quality" options={names} value={yName} onChoose={setY} />
        <Choice label="Cost" options={names} value={xName} onChoose={setX} />
        <p class="legend">
          {OUTCOMES.map((outcome) => (
            <span key={outcome} class={outcome}>{`${SHAPES[outcome]} ${outcome}`}</span>
          ))}
          <span>✚ incumbent</span>
        </p>
      </div>
      <Chart
        label={`${yName} against ${xName}. Pareto front: ${members}`}
        options={() => scatter({ points, front, x, y, lines })}
      />
    </Card>
  );
}

/** Preference is only ever among the promoted. */
function paretoFront(points: readonly Point[], x: Axis, y: Axis): Point[] {
  const lead = (a: Point, b: Point): number[] => [
    (a.x - b.x) * (x.better === 'higher' ? 1 : -1),
    (a.y - b.y) * (y.better === 'higher' ? 1 : -1),
  ];
  const beats = (leads: number[]): boolean => Math.min(...leads) >= 0 && Math.max(...leads) > 0;
  const promoted = points.filter(({ line }) => line.outcome === 'PROMOTE');
  return promoted
    .filter((point) => !promoted.some((other) => beats(lead(other, point))))
    .sort((a, b) => a.x - b.x);
}

function scatter(data: {
  points: Point[];
  front: Point[];
  x: Axis;
  y: Axis;
  lines: readonly SweepLine[];
}): Plot.PlotOptions {
  const { points, front, x, y, lines } = data;
  const at = { x: 'x', y: 'y' };
  const incumbent = [{ x: x.incumbent, y: y.incumbent }];
  const costs = points.map((point) => point.x).concat(x.incumbent ?? []);
  const wide = Math.min(...costs) > 0 && Math.max(...costs) / Math.min(...costs) > 30;
  const label = ({ name, better }: Axis): string => `${name} (${better} is better)`;
  const halo = { fill: 'currentColor', stroke: 'var(--card)', strokeWidth: 4 };
  const outcome = ({ line }: Point): string => line.outcome;
  return {
    height: 380,
    marginTop: 32,
    marginBottom: 44,
    marginLeft: 56,
    inset: 28,
    insetRight: 80,
    grid: true,
    x: {
      label: label(x) + (wide ? ', log scale' : ''),
      labelArrow: false,
      type: wide ? 'log' : 'linear',
      tickFormat: '~g',
    },
    y: { label: label(y), labelArrow: false, ticks: 6, tickFormat: '~g' },
    color: { domain: OUTCOMES, range: ['var(--good)', 'var(--wary)', 'var(--bad)'] },
    symbol: { domain: OUTCOMES, range: ['circle', 'diamond2', 'square'] },
    marks: [
      Plot.dot(front, { ...at, r: 8, stroke: 'var(--good)' }),
      Plot.line(front, { ...at, stroke: 'var(--good)', strokeDasharray: '5 4' }),
      Plot.dot(points.toReversed(), {
        ...at,
        fill: outcome,
        symbol: outcome,
        stroke: 'var(--card)',
        strokeWidth: 1,
        r: points.length > CROWD ? 3.5 : 6,
        href: ({ line }: Point) => linkTo(line, lines),
        title: (point: Point) =>
          `${point.line.candidate}: ${outcome(point)}\n${y.name} ${figure(point.y)}\n${x.name} ${figure(point.x)}`,
      }),
      Plot.dot(incumbent, { ...at, symbol: 'cross', r: 7, fill: 'currentColor' }),

      Plot.text(points.length > CROWD ? [] : front, {
        ...at,
        ...halo,
        text: ({ line }: Point) => line.candidate,
        lineWidth: 18,
        textOverflow: 'ellipsis-middle',
        dx: 13,
        dy: 7,
        textAnchor: 'start',
      }),
    ],
  };
}
