import { count } from '../view/numbers.ts';
import { clip, terminalText } from '../view/visible.ts';

/** GitHub refuses a comment of more than 65,536 characters. This leaves room for a preface. */
const LIMIT = 60_000;

/** Lets a script find its earlier comment. */
const MARKER = '<!-- gate report -->';

export const BADGES = { PROMOTE: '✅ PROMOTE', HOLD: '⚠️ HOLD', ROLLBACK: '⛔ ROLLBACK' } as const;

/** A name as a code span, the one place where GitHub makes no mention, link or emoji of it. */
export function code(name: string): string {
  const text = terminalText(clip(name, 160));
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return text === '' ? '' : fence + padding + text + padding + fence;
}

const QUOTED_OR_WORD = /(\(?)`([^`]+)`([).,;:]*)(?= |$)|[^ ]+/g;
const PLAIN_WORD =
  /^\(?(?:[+-]?\d+(?:[.,]\d+)*(?:e[+-]\d+)?%?|[\p{L}\p{N}]+(?:[-_'’][\p{L}\p{N}]+)*|[≥≤→×±])\)?[.,;:]?$/u;
const BEFORE_PUNCTUATION = /^.+?(?=[.,;:]?$)/;

/** A sentence that may hold users' text. Any word that is not plainly a word becomes code. */
export function prose(sentence: string): string {
  return terminalText(clip(sentence, 600).trim())
    .replace(QUOTED_OR_WORD, (word, before, quoted, after) => {
      if (quoted !== undefined) return before + code(quoted) + after;
      return PLAIN_WORD.test(word) ? word : word.replace(BEFORE_PUNCTUATION, code);
    })
    .replace(/^(\d+)([.)] )/, '$1\\$2');
}

/** The first `most` items, and how many were left out. */
export function list(items: readonly string[], most: number): string {
  const rest = items.length - most;
  const shown = [...items.slice(0, most), ...(rest > 0 ? [`and ${count(rest)} more`] : [])];
  return shown.map((item) => `- ${item}`).join('\n');
}

/** The first `most` rows of `total`. A column with no content is left out. */
export function table(
  titles: readonly string[],
  rows: readonly (readonly string[])[],
  most: number,
  total = rows.length,
): string {
  const shown = rows.slice(0, most);
  if (shown.length === 0) return '';
  const used = [...titles.keys()].filter((at) => shown.some((row) => row[at]));
  const lines = [titles, titles.map(() => '---'), ...shown].map(
    (row) => `| ${used.map((at) => cell(row[at]!)).join(' | ')} |`,
  );
  const rest = total - shown.length;
  return lines.join('\n') + (rest > 0 ? `\n\nAnd ${count(rest)} more.` : '');
}

/** Parsers disagree on whether `\\|` ends a cell, so a pipe after a backslash is spelled out. */
function cell(text: string): string {
  return text.replaceAll('\\|', '\\\\u007c').replaceAll('|', '\\|');
}

/** Folds some blocks under a fixed title, or gives nothing if they are empty. */
export function details(title: string, ...content: string[]): string {
  const body = blocks(content);
  return body && `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}

/** Blocks with a blank line between them, leaving out the empty. */
export function blocks(content: readonly string[]): string {
  return content.filter(Boolean).join('\n\n');
}

/** Renders with ever shorter lists until the comment fits. The verdict is never what gives way. */
export function comment(render: (most: number) => string[]): string {
  for (let most = 100; ; most >>= 1) {
    const text = `${MARKER}\n${blocks(render(most))}\n`;
    if (most === 0 || new TextEncoder().encode(text).length <= LIMIT) return text;
  }
}
