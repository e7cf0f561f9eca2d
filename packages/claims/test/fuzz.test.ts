import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText, probeClaim } from '../src/index.ts';
import { printStatement } from '../src/text/print.ts';
import { read } from '../src/text/read.ts';
import { VERBS } from '../src/text/tree.ts';
import { pick, sentence, some, write } from './sentences.ts';
import { TERMS, textOf } from './texts.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 250) };

test('a generated sentence is read as it was meant, however it is spaced', async () => {
  await fc.assert(
    fc.property(sentence, (meant) => {
      const result = checkText(
        textOf('COMMENT: a remark', 'of two lines.', 'Clause: Go.', write(meant)),
      );
      const { modal, condition } = meant;
      const edge = modal === 'may' ? 'promise' : 'commitment';
      const shared = {
        clause: 'Go',
        modal,
        edge,
        polarity: '+',
        ...(condition && { condition: 0 }),
      };
      expect(result.conditions).toEqual(condition ? [condition] : []);
      expect(result.triples).toEqual(
        meant.actors.flatMap((actor) =>
          meant.actions.map(([, own]) => ({ actor, ...own, ...shared })),
        ),
      );
    }),
    runs,
  );
});

test('a comment without its full stop never hides a sentence, however that is wrapped', async () => {
  await fc.assert(
    fc.property(sentence, (meant) => {
      expect(checkText(textOf('COMMENT: a remark', 'The end of it', write(meant)))).toMatchObject({
        errors: [{ line: 14, cause: 'this statement would be ignored as a comment' }],
      });
    }),
    runs,
  );
});

const wordsOf = (text) => text.match(/\d+\.\d+|[,:."]|[^\s,:."]+/g) ?? [];
const grammar = pick(
  ...wordsOf(`The This the this a may must if and or not is no there then afterwards therefore to
    as from into escrow themselves zero 5 days after , : . " Maker Design Copy Price Signed Never`),
  ...Object.entries(VERBS).flat(),
);
const splinter = fc.oneof(
  grammar,
  pick('', '\n', '\r', '“', 'LEX', 'CLAUSE:', 'COMMENT:', 'TERMS:', '__proto__'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

/** Each edit replaces a few items by one. */
const edited = (items, edits) =>
  edits.reduce((all, [at, length, put]) => all.toSpliced(at % all.length, length, put), items);
const agreement = (lines) =>
  textOf('"Ready" is defined as: Signed and Tested.', 'CLAUSE: Go.', lines);

const reworded = fc
  .tuple(sentence, fc.array(fc.tuple(fc.nat(), fc.nat(2), grammar), { minLength: 1, maxLength: 2 }))
  .map(([meant, edits]) => edited(wordsOf(write(meant)), edits).join(' '));
const damaged = fc
  .tuple(sentence, some(fc.tuple(fc.nat(TERMS.length + 200), fc.nat(12), splinter)))
  .map(([meant, edits]) => edited([...agreement(write(meant))], edits).join(''));
const noise = fc.array(splinter, { maxLength: 40 }).map((words) => words.join(' '));

const claim = pick(
  { type: 'gate', clause: 'Go', condition: 'Signed' },
  { type: 'ordering', clause: 'Go', sequence: ['grant:Design', 'pay:Price'] },
  { type: 'conjunction', predicate: 'Ready', conjuncts: ['Signed', 'Tested'] },
  { type: 'absence', to: 'Buyer', what: 'Design' },
);

test('a damaged text or noise is read, or refused at a place inside it', async () => {
  const texts = fc.oneof(damaged, reworded.map(agreement), noise, noise.map(agreement));
  await fc.assert(
    fc.property(texts, claim, (text, claimed) => {
      const { ok, errors = [] } = checkText(text);
      const lines = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
      expect(ok).toBe(errors.length === 0);
      for (const { line, column } of errors) {
        expect(column - 1).toBeLessThanOrEqual(lines[line - 1].length);
      }
      expect(probeClaim(text, claimed).status === 'BASE GATE FAIL').toBe(!ok);
    }),
    runs,
  );
});

const FILLER = new Set(wordsOf('The This the this a an therefore then respective , :'));
const STEMS = new Map(Object.entries(VERBS).map(([stem, third]) => [third, stem]));
const meaningOf = (text) =>
  wordsOf(text).flatMap((word) => (FILLER.has(word) ? [] : (STEMS.get(word) ?? word)));

test('a reworded sentence that is accepted loses no word, and gains none', async () => {
  let accepted = 0;
  await fc.assert(
    fc.property(reworded, (text) => {
      const { statements, faults } = read(agreement(text));
      if (faults.length > 0) return;
      accepted++;
      expect(meaningOf(printStatement(statements.at(-1)))).toEqual(meaningOf(text));
    }),
    { numRuns: 4 * runs.numRuns },
  );
  expect(accepted).toBeGreaterThan(runs.numRuns / 50);
});
