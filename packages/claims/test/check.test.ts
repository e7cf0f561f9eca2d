import { expect, test } from 'vitest';
import { checkText } from '../src/index.ts';
import { textOf } from './texts.ts';

test.each([
  ['The Maker may approve the Design.', 'parse', 12, 15, 'expected a verb'],
  ['The Maker may file the Sketch Book.', 'bind', 12, 24, '`Sketch Book` is not defined'],
  ['The Maker files the Plan.\n"Plan" is data.', 'bind', 12, 21, 'before it is defined'],
  ['"Loop" is defined as: Loop is declared.', 'bind', 12, 23, 'before it is defined'],
  ['"Signed" is defined as: Tested.', 'bind', 12, 1, 'already defined on line 9'],
  ['CLAUSE: Go.\nCLAUSE: Go.', 'bind', 13, 1, 'already defined'],
  ['The Design files the Design.', 'bind', 12, 5, 'cannot act'],
  ['The Maker pays the Design.', 'bind', 12, 20, 'cannot be paid'],
  ['The Maker appoints the Price.', 'bind', 12, 24, 'cannot be appointed'],
  ['The Maker sends the Design to the Due.', 'bind', 12, 35, 'cannot receive'],
  ['The Maker may, if Price: file the Design.', 'bind', 12, 19, 'condition by itself'],
  ['The Maker or the Buyer files the Design.', 'parse', 12, 24, '`may` or `must`'],
  ['The Maker may, if than Signed: file the Design.', 'parse', 12, 19, 'expected a name'],
  ['The Maker files the Design\nand files the Price.', 'parse', 13, 1, 'expected `,`'],
  ['The Maker files the Design', 'parse', 12, 27, 'the end of the text'],
  ['CLAUSE: Go\nThe Maker files the Design.', 'parse', 13, 1, 'a full stop'],
  ['CLAUSE: Go. The Maker files the Design.', 'parse', 12, 13, 'end of the line'],
  ['COMMENT: no stop\nThe Maker files the Design.', 'parse', 13, 1, 'would be ignored'],
  ['TERMS: The Maker files the Design.', 'parse', 12, 8, 'would be ignored'],
  ['“Plan” is data.', 'parse', 12, 1, 'curly'],
  ['"Buy\u200ber" is a person.', 'parse', 12, 2, 'invisible'],
  ['"themselves" is a person.', 'parse', 12, 2, 'word of the language'],
  ['"Plan" is data, initially 1.', 'parse', 12, 15, 'initial value'],
  ['LEX Again.', 'parse', 12, 1, 'second header'],
  [
    '"Design to the Buyer" is data.\nThe Maker sends Design to Buyer.',
    'round trip',
    13,
    1,
    'reads',
  ],
])('refuses %j', (lines, stage, line, column, cause) => {
  expect(checkText(textOf(lines))).toMatchObject({
    errors: [{ stage, line, column, cause: expect.stringContaining(cause) }],
  });
});

test('a text needs a header, and one past a limit is refused', () => {
  expect(checkText('')).toMatchObject({ errors: [{ line: 1, cause: 'the text has no header' }] });
  expect(() => checkText(' '.repeat(300_000))).toThrow('262144 characters');
  const crowd = `The Maker${' or the Maker'.repeat(400)} may file Due${', file Due'.repeat(400)}.`;
  expect(() => checkText(textOf(crowd))).toThrow('100000 triples');
});
