import { quote } from '@gate/canon';
import { Cursor, MOST_WORDS_IN_NAME, type Names, type Use } from './cursor.ts';
import { attempt, Misread, type Position } from './fault.ts';
import { parseCondition } from './parse-condition.ts';
import { parseSentence } from './parse-sentence.ts';
import { spell, type Token } from './scan.ts';
import { BUILT_IN, type Statement, TYPES } from './tree.ts';

/** A statement, with where it and the names in it were written. */
export interface Parsed {
  readonly statement: Statement;
  readonly at: Position;
  readonly uses: readonly Use[];
}

const RESERVED: readonly string[] = [...Object.values(BUILT_IN), 'escrow', 'zero'];

/** `names` holds every name of the text, so that the longest can be matched first. */
export function parseStatement(tokens: readonly Token[], names: Names): Parsed {
  const cursor = new Cursor(tokens, names);
  const statement = parseBody(cursor);
  if (!cursor.take('.')) cursor.expected('a full stop', 'end the statement, or reword it');
  if (cursor.peek().text !== '') {
    cursor.expected('the end of the line', 'start each statement on a new line');
  }
  return { statement, at: tokens[0]!, uses: cursor.uses };
}

/** The name that a statement introduces, if any. */
export function introducedBy(tokens: readonly Token[]): string | undefined {
  const cursor = new Cursor(tokens, new Map());
  return attempt(() => takeClauseName(cursor) ?? takeQuotedName(cursor)).value;
}

function parseBody(cursor: Cursor): Statement {
  const first = cursor.peek().text;
  if (first === 'The' || first === 'This') return parseSentence(cursor);
  if (first.toUpperCase() === 'LEX') return parseHeader(cursor);
  const clause = takeClauseName(cursor);
  if (clause !== undefined) return { is: 'clause', name: clause };
  const name =
    takeQuotedName(cursor) ??
    cursor.expected('a statement', 'begin with `LEX`, `CLAUSE:`, `The`, `This` or a quoted name');
  cursor.need('is');
  if (!cursor.take('defined as')) return parseDefinition(cursor, name);
  cursor.take(':');
  return { is: 'predicate', name, condition: parseCondition(cursor) };
}

function parseHeader(cursor: Cursor): Statement {
  cursor.next();
  cursor.take(':');
  const words = takeLine(cursor, () => cursor.peek(1).text !== '');
  if (words.length === 0) cursor.expected('a title');
  return { is: 'header', title: spell(words) };
}

function parseDefinition(cursor: Cursor, name: string): Statement {
  cursor.take('a', 'an', 'this');
  const type =
    TYPES.find((known) => known === cursor.peek().text.toLowerCase()) ??
    cursor.expected('a type', `use one of ${TYPES.join(', ')}`);
  cursor.next();
  const comma = cursor.peek();
  if (!cursor.take(', initially')) return { is: 'definition', name, type };
  if (type !== 'number' && type !== 'amount') {
    throw new Misread(comma, 'only a number or an amount has an initial value', 'remove it');
  }
  return { is: 'definition', name, type, initially: cursor.needNumber() };
}

function takeClauseName(cursor: Cursor): string | undefined {
  if (cursor.peek().text.toUpperCase() !== 'CLAUSE') return undefined;
  cursor.next();
  cursor.need(':');
  return needName(cursor);
}

function takeQuotedName(cursor: Cursor): string | undefined {
  if (!cursor.take('"')) return undefined;
  const name = needName(cursor);
  cursor.need('"');
  return name;
}

function needName(cursor: Cursor): string {
  const words = takeLine(cursor, () => /^[^,:."“”]/.test(cursor.peek().text));
  const name = spell(words);
  const refuse = (cause: string): Misread => new Misread(words[0]!, cause, 'choose another name');
  if (words.length === 0) cursor.expected('a name');
  if (words.length > MOST_WORDS_IN_NAME) {
    throw refuse(`a name has at most ${MOST_WORDS_IN_NAME} words`);
  }
  if (RESERVED.includes(name)) throw refuse(`${quote(name)} is a word of the language`);
  if (/[\p{Cc}\p{Cf}]/u.test(name)) throw refuse('the name holds an invisible character');
  return name;
}

/** Stays on one line, so that a heading without its full stop cannot swallow a sentence. */
function takeLine(cursor: Cursor, goesOn: () => boolean): Token[] {
  const { line } = cursor.peek();
  const words: Token[] = [];
  while (cursor.peek().line === line && goesOn()) words.push(cursor.next());
  return words;
}
