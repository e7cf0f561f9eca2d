import { viewOf } from '../columns/grow.ts';
import type { Layout } from '../columns/layout.ts';
import type { PackedText } from '../model/report.ts';
import { isVisible } from './visible.ts';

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
  const allowed = Uint8Array.from({ length: 256 }, (_, byte) => {
    if (style === 'number') return Number(byte >= 48 && byte <= 57);
    return Number(
      byte >= 32 && byte !== 34 && byte !== 92 && (style === 'quoted' || byte !== style.delimiter),
    );
  });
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
    let at = start;
    while (at < end && allowed[bytes[at]!] === 1) at++;
    if (at < end || end === start || (style === 'number' && bytes[start] === 48 && end - start > 1))
      continue;
    do at--;
    while ((bytes[at]! & 0xc0) === 0x80);
    plain[index] = Number(showsAt(start) && showsAt(at));
  }
  return plain;
}
