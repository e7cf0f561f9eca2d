import { GateError, quote } from '@gate/canon';
import { bind } from './bind.ts';
import { indexNames, type Names } from './cursor.ts';
import { attempt, type Fault, faultAt } from './fault.ts';
import { introducedBy, type Parsed, parseStatement } from './parse-statement.ts';
import { printStatement } from './print.ts';
import { scan, type Token, tokenise } from './scan.ts';
import type { Statement } from './tree.ts';

/** A text's tree, which means something only if there are no faults. */
export interface Reading {
  readonly statements: readonly Statement[];
  readonly faults: readonly Fault[];
}

const MOST_CHARACTERS = 256 * 1024;
const MOST_TRIPLES = 100_000;
const FAULTS_LISTED = 50;

/** Parses, binds and round-trips a text, and stops after the first stage that finds faults. */
export function read(text: string): Reading {
  const { statements: written, doubtful } = scan(text);
  const names = indexNames(written.flatMap((tokens) => introducedBy(tokens) ?? []));
  const attempts = written.map((tokens) => attempt(() => parseStatement(tokens, names)));
  const parsed = attempts.flatMap(({ value }) => value ?? []);
  const statements = parsed.map(({ statement }) => statement);
  const stages = [
    (): Fault[] => attempts.flatMap(({ fault }) => fault ?? []),
    (): Fault[] => doubtful.flatMap((tokens) => hiddenStatement(tokens, names)),
    (): Fault[] => misplacedHeaders(parsed),
    (): Fault[] => bind(parsed),
    (): Fault[] => parsed.flatMap((one) => roundTrip(one, names)),
  ];
  for (const stage of stages) {
    const faults = stage();
    if (faults.length > 0) return { statements, faults: faults.slice(0, FAULTS_LISTED) };
  }
  return { statements, faults: [] };
}

/** {@link read}, for a user's text, which may be past the limits. */
export function readWithinLimits(text: string): Reading {
  const refuse = (cause: string): GateError =>
    new GateError({ code: 'text-too-large', cause, remedy: 'split it into several agreements' });
  if (text.length > MOST_CHARACTERS)
    throw refuse(`the text has over ${MOST_CHARACTERS} characters`);
  const reading = read(text);
  let triples = 0;
  for (const one of reading.statements) {
    if (one.is === 'sentence') triples += one.actors.length * one.actions.length;
  }
  if (triples > MOST_TRIPLES) throw refuse(`the text has over ${MOST_TRIPLES} triples`);
  return reading;
}

/** A comment that lacks its full stop would silently take the next statement with it. */
function hiddenStatement(tokens: readonly Token[], names: Names): Fault[] {
  if (tokens.length === 0 || !attempt(() => parseStatement(tokens, names)).value) return [];
  const remedy = 'end the comment or heading before it, and give the statement its own line';
  return [faultAt(tokens[0]!, 'parse', 'this statement would be ignored as a comment', remedy)];
}

function misplacedHeaders(parsed: readonly Parsed[]): Fault[] {
  if (parsed[0]?.statement.is !== 'header') {
    const at = parsed[0]?.at ?? { line: 1, column: 1 };
    return [faultAt(at, 'parse', 'the text has no header', 'begin it with `LEX Title.`')];
  }
  return parsed
    .filter(({ statement }, index) => index > 0 && statement.is === 'header')
    .map(({ at }) => faultAt(at, 'parse', 'a second header', 'keep one agreement in a file'));
}

/** The whole statement must come back: actors, modal, condition, actions and connectives. */
function roundTrip({ statement, at }: Parsed, names: Names): Fault[] {
  const printed = printStatement(statement);
  const again = attempt(() => parseStatement(tokenise(printed, 1), names)).value?.statement;
  if (JSON.stringify(again) === JSON.stringify(statement)) return [];
  const cause = `printed as ${quote(printed)}, the statement reads differently`;
  return [faultAt(at, 'round trip', cause, 'rename whatever contains words of the grammar')];
}
