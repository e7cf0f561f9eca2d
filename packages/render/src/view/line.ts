import type { SweepLine } from '@gate/packs';
import { blockers, isUnexplained, MARKS, statusText } from './checks.ts';

/** Each check in a line's way, with its status. */
export function causes(line: SweepLine): [check: string, status: string][] {
  if ('error' in line) return [['(the file)', 'unreadable']];
  const found = blockers(line.checks).map((check): [string, string] => [
    check.name,
    statusText(check),
  ]);
  return isUnexplained(line) ? [['(the policy)', `ceiling: ${line.outcome}`], ...found] : found;
}

/** The first check in a line's way, after the mark of its status, and how many more there are. */
export function stopperText(line: SweepLine): string {
  if ('error' in line) return '! unreadable';
  const [first, ...others] = blockers(line.checks);
  if (!first) return isUnexplained(line) ? 'ceiling' : '';
  return `${MARKS[first.status]} ${first.name}${others.length > 0 ? ` +${others.length}` : ''}`;
}

/** `1`, or `1*` on the Pareto front. */
export function rankText(line: SweepLine): string {
  return 'error' in line || line.rank === undefined ? '' : `${line.rank}${line.pareto ? '*' : ''}`;
}
