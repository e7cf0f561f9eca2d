import { GateError, type Place } from '@gate/canon';
import { occurrences, type Window } from '../input/window.ts';
import { parseJson } from '../json/parse.ts';
import { afterColon, isSpace, members, skipSpace, stringEnd, valueEnd } from '../json/tokens.ts';
import { JsonScanner } from '../tuned/json-scanner.ts';
import { checkDistinct } from './fields.ts';
import { memberSpans, objectSpans, type Span, tokenValue } from './json-row.ts';
import { folded } from './names.ts';
import type { RowWriter } from './row-writer.ts';

/** Rows one after another, in an array, or in an object keyed by case. */
export type JsonForm = 'lines' | 'array' | 'keyed';

const CLOSERS = { array: ']', keyed: '}', lines: undefined };

/** Which form a file that starts so is in, if it is JSON at all. */
export function jsonForm(head: string, caseNames: readonly string[]): JsonForm | undefined {
  const open = skipSpace(head, 0);
  if (head[open] === '[')
    return /^\[\s*(?:[[\]{"\d]|$)/.test(head.slice(open)) ? 'array' : undefined;
  if (head[open] !== '{') return undefined;
  const end = valueEnd(head, open);
  if (head[skipSpace(head, end)] === '{') return 'lines';
  const found = members(head, open);
  const namesCase = found.some(
    ({ key, start }) => /["\d-]/.test(head[start]!) && caseNames.includes(folded(key)),
  );
  // A first row too long to see whole is betrayed by its text, which a map of scores lacks.
  const longText = found.some(({ start, end }) => head[start] === '"' && end - start > 64);
  return namesCase || longText ? 'lines' : 'keyed';
}

/** Reads JSON rows one at a time, so that no form needs the whole file in memory. */
export class JsonRows {
  private readonly form: JsonForm;
  private readonly writer: RowWriter;
  private expects: 'opener' | 'first-row' | 'comma' | 'row' | 'nothing';

  private readonly scanner?: JsonScanner;
  /** The text since the last row. Undefined before the first, and if it is too long to learn. */
  private gap?: string;

  constructor(form: JsonForm, writer: RowWriter, tuned: boolean) {
    if (tuned) this.scanner = new JsonScanner(writer, form === 'keyed');
    this.form = form;
    this.writer = writer;
    this.expects = form === 'lines' ? 'row' : 'opener';
  }

  take(window: Window): void {
    let { at, line } = window;
    let { expects } = this;
    do {
      if (this.gap !== '') continue;
      this.scanner?.take(window);
      ({ at, line } = window);
      ({ expects } = this);
    } while (this.step(window));
    if (!window.last && this.gap) {
      // Back to the end of the last row, where the scanner can go on with the next window.
      Object.assign(window, { at, line });
      this.expects = expects;
      this.gap = '';
    }
    if (window.last && this.form !== 'lines' && this.expects !== 'nothing') {
      throw malformed(
        window,
        'the JSON is cut short',
        'let the run finish, or copy the file again',
      );
    }
  }

  /** Takes one row or one punctuation mark. False if the window holds no more. */
  private step(window: Window): boolean {
    const { bytes } = window;
    while (isSpace(bytes[window.at]!)) this.pass(window);
    if (window.at === window.end) return false;
    const mark = String.fromCharCode(bytes[window.at]!);
    const { expects } = this;
    if (expects === 'opener') this.expects = 'first-row';
    else if (expects === 'nothing') {
      throw malformed(
        window,
        'text follows the end of the JSON',
        'remove it, or give each row a case id',
      );
    } else if (mark === CLOSERS[this.form]) this.expects = 'nothing';
    else if (expects !== 'comma') return this.row(window);
    else if (mark === ',') this.expects = 'row';
    else throw malformed(window, 'a comma is missing between rows', 'add it');
    this.pass(window);
    return true;
  }

  private pass(window: Window): void {
    const byte = window.bytes[window.at++]!;
    if (byte === 10) window.line++;
    const { gap } = this;
    if (gap !== undefined) this.gap = gap.length < 64 ? gap + String.fromCharCode(byte) : undefined;
  }

  private row(window: Window): boolean {
    const text = this.rowText(window);
    if (text === undefined) return false;
    const { writer, form } = this;
    const at = { file: window.file, line: window.line };
    validate(form === 'keyed' ? `{${text}}` : text, at, window);
    const fields = addJsonRow(text, form, writer, at);
    window.at += Buffer.byteLength(text);
    // The first line has no line end before it, but shows the one that the others will have.
    if (form === 'lines') this.gap ??= window.bytes[window.at] === 13 ? '\r\n' : '\n';
    if (this.gap !== undefined) this.scanner?.learn(this.gap, text, fields);
    this.gap = '';
    window.line += occurrences(text, '\n');
    if (form !== 'lines') this.expects = 'comma';
    return true;
  }

  /** Decodes more and more until the row's end is in sight. */
  private rowText(window: Window): string | undefined {
    for (let length = 512; ; length *= 4) {
      const end = Math.min(window.at + length, window.end);
      const text = window.textTo(end);
      const value = this.form === 'keyed' ? afterColon(text, stringEnd(text, 0)) : 0;
      const rowEnd = Math.max(1, valueEnd(text, value));
      if (rowEnd < text.length) return text.slice(0, rowEnd);
      if (end === window.end) return window.last ? text : undefined;
    }
  }
}

/** Hands a row of valid JSON to the writer, and returns its fields. */
function addJsonRow(
  text: string,
  form: JsonForm,
  writer: RowWriter,
  at: Place & { line: number },
): Span[] {
  const spans = (form === 'keyed' ? memberSpans : objectSpans)(text, writer.vocabulary, at);
  checkDistinct(spans, at);
  const values = spans.map(({ start, end }) => tokenValue(text.slice(start, end)));
  writer.add(spans, values, at.line);
  return spans;
}

function validate(text: string, at: Place, window: Window): void {
  try {
    JSON.parse(text);
  } catch {
    parseJson(text, { ...at, column: window.column });
  }
}

function malformed({ file, line }: Window, cause: string, remedy: string): GateError {
  return new GateError({ code: 'bad-json', cause, remedy, at: { file, line } });
}
