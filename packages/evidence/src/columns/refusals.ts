import { GateError, type Place, quote } from '@gate/canon';
import { LIMITS, pastLimit } from '../limits.ts';
import { counted } from '../words.ts';

export function checkedRepeat(repeat: number, at: Place, written = String(repeat)): number {
  if (Number.isInteger(repeat) && repeat >= 0 && repeat <= LIMITS.repeat) return Math.abs(repeat);
  throw new GateError({
    code: 'bad-repeat',
    cause: `the repeat ${quote(written)} is not a whole number from 0 to ${LIMITS.repeat}`,
    remedy: 'number the repeats 0, 1, 2 and so on',
    at,
  });
}

export function infiniteValue(at: Place): GateError {
  return new GateError({
    code: 'infinite-value',
    cause: 'the value is infinite',
    remedy: 'write a finite number, or leave it unscored',
    at,
  });
}

export function duplicateCell(id: string, repeat: number, at: Place): GateError {
  return new GateError({
    code: 'duplicate-cell',
    cause: `case ${quote(id)}, repeat ${repeat} comes twice in one arm`,
    remedy: 'remove one, or give each its own repeat number',
    at,
  });
}

export function checkRoom(metrics: number, cells: number, file: string): void {
  if (metrics <= LIMITS.metrics && metrics * cells <= LIMITS.values) return;
  const cause = `${counted(metrics, 'metric')} over ${counted(cells, 'cell')} is past the limit of ${LIMITS.metrics} metrics or ${LIMITS.values / 1e6} million values in one arm`;
  throw pastLimit(cause, 'leave out the metrics that no rule uses', { file });
}
