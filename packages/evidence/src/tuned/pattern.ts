import { occurrences, type Window } from '../input/window.ts';
import { CellState } from '../model/report.ts';
import type { Field } from '../rows/fields.ts';
import { labelsOf, type Value } from '../rows/labels.ts';
import { readCell } from '../table/cell.ts';
import type { IdStyle } from './expected.ts';

/** A field of a row that the library has parsed: its value, and where that was in the text. */
export interface Example extends Field {
  readonly value: Value;
  readonly start: number;
  readonly end: number;
}

/** What a pattern must know of JSON or of a table. */
export interface Syntax {
  readonly bareIds: IdStyle;
  readonly newline: string;
  readonly decimalCommas: boolean;
  /** 0x20202020 where booleans may have capitals. */
  readonly fold: number;
  /** The end of any one value, or -1 if it is malformed or holds a line end. */
  skip(view: DataView, start: number): number;
  /** The end of an id that is written as its own bytes, or -1. Any quotes lie outside it. */
  plainId(view: DataView, start: number, isQuoted: boolean): number;
}

/** Constant text, then one thing that varies. */
export interface Part {
  readonly literal: string;
  readonly kind: 'id' | 'repeat' | 'short' | 'boolean' | 'number' | 'word' | 'ignored';
  readonly name: string;
}

export function isScore({ kind }: Part): boolean {
  return kind === 'short' || kind === 'boolean' || kind === 'number';
}

/** Rows that differ only in their id, repeat, numbers and free text. */
export interface Pattern {
  readonly parts: readonly Part[];
  readonly ending: string;
  readonly arm: string | undefined;
  readonly idStyle: IdStyle;
  readonly statesRepeat: boolean;
  readonly lineEnds: number;
  /** Those before the row itself starts. */
  readonly leadingLineEnds: number;
  /** The same for patterns that one loop can read. */
  readonly key: string;
}

/** A loop for more would be too long for the compiler to optimise. */
const MOST_PARTS = 200;
const MOST_CONSTANT = 4096;

/** The pattern of one row, unless its cell errored or was invalid. */
export function patternOf(
  text: string,
  fields: readonly Example[],
  syntax: Syntax,
): Pattern | undefined {
  const parts: Part[] = [];
  let arm: string | undefined;
  let idStyle = syntax.bareIds;
  let from = 0;
  let constant = '';
  let key = '';
  for (const field of fields) {
    const labels = labelsOf(field, field.value, {});
    if (labels.state !== CellState.ok) return undefined;
    arm ??= labels.arm;
    const kind = kindOf(field, labels.repeat !== undefined);
    if (!kind) continue;
    // Around an id or a number, quotes are constant text like any other.
    const quotes = kind !== 'word' && kind !== 'ignored' && text[field.start] === '"' ? 1 : 0;
    if (kind === 'id' && quotes === 1) idStyle = 'quoted';
    const literal = text.slice(from, field.start + quotes);
    parts.push({ literal, kind, name: field.name });
    constant += literal;
    key += `${literal}\0${kind === 'short' ? 'number' : kind}\0`;
    from = field.end - quotes;
  }
  const ending = text.slice(from);
  constant += ending;
  // A zero byte would match the padding after a window's end.
  if (parts.length > MOST_PARTS || constant.length > MOST_CONSTANT || constant.includes('\0'))
    return undefined;
  // With nothing after it, the last value could be one that the window's end has cut short.
  if (ending === '') return undefined;
  return {
    parts,
    ending,
    arm,
    idStyle,
    statesRepeat: parts.some(({ kind }) => kind === 'repeat'),
    lineEnds: occurrences(constant, syntax.newline),
    leadingLineEnds: occurrences(text, syntax.newline, text.search(/[^\s,]/)),
    key: key + ending,
  };
}

/** Whether the next row has the pattern's constant text, in order. If not, no loop need be compiled. */
export function mayFit({ parts, lineEnds }: Pattern, window: Window, newline: string): boolean {
  let rowEnd = window.at;
  for (let line = 0; line <= lineEnds && rowEnd >= 0; line++)
    rowEnd = window.after(newline.charCodeAt(0), rowEnd);
  const row = window.bytes.subarray(window.at, rowEnd < 0 ? window.end : rowEnd);
  let at = 0;
  return parts.every(({ literal }) => {
    at = row.indexOf(literal, at);
    return at >= 0;
  });
}

/** Undefined for a field that must stay as it is. */
function kindOf({ role, value }: Example, hasRepeat: boolean): Part['kind'] | undefined {
  if (role === 'case') return 'id';
  if (role === 'repeat') return hasRepeat ? 'repeat' : undefined;
  if (role === 'group' || role === 'unused') return 'ignored';
  if (role !== 'metric') return undefined;
  if (typeof value !== 'string') return 'word';
  if (/^\d{1,4}(?:[.,]\d{1,7})?$/.test(value)) return 'short';
  if (!readCell(value)) return 'word';
  return /^(true|false)$/i.test(value) ? 'boolean' : 'number';
}
