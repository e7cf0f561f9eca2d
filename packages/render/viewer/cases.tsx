import type { BlamedPair, CellValue, Decision, Focus } from '@gate/packs';
import type { JSX } from 'preact';
import { cellText, pairText } from '../src/view/checks.ts';
import { gain } from '../src/view/decision.ts';
import { count, figure, signed } from '../src/view/numbers.ts';
import { Card } from './parts.tsx';
import { type Column, Table } from './table.tsx';

/** The pivotal pairs, then the worst. */
export function Cases({ focus, drops }: { focus: Focus; drops: Decision['drops'] }): JSX.Element {
  const rows = focus.cases.toSorted(
    (a, b) =>
      Number(!a.pivotal) - Number(!b.pivotal) || (gain(a, focus) ?? 0) - (gain(b, focus) ?? 0),
  );
  const score = (value?: CellValue): number | undefined =>
    typeof value === 'number' ? value : undefined;
  const delta = (pair: BlamedPair): number | undefined =>
    gain(pair, { ...focus, better: 'higher' });
  const effect = (pair: BlamedPair): string =>
    ['▼ worse', 'unchanged', '▲ better'][Math.sign(gain(pair, focus) ?? Number.NaN) + 1] ??
    'no score';
  const arm = (
    title: string,
    own: 'incumbent' | 'candidate',
    other: typeof own,
  ): Column<BlamedPair> => ({
    title,
    class: 'number',
    cell: (pair) => cellText(pair[own], pair[other]),
    key: (pair) => score(pair[own]),
  });
  return (
    <Card
      title="Cases"
      hint={`The pivotal and the worst on ${focus.metric}: ${count(rows.length)} of ${count(drops.enumerated)} pairs. A pair is pivotal if its absence alone would change the outcome.`}
    >
      <Table<Focus['cases'][number]>
        rows={rows}
        first={15}
        search={{ label: 'Search cases', text: pairText }}
        columns={[
          { title: 'Case', cell: pairText, key: pairText },
          arm('Incumbent', 'incumbent', 'candidate'),
          arm('Candidate', 'candidate', 'incumbent'),
          {
            title: 'Change',
            class: 'number',
            cell: (pair) => signed(figure(delta(pair))),
            key: delta,
          },
          {
            title: 'Effect',
            class: 'tight',
            cell: (pair) => (
              <span class={['fail', 'quiet', 'pass'][Math.sign(gain(pair, focus) ?? 0) + 1]}>
                {effect(pair)}
              </span>
            ),
            key: (pair) => gain(pair, focus),
          },
          rows.some(({ pivotal }) => pivotal) && {
            title: 'Pivotal',
            cell: ({ pivotal }) => pivotal && 'pivotal',
            key: ({ pivotal }) => Number(!pivotal),
          },
        ]}
      />
    </Card>
  );
}
