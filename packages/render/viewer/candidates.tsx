import type { SweepLine } from '@gate/packs';
import { OutcomeBadge } from './parts.tsx';
import type { Column } from './table.tsx';

export type Lines = readonly SweepLine[];

/** From the mildest. */
export const OUTCOMES = ['PROMOTE', 'HOLD', 'ROLLBACK'] as const;

/** The address of a candidate's own page. */
export function linkTo(line: SweepLine, lines: Lines): string {
  return `#${lines.indexOf(line) + 1}`;
}

/** The columns that every table of candidates has. */
export function candidateColumns(lines: Lines): Column<SweepLine>[] {
  return [
    {
      title: 'Candidate',
      cell: (line) => <a href={linkTo(line, lines)}>{line.candidate}</a>,
      key: ({ candidate }) => candidate,
    },
    {
      title: 'Outcome',
      cell: ({ outcome }) => <OutcomeBadge outcome={outcome} />,
      key: ({ outcome }) => OUTCOMES.indexOf(outcome),
    },
  ];
}
