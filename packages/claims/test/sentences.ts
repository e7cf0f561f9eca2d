import * as fc from 'fast-check';

export const pick = fc.constantFrom;
const person = pick('Maker', 'Checker', 'Buyer');
const thing = pick('Design', 'Design Copy');

/** Written words, with what they must be read as. */
const action = fc
  .tuple(thing, person)
  .chain(([object, to]) =>
    pick(
      [`send the ${object} to the ${to}`, { verb: 'send', object, to }],
      [`returns the ${object} to ${to}`, { verb: 'return', object, to }],
      [
        `pay from escrow the Price to the ${to}`,
        { verb: 'pay', object: 'Price', escrow: 'from', to },
      ],
      [
        `pay the remainder of the escrow to the ${to}`,
        { verb: 'pay', object: 'escrow-remainder', to },
      ],
      ['pays a Price into escrow', { verb: 'pay', object: 'Price', escrow: 'into' }],
      ['pay the Price', { verb: 'pay', object: 'Price' }],
      [`certifies this ${object} as Signed`, { verb: 'certify', object, as: 'Signed' }],
      ['fix the Due as the then current time', { verb: 'fix', object: 'Due', as: 'current time' }],
      [`appoint the ${to}`, { verb: 'appoint', object: to }],
      [`grant the ${object}`, { verb: 'grant', object }],
      ['declare Never Signed', { verb: 'declare', object: 'Never Signed' }],
      ['terminate this contract', { verb: 'terminate', object: 'contract' }],
    ),
  );
const atom = pick(
  'this Design is Signed',
  'Never Signed is not declared',
  'Design Copy is filed',
  'Due is fixed',
  'Tested',
  'there is no Design',
  'the Due has passed',
  'the Due lies at least 24 hours in the past',
  '30 days after the Due',
  'the Price is not greater than 1.5',
  'the Price is less than zero',
  'the Price is greater than the Price',
  'the Price is greater than or equal to half of the Price',
);
export const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
export const sentence = fc.record({
  actors: some(person),
  modal: pick('may', 'must'),
  condition: fc.option(
    some(some(atom)).map((any) => any.map((all) => all.join(' and ')).join(' or ')),
  ),
  close: pick(':', ','),
  actions: some(action),
  join: pick(', ', ', and ', ', or ', ', and afterwards ', ', then '),
  gap: pick(' ', '  ', '\t', '\n', '\r\n  ', '\u00a0'),
});
export const write = ({ actors, modal, condition, close, actions, join, gap }) =>
  `The ${actors.join(' or the ')} ${modal}${condition ? `, if ${condition}${close}` : ''} ${actions
    .map(([words]) => words)
    .join(join)}.`.replaceAll(' ', gap);
