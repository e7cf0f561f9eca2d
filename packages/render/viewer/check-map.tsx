import type { CheckResult, SweepLine } from '@gate/packs';
import type { JSX } from 'preact';
import { isObservation, MARKS, statusText } from '../src/view/checks.ts';
import { candidateColumns, type Lines } from './candidates.tsx';
import { Card } from './parts.tsx';
import { type Column, Table } from './table.tsx';

/** Candidates by checks. */
export function CheckMap({ lines }: { lines: Lines }): JSX.Element {
  const rulesOf = (line: SweepLine): CheckResult[] =>
    'error' in line ? [] : line.checks.filter((check) => !isObservation(check));
  const names = [...new Set(lines.flatMap(rulesOf).map(({ name }) => name))];
  const columns = names.map((name): Column<SweepLine> => {
    const find = (line: SweepLine): CheckResult | undefined =>
      rulesOf(line).find((check) => check.name === name);
    return {
      title: name,
      class: 'tile',
      cell: (line) => <Tile check={find(line)} />,
      key: (line) => find(line)?.status,
    };
  });
  const key = Object.entries(MARKS).map(([status, mark]) => `${mark} ${status}`);
  return (
    <Card title="Candidates by checks" hint={key.join(' · ')}>
      <Table
        rows={lines}
        first={lines.length > 40 ? 25 : 40}
        search={{ label: 'Search the map', text: ({ candidate }) => candidate }}
        columns={[...candidateColumns(lines), ...columns]}
      />
    </Card>
  );
}

function Tile({ check }: { check?: CheckResult }): JSX.Element | null {
  if (!check) return null;
  return (
    <span class={check.status} role="img" aria-label={statusText(check)} title={check.message}>
      {MARKS[check.status]}
    </span>
  );
}
