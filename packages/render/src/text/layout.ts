// The table and wrapping libraries build an `Intl.Segmenter` and emoji patterns on loading, which
// takes about as long as the rest of `gate check`.
import { eastAsianWidth } from 'get-east-asian-width';
import { clip, terminalText } from '../view/visible.ts';

/** Adds colour to text that has already been laid out. */
export type Paint = (text: string) => string;

/** How a table treats one column. */
interface Column {
  readonly title: string;
  readonly right?: boolean;
  /** The column may be cut down to this width to make the table fit. */
  readonly least?: number;
}

/** A table cell, with its colour. */
export type Cell = string | readonly [text: string, paint: Paint];

const GAP = '  ';
const LONGEST_PARAGRAPH = 1200;

const NARROW = /^[\0-\u02ff]*$/;

function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  let width = 0;
  for (const char of text) {
    const code = char.codePointAt(0)!;
    if (code < 0x300 || code > 0x36f) width += code < 0x1100 ? 1 : eastAsianWidth(code);
  }
  return width;
}

/** The longest run from the start of `chars` that fits. */
function take(chars: readonly string[], width: number): string[] {
  let used = 0;
  return chars.filter((char) => {
    used += widthOf(char);
    return used <= width;
  });
}

/** Cuts the middle, since the names in a sweep tend to differ at their ends. */
function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const head = take([...text], Math.ceil((width - 1) / 2)).join('');
  const tail = take([...text].reverse(), width - 1 - widthOf(head));
  return `${head}…${tail.reverse().join('')}`;
}

/** Escapes text and wraps it. The first line starts with `lead`, and the rest line up with it. */
export function paragraph(text: string, width: number, lead = ''): string[] {
  const room = width - lead.length;
  const lines: string[] = [];
  let line = '';
  for (let word of terminalText(clip(text, LONGEST_PARAGRAPH)).split(' ')) {
    if (line !== '' && widthOf(`${line} ${word}`) > room) {
      lines.push(line);
      line = '';
    }
    while (widthOf(word) > room) {
      lines.push(take([...word], room).join(''));
      word = word.slice(lines.at(-1)!.length);
    }
    line = line === '' ? word : `${line} ${word}`;
  }
  return [...lines, line].map((each, row) => (row === 0 ? lead : ' '.repeat(lead.length)) + each);
}

/** Each text as a paragraph of its own. */
export function paragraphs(texts: readonly string[], width: number, lead = ''): string[] {
  return texts.flatMap((text) => paragraph(text, width, lead));
}

/** Escapes cells and lines them up under their titles. A column with no content is left out. */
export function table(
  columns: readonly Column[],
  rows: readonly (readonly Cell[])[],
  { width, dim }: { width: number; dim: Paint },
  indent = GAP,
): string[] {
  const cells = [columns.map(({ title }): Cell => [title, dim]), ...rows].map((row) =>
    row.map((cell) => {
      const [text, paint] = typeof cell === 'string' ? [cell, String] : cell;
      return { text: terminalText(text), paint };
    }),
  );
  const used = [...columns.keys()].filter((at) => cells.slice(1).some((row) => row[at]!.text));
  const widths = fit(
    used.map((at) => Math.max(...cells.map((row) => widthOf(row[at]!.text)))),
    used.map((at) => columns[at]!.least),
    width - indent.length - GAP.length * (used.length - 1),
  );
  const lines = cells.map((row) =>
    used.map((at, place) => {
      const text = shorten(row[at]!.text, widths[place]!);
      const padding = ' '.repeat(widths[place]! - widthOf(text));
      const painted = text && row[at]!.paint(text);
      return columns[at]!.right ? padding + painted : painted + padding;
    }),
  );
  return lines.map((line) => (indent + line.join(GAP)).trimEnd()).filter(Boolean);
}

/** Narrows the column with the most to spare, and as a last resort the widest. */
function fit(natural: number[], least: (number | undefined)[], room: number): number[] {
  const widths = natural.map((width) => Math.min(width, room));
  for (let over = widths.reduce((sum, width) => sum + width, -room); over > 0; over--) {
    const spare = widths.map((width, at) => width - (least[at] ?? width));
    const scores = Math.max(...spare) > 0 ? spare : widths;
    widths[scores.indexOf(Math.max(...scores))]!--;
  }
  return widths;
}
