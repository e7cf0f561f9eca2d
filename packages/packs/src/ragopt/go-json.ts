/** What ragopt writes. A map keeps its order, even where its keys look like numbers. */
export type Json =
  | string
  | number
  | boolean
  | null
  | readonly Json[]
  | Map<string, Json>
  | { readonly [key: string]: Json | undefined };

/** As `JSON.stringify` with this `indent`, but -0 keeps its sign, and `<`, `>` and `&` are escaped. */
export function goJson(value: Json, indent = '', margin = indent && '\n'): string {
  if (value === null || typeof value !== 'object') {
    const text = Object.is(value, -0) ? '-0' : JSON.stringify(value);
    return text.replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`);
  }
  const inner = margin + indent;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const label = (key: string): string => (open === '{' ? `${goJson(key)}:${indent && ' '}` : '');
  const items = (value instanceof Map ? [...value] : Object.entries(value))
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => inner + label(key) + goJson(item!, indent, inner));
  return `${open}${items.join(',')}${items.length > 0 ? margin : ''}${close}`;
}
