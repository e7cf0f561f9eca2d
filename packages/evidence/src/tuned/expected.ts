import { viewOf } from '../columns/grow.ts';
import type { Layout } from '../columns/layout.ts';
import type { PackedText } from '../model/report.ts';
import { stopsIn } from './json-string.ts';
import { isVisible } from './visible.ts';
import { below, repeated } from './word.ts';

/** How a row writes its id: in quotes, as a JSON number, or bare between these delimiters. */
export type IdStyle = 'quoted' | 'number' | { readonly delimiter: number };

/** The ids and repeats of the slots that a layout started with, which never change. */
export interface Expected {
  readonly ids: DataView;
  readonly offsets: Uint32Array;
  /**
   * For each case, 1 if its id is written as its own bytes in this style. Finding those bytes in a
   * row then shows that the row is that case's, with no more parsing.
   */
  readonly plain: Uint8Array;
  readonly caseOf: Uint32Array;
  readonly repeatOf: Uint32Array;
}

const QUOTE = 34;

const known = new WeakMap<Layout, Map<string | number, Expected>>();

/** `count` is how many cases the layout started with. */
export function expectedIn(layout: Layout, count: number, style: IdStyle): Expected {
  const key = typeof style === 'string' ? style : style.delimiter;
  const made = known.get(layout)?.get(key);
  if (made) return made;
  const { cases, caseOf, repeatOf } = layout.keys();
  const { bytes, offsets } = cases;
  const plain = classify(cases, count, style);
  const expected = { ids: viewOf(bytes), offsets, plain, caseOf, repeatOf };
  known.set(layout, (known.get(layout) ?? new Map()).set(key, expected));
  return expected;
}

function classify({ bytes, offsets }: PackedText, count: number, style: IdStyle): Uint8Array {
  const view = viewOf(bytes);
  const isNumber = style === 'number';
  const delimiter = typeof style === 'string' ? QUOTE : style.delimiter;
  const edge = new Uint8Array(4);
  const edgeView = viewOf(edge);
  const showsAt = (at: number): boolean => {
    if (bytes[at]! < 0x80) return bytes[at]! > 32;
    edge.set(bytes.subarray(at, at + 4));
    return isVisible(edgeView, 0);
  };
  const plain = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    const start = offsets[index]!;
    const end = offsets[index + 1]!;
    const fits = isNumber
      ? isWholeNumber(bytes, start, end)
      : isVerbatim(view, start, end, delimiter);
    if (!fits || end === start) continue;
    let at = end;
    do at--;
    while ((bytes[at]! & 0xc0) === 0x80);
    plain[index] = Number(showsAt(start) && showsAt(at));
  }
  return plain;
}

function isWholeNumber(bytes: Uint8Array, start: number, end: number): boolean {
  let at = start;
  while (at < end && bytes[at]! >= 48 && bytes[at]! <= 57) at++;
  return at === end && (bytes[start] !== 48 || end - start === 1);
}

/** Whether it holds no delimiter, and nothing that would need an escape. */
function isVerbatim(view: DataView, start: number, end: number, delimiter: number): boolean {
  const step = end - start < 4 ? 1 : 4;
  const delimiters = repeated(delimiter);
  for (let at = start | 0; at < end; at = (at + step) | 0) {
    const word =
      step === 1 ? repeated(view.getUint8(at)) : view.getInt32(Math.min(at, end - 4), true);
    if ((stopsIn(word) | below(word ^ delimiters, repeated(1))) !== 0) return false;
  }
  return true;
}
