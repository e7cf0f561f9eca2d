import { quote } from '@gate/canon';
import { Misread, type Position } from './fault.ts';
import { spell, type Token } from './scan.ts';

/** The part that a name plays, where that limits what it may stand for. */
export type Role = 'actor' | 'payment' | 'appointee' | 'recipient' | 'truth';

/** One mention of a name. */
export interface Use extends Position {
  readonly name: string;
  readonly role?: Role;
}

export const MOST_WORDS_IN_NAME = 16;

/** Each name of a text, and each run of words that begins one, with whether it is a whole name. */
export type Names = ReadonlyMap<string, boolean>;

export function indexNames(names: readonly string[]): Names {
  const beginnings = names.flatMap((name) =>
    name.split(' ', MOST_WORDS_IN_NAME).map((_, at, words) => words.slice(0, at + 1).join(' ')),
  );
  const whole = new Set(names);
  return new Map(beginnings.map((words) => [words, whole.has(words)]));
}

const ARTICLES = ['the', 'this', 'a', 'an'];
const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** Reads one statement from left to right, and notes each name that it meets. */
export class Cursor {
  readonly uses: Use[] = [];
  readonly #tokens: readonly Token[];
  readonly #names: Names;
  #at = 0;

  constructor(tokens: readonly Token[], names: Names) {
    this.#tokens = tokens;
    this.#names = names;
  }

  /** The next token. Past the end, it is empty and lies just after the last one. */
  peek(ahead = 0): Token {
    const { line, column, text } = this.#tokens.at(-1)!;
    return this.#tokens[this.#at + ahead] ?? { text: '', line, column: column + text.length };
  }

  next(): Token {
    const token = this.peek();
    this.#at++;
    return token;
  }

  /** Takes the first of these phrases that comes next, if any does. */
  take<Phrase extends string>(...phrases: readonly Phrase[]): Phrase | undefined {
    const { text } = this.peek();
    const found = phrases.find(
      (phrase) =>
        phrase.startsWith(text) &&
        phrase.split(' ').every((word, ahead) => this.peek(ahead).text === word),
    );
    if (found) this.#at += found.split(' ').length;
    return found;
  }

  need<Phrase extends string>(...phrases: readonly Phrase[]): Phrase {
    return this.take(...phrases) ?? this.expected(phrases.map(quote).join(' or '));
  }

  /** A number, unless a name starts here. */
  takeNumber(): string | undefined {
    return NUMBER.test(this.peek().text) && this.#nameLength(0) === 0
      ? this.next().text
      : undefined;
  }

  needNumber(): string {
    return NUMBER.test(this.peek().text) ? this.next().text : this.expected('a number');
  }

  /** The longest name that comes next, with or without an article. */
  name(role?: Role, articles: readonly string[] = ARTICLES): string {
    if (articles.includes(this.peek().text) && this.#nameLength(0) <= this.#nameLength(1) + 1) {
      this.#at++;
    }
    const { line, column } = this.peek();
    const length = this.#nameLength(0) || this.#undefinedName();
    const name = spell(this.#tokens.slice(this.#at, this.#at + length));
    this.#at += length;
    this.uses.push({ name, role, line, column });
    return name;
  }

  /** Gives the name that was read last a role that only later words revealed. */
  recast(role: Role): void {
    this.uses.push({ ...this.uses.pop()!, role });
  }

  expected(what: string, remedy = 'reword the statement to fit the grammar'): never {
    const token = this.peek();
    if (/[“”]/.test(token.text)) {
      throw new Misread(token, 'this quotation mark is curly', 'use straight ones: `"`');
    }
    const found = token.text === '' ? 'the end of the text' : quote(token.text);
    throw new Misread(token, `expected ${what}, found ${found}`, remedy);
  }

  #nameLength(ahead: number): number {
    let longest = 0;
    let words = '';
    for (let length = 1; length <= MOST_WORDS_IN_NAME; length++) {
      const token = this.#tokens[this.#at + ahead + length - 1];
      if (!token) break;
      words = length === 1 ? token.text : `${words} ${token.text}`;
      const whole = this.#names.get(words);
      if (whole === undefined) break;
      if (whole) longest = length;
    }
    return longest;
  }

  #undefinedName(): never {
    const words: Token[] = [];
    while (/^\p{Lu}/u.test(this.peek(words.length).text)) words.push(this.peek(words.length));
    if (words.length === 0) this.expected('a name', 'use a defined name, in its own letter case');
    const cause = `${quote(spell(words))} is not defined`;
    throw new Misread(words[0]!, cause, 'define it above, or correct its spelling', 'bind');
  }
}
