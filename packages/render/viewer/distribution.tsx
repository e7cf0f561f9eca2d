import type { Focus } from '@gate/packs';
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { movementText } from '../src/view/decision.ts';
import { count, figure, signed } from '../src/view/numbers.ts';
import { Chart } from './chart.tsx';
import { Card } from './parts.tsx';

/** How the main metric's deltas are spread. */
export function Distribution({ focus }: { focus: Focus }): JSX.Element | null {
  const { from, to, counts } = focus.histogram;
  const step = (to - from) / counts.length;
  const bins = counts.map((pairs, at) => {
    const side = Math.sign(at - (counts.length >> 1)) * (focus.better === 'higher' ? 1 : -1);
    const fill = ['var(--bad)', 'var(--neutral)', 'var(--good)'][side + 1];
    return {
      pairs,
      fill,
      x1: from + at * step,
      x2: from + (at + 1) * step,
      x: from + (at + 0.5) * step,
    };
  });
  const filled = bins.filter(({ pairs }) => pairs > 0);
  if (filled.length === 0) return null;
  const sides = focus.better === 'higher' ? '← worse · better →' : '← better · worse →';
  const options = (): Plot.PlotOptions => ({
    height: 230,
    marginTop: 30,
    marginBottom: 42,
    marginLeft: 48,
    x: {
      domain: [from, to],
      label: sides,
      labelAnchor: 'center',
      labelArrow: false,
      ticks: bins.length <= 9 ? bins.map(({ x }) => x) : 6,
      tickFormat: (x) => signed(figure(Math.abs(x) < step / 1e6 ? 0 : x)),
    },
    y: { label: 'Pairs', grid: true, ticks: 4, tickFormat: (n) => (n % 1 ? '' : count(n)) },
    color: { type: 'identity' },
    marks: [
      Plot.rectY(filled, {
        x1: 'x1',
        x2: 'x2',
        y: 'pairs',
        fill: 'fill',
        insetLeft: 1,
        insetRight: 1,
      }),
      Plot.text(filled, {
        x: 'x',
        y: 'pairs',
        text: ({ pairs }) => count(pairs),
        dy: -8,
        fontSize: 10,
      }),
      Plot.ruleY([0]),
    ],
  });
  return (
    <Card title={`Change in ${focus.metric}, pair by pair`} hint={`${movementText(focus)}.`}>
      <Chart label={movementText(focus)} options={options} />
    </Card>
  );
}
