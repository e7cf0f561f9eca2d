import type { Focus, Means } from '@gate/packs';
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { meansText } from '../src/view/decision.ts';
import { count } from '../src/view/numbers.ts';
import { Chart } from './chart.tsx';
import { Card } from './parts.tsx';
import { type Column, Table } from './table.tsx';

type Named = Means & { readonly name: string };

/** The columns of a table of means. */
export function meansColumns(title: string): Column<Named>[] {
  const values = (['incumbent', 'candidate', 'delta'] as const).map(
    (field, at): Column<Named> => ({
      title: ['Incumbent', 'Candidate', 'Change'][at]!,
      class: 'number',
      cell: (row) => meansText(row)[at],
      key: (row) => row[field],
    }),
  );
  return [
    { title, cell: ({ name }) => name, key: ({ name }) => name },
    {
      title: 'Pairs',
      class: 'number',
      cell: ({ pairs }) => count(pairs),
      key: ({ pairs }) => pairs,
    },
    ...values,
  ];
}

/** The main metric in each group. */
export function Groups({ focus }: { focus: Focus }): JSX.Element {
  const reach = Math.max(...focus.groups.map(({ delta = 0 }) => Math.abs(delta))) || 1;
  const bar = ({ delta = 0 }: Means): Plot.PlotOptions => ({
    height: 20,
    margin: 0,
    x: { domain: [-reach, reach], axis: null },
    y: { axis: null },
    marks: [
      Plot.barX([delta], {
        insetTop: 4,
        insetBottom: 4,
        fill: delta > 0 === (focus.better === 'higher') ? 'var(--good)' : 'var(--bad)',
      }),
      Plot.ruleX([0], { stroke: 'var(--muted)' }),
    ],
  });
  const plot: Column<Named> = {
    title: focus.better === 'higher' ? 'Worse · better' : 'Better · worse',
    class: 'plot',
    cell: (row) => <Chart label={meansText(row)[2]!} width={220} options={() => bar(row)} />,
  };
  return (
    <Card title={`${focus.metric} by group`} hint="Means, the worst change first.">
      <Table rows={focus.groups} first={12} columns={[...meansColumns('Group'), plot]} />
    </Card>
  );
}
