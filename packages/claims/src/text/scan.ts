import type { Position } from './fault.ts';

export interface Token extends Position {
  readonly text: string;
}

/** A text, cut into statements. */
interface Scanned {
  readonly statements: readonly (readonly Token[])[];
  /** Ignored words that a reader could take for part of the agreement. */
  readonly doubtful: readonly (readonly Token[])[];
}

/** A word may have full stops inside it, as `1.5` has. */
const TOKEN = /[^\s,:."“”]+(?:\.[^\s,:."“”]+)*|\S/g;
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
const REMARK = /^(?:lexon|authors?|revision|license|terms(?: per [^:]+)?) :/i;
const COMMENT = /^(?:preamble|comments?) :/i;

/** Joins lines until one ends in a full stop, and sets aside what the language ignores. */
export function scan(text: string): Scanned {
  const statements: Token[][] = [];
  const doubtful: Token[][] = [];
  /** The statement, or the doubtful end of a comment, that the next line continues. */
  let open: Token[] | undefined;
  let comment: 'begun' | 'running' | undefined;
  for (const [index, source] of text.split(LINE_BREAK).entries()) {
    const tokens = tokenise(source, index + 1);
    if (tokens.length === 0) continue;
    const words = spell(tokens);
    if (comment === 'running' && opensStatement(tokens[0]!)) {
      open = tokens;
      doubtful.push(open);
    } else if (open) {
      for (const token of tokens) open.push(token);
    } else if (comment) {
      comment = 'running';
    } else if (COMMENT.test(words)) {
      comment = tokens.length > 2 ? 'running' : 'begun';
    } else if (REMARK.test(words)) {
      doubtful.push(tokens.slice(tokens.findIndex((token) => token.text === ':') + 1));
    } else {
      open = tokens;
      statements.push(open);
    }
    if (tokens.at(-1)!.text === '.') open = comment = undefined;
  }
  return { statements, doubtful };
}

function opensStatement({ text }: Token): boolean {
  return /^(?:The|This|")$/.test(text) || /^(?:lex|clause)$/i.test(text);
}

export function tokenise(source: string, line: number): Token[] {
  return Array.from(source.matchAll(TOKEN), (match) => ({
    text: match[0],
    line,
    column: match.index + 1,
  }));
}

export function spell(tokens: readonly Token[]): string {
  return tokens.map((token) => token.text).join(' ');
}
