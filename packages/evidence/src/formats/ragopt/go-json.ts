import { isObject } from '../shared/shape.ts';

/** A number as the file spells it. Digests keep the spelling, and `1.0` is no integer. */
export class Literal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** Parses text that is already known to be JSON, keeping each number as a {@link Literal}. */
export function withLiterals(text: string): unknown {
  const literals: Literal[] = [];
  const numbered = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    token.startsWith('"') ? token : `${literals.push(new Literal(token)) - 1}`,
  );
  return JSON.parse(numbered, (_, value) => (typeof value === 'number' ? literals[value] : value));
}

/** Free-form JSON as ragopt hashes it: compact, with keys sorted at every depth. */
export function sortedJson(value: unknown): string {
  if (value instanceof Literal) return value.text;
  if (typeof value === 'string') return goString(value);
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(',')}]`;
  if (!isObject(value)) return Object.is(value, -0) ? '-0' : String(value);
  const members = Object.keys(value)
    .sort(byBytes)
    .map((key) => `${goString(key)}:${sortedJson(value[key])}`);
  return `{${members.join(',')}}`;
}

const PLAIN = /^[\w ./:+-]*$/;

/** A string as Go's `encoding/json` writes it. */
export function goString(text: string): string {
  if (PLAIN.test(text)) return `"${text}"`;
  return JSON.stringify(text.replace(/\p{Surrogate}/gu, '\ufffd')).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** UTF-16 order differs from that of UTF-8 bytes only beyond U+D7FF. */
function byBytes(a: string, b: string): number {
  if (PLAIN.test(a) || PLAIN.test(b)) return a < b ? -1 : 1;
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
