import { GateError, type Place, quote } from '@gate/canon';
import { checkedRepeat } from '../columns/refusals.ts';
import { CellState } from '../model/report.ts';
import { cellNumber } from '../table/cell.ts';
import type { Field } from './fields.ts';

/** A field's value: a scalar as text, with null as blank, or else a list or an object. */
export type Value = string | object;

/** What one field, other than the case or a metric, says of its row. */
export interface Labels {
  readonly arm: string | undefined;
  readonly repeat: number | undefined;
  readonly groups: readonly string[] | undefined;
  readonly state: number;
}

export function labelsOf({ name, role }: Field, value: Value, place: Place): Labels {
  const at = { ...place, key: name };
  const invalid = role === 'valid' && isInvalid(value, at);
  const unlessErrored = invalid ? CellState.invalid : CellState.ok;
  return {
    arm: role === 'arm' ? textOf(value, at).trim() || undefined : undefined,
    repeat: role === 'repeat' ? repeatOf(value, at) : undefined,
    groups: role === 'group' ? groupsOf(value, name) : undefined,
    state: role === 'error' && isError(value) ? CellState.errored : unlessErrored,
  };
}

function repeatOf(value: Value, at: Place): number | undefined {
  const text = textOf(value, at).trim();
  if (text === '') return undefined;
  return checkedRepeat(/^\+?\d/.test(text) ? (cellNumber(text) ?? -1) : -1, at, text);
}

/** A name, or a list. In text, a list is written as in JSON or Python, or split by `,`, `;` or `|`. */
export function groupsOf(value: Value, name: string): string[] {
  return groupNames(value, name.toLowerCase() === 'groups')
    .map((group) => group.trim().normalize())
    .filter(Boolean);
}

function groupNames(value: Value, plural: boolean): string[] {
  if (typeof value !== 'string') {
    const items: unknown[] = Array.isArray(value) ? value : Object.entries(value).map(pairName);
    return items.map((item) => (typeof item === 'object' ? '' : String(item)));
  }
  const text = value.trim();
  if (/^\[\s*(?:["'].*)?\]$/s.test(text)) {
    return Array.from(text.matchAll(/"([^"]*)"|'([^']*)'/g), (match) => match[1] ?? match[2]!);
  }
  return plural ? text.split(/[,;|]/) : [text];
}

/** `{"language": "en"}` is the group `language=en`. */
function pairName([key, held]: [string, unknown]): string {
  return typeof held === 'object' ? '' : `${key}=${held}`;
}

function isError(value: Value): boolean {
  if (typeof value !== 'string') return Object.keys(value).length > 0;
  const number = flagNumber(value);
  return number === undefined || Boolean(number);
}

function isInvalid(value: Value, at: Place): boolean {
  const text = textOf(value, at);
  const number = flagNumber(text);
  if (number === 0 || number === 1 || Number.isNaN(number)) return number === 0;
  throw new GateError({
    code: 'bad-field',
    cause: `${quote(text)} is neither true nor false`,
    remedy: 'write `true` or `false`, or leave it blank',
    at,
  });
}

export function textOf(value: Value, at: Place): string {
  if (typeof value === 'string') return value;
  throw new GateError({
    code: 'bad-field',
    cause: 'a list or object stands where one value belongs',
    remedy: 'write text or a number',
    at,
  });
}

function flagNumber(text: string): number | undefined {
  const answer = ['no', 'yes'].indexOf(text.trim().toLowerCase());
  return answer < 0 ? cellNumber(text) : answer;
}
