import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText, probeClaim, selftest, toAttestation } from '../src/index.ts';
import { textOf } from './texts.ts';

const PASS = 'RELATION PASS';
const ABSENT = 'RELATION ABSENT';
const GATE = { type: 'gate', clause: 'Go', condition: 'Signed' };
const ORDER = { type: 'ordering', clause: 'Go', sequence: ['file:Design', 'send:Design'] };
const BOTH = { type: 'conjunction', predicate: 'Done', conjuncts: ['Signed', 'Tested'] };
const SECRET = { type: 'absence', to: 'Buyer', what: 'Design' };
const SEND = 'send the Design to the Buyer';
const gated = (condition) => `CLAUSE: Go.\nThe Maker may, if ${condition}: ${SEND}.`;
const DONE = '"Done" is defined as: Signed is declared and Tested is declared.';

test.each([
  [PASS, GATE, gated('Signed and Tested or this Design is Signed')],
  [PASS, GATE, `${DONE}\n${gated('Done')}`],
  [PASS, { ...GATE, condition: 'Done' }, `${DONE}\n${gated('Tested and Signed')}`],
  [PASS, { ...GATE, condition: 'Due' }, gated('the Due has passed')],
  [ABSENT, GATE, gated('Never Signed is declared')],
  [ABSENT, GATE, gated('Tested or Tested and Signed')],
  [ABSENT, GATE, gated('Signed and Signed is not declared')],
  [ABSENT, { ...GATE, condition: 'if' }, gated('Signed')],
  [ABSENT, { ...GATE, clause: 'Stop' }, gated('Signed')],
  [ABSENT, GATE, `${gated('Signed')}\nThe Maker files the Price.`],
  [ABSENT, GATE, `${gated('Signed')}\nCLAUSE: Rush.\nThe Checker returns the Design to the Buyer.`],
  [ABSENT, GATE, `The Buyer may send the Design to themselves.\n${gated('Signed')}`],
  [ABSENT, GATE, `${DONE}\nThe Maker may declare Done.\n${gated('Done')}`],
  [ABSENT, GATE, 'This Design is Tested.\nCLAUSE: Go.\nThe Maker, if Signed: declares Tested.'],
  [ABSENT, GATE, `The Checker may grant the Design.\n${gated('Signed')}`],
  [
    ABSENT,
    GATE,
    `The Maker fixes the Design Copy as Design, sends the Design Copy to Buyer.\n${gated('Signed')}`,
  ],
  [PASS, GATE, `The Maker sends the Design Copy to the Buyer.\n${gated('Signed')}`],
  [
    ABSENT,
    GATE,
    'The Maker certifies the Design as Tested.\nCLAUSE: Go.\nThe Maker, if Signed: declares Tested.',
  ],
  [PASS, ORDER, `CLAUSE: Go.\nThe Maker or the Checker may file the Design, then ${SEND}.`],
  [PASS, ORDER, `CLAUSE: Go.\nThe Maker files the Design.\nThe Maker may ${SEND}.`],
  [ABSENT, ORDER, `CLAUSE: Go.\nThe Maker may file the Design.\nThe Maker may ${SEND}.`],
  [ABSENT, ORDER, `CLAUSE: Go.\nThe Maker, if Signed: files the Design.\nThe Maker may ${SEND}.`],
  [ABSENT, ORDER, `CLAUSE: Go.\nThe Maker may file the Design, or then ${SEND}.`],
  [ABSENT, ORDER, `CLAUSE: Go.\nThe Maker may ${SEND}, and file the Design.`],
  [PASS, BOTH, `${DONE.replace('Done', 'Base')}\n"Done" is defined as Base.`],
  [ABSENT, BOTH, DONE.replace('Tested is', 'Tested is not')],
  [ABSENT, BOTH, DONE.replace('.', ' or Signed.')],
  [ABSENT, BOTH, DONE.replace('.', ' and there is no Signed.')],
  [PASS, SECRET, 'CLAUSE: Mutation Probe.\nThe Maker sends the Design Copy to the Buyer.'],
  [PASS, { ...SECRET, what: 'escrow-remainder' }, 'The Maker pays the Price to the Buyer.'],
  [PASS, { type: 'absence', to: 'Buyer' }, 'The Buyer pays the Price to the Maker.'],
  [ABSENT, SECRET, 'The Maker or the Buyer may send the Design to themselves.'],
  [ABSENT, SECRET, 'The Maker may grant the Design.'],
  [ABSENT, SECRET, 'The Maker fixes the Design Copy as Design, sends the Design Copy to Buyer.'],
  [ABSENT, { ...SECRET, what: 'Sketch' }, ''],
  [ABSENT, { ...SECRET, what: 'Price' }, 'The Maker pays the Price.'],
  [
    ABSENT,
    { ...SECRET, what: 'Price' },
    'The Maker pays the Price into escrow, pays the remainder of the escrow to the Buyer.',
  ],
])('%s for %j on %j', (status, claim, lines) => {
  const result = probeClaim(textOf(lines), claim);
  expect(result.status).toBe(status);
  expect(toAttestation('id', result)).toEqual({ id: 'id', passed: status === PASS });
  for (const { text } of result.twins) expect(probeClaim(text, claim).status).toBe(ABSENT);
});

test('a gate passes exactly when the truth table says so', async () => {
  const names = ['Signed', 'Tested', 'Never Signed', 'Inner', 'Outer'];
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  const over = (count) => some(some(fc.tuple(fc.nat(count - 1), fc.boolean())));
  const write = (any) =>
    any
      .map((all) =>
        all.map(([at, is]) => `${names[at]} is ${is ? '' : 'not '}declared`).join(' and '),
      )
      .join(' or ');
  const isMet = (any, values) => any.some((all) => all.every(([at, is]) => values[at] === is));
  await fc.assert(
    fc.property(over(3), over(4), over(5), fc.nat(4), (inner, outer, condition, needed) => {
      const met = Array.from({ length: 8 }, (_, bits) => {
        const values = [1, 2, 4].map((bit) => (bits & bit) > 0);
        values.push(isMet(inner, values));
        return [...values, isMet(outer, values)];
      }).filter((values) => isMet(condition, values));
      const text = textOf(
        `"Inner" is defined as: ${write(inner)}.`,
        `"Outer" is defined as: ${write(outer)}.`,
        gated(write(condition)),
      );
      const { status } = probeClaim(text, { ...GATE, condition: names[needed] });
      expect(status !== ABSENT).toBe(met.length > 0 && met.every((values) => values[needed]));
    }),
    { numRuns: 250 },
  );
});

test('predicates that double at each of 2,000 levels are still decided', () => {
  const levels = Array.from({ length: 2000 }, (_, at) => {
    const below = at === 0 ? 'Signed' : `P${at - 1}`;
    return `"P${at}" is defined as: ${below} and Tested or ${below}.`;
  });
  expect(probeClaim(textOf(...levels, gated('P1999')), GATE).status).toBe(PASS);
});

test('a claim that needs an exponential search is refused', () => {
  const range = (count) => Array.from({ length: count }, (_, at) => at);
  const seat = (guest, chair) => `S${guest}x${chair}`;
  const [guests, chairs] = [range(11), range(10)];
  const clashes = chairs.flatMap((chair) =>
    guests.flatMap((a) => range(a).map((b) => `${seat(a, chair)} and ${seat(b, chair)}`)),
  );
  const text = textOf(
    ...guests.flatMap((guest) => [
      ...chairs.map((chair) => `"${seat(guest, chair)}" is a binary.`),
      `"G${guest}" is defined as: ${chairs.map((chair) => seat(guest, chair)).join(' or ')}.`,
    ]),
    `"Clash" is defined as: ${clashes.join(' or ')}.`,
    gated(`${guests.map((guest) => `G${guest}`).join(' and ')} and there is no Clash`),
  );
  expect(() => probeClaim(text, GATE)).toThrow('cannot be decided');
});

test.each([
  null,
  { type: 'proof' },
  { type: 'absence', to: 'Buyer', waht: 'Design' },
  { ...ORDER, sequence: ['file:Design'] },
  { ...BOTH, conjuncts: ['Signed', 'Signed'] },
])('refuses the claim %j', (claim) => {
  expect(() => probeClaim(textOf(), claim)).toThrow(expect.objectContaining({ code: 'bad-claim' }));
});

test('the self-test passes, with all six results', () => {
  const { ok, trials } = selftest();
  expect([ok, new Set(trials.map(({ status }) => status)).size]).toEqual([true, 6]);
});

const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/ladder/${name}`, import.meta.url), 'utf8');
const LADDER = fixture('ladder.lex');
const CLAIMS = JSON.parse(fixture('claims.json'));

test.each(Object.keys(CLAIMS))("Gate's ladder: %s", (id) => {
  expect(probeClaim(LADDER, CLAIMS[id]).status).toBe(PASS);
});

test.each([
  ['no-deploy-without-approval', 'The Gate may, if Promoted: send the Candidate to Production.'],
  ['no-deploy-without-approval', 'The Gate may declare Authorised.'],
  ['holdout-never-reaches-author', 'The Witness may send the Holdout to the Author.'],
])('an amendment to the ladder breaks %s', (id, sentence) => {
  const amended = `${LADDER}CLAUSE: Amendment.\n${sentence}\n`;
  expect(checkText(amended).ok).toBe(true);
  expect(probeClaim(amended, CLAIMS[id]).status).toBe(ABSENT);
});
