import { isGateError } from '@gate/canon';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Collector } from '../src/columns/collector.ts';
import { viewOf } from '../src/columns/grow.ts';
import { readArm } from '../src/index.ts';
import { FileSource } from '../src/input/source.ts';
import { PADDING, WINDOW_BYTES } from '../src/input/window.ts';
import { RowReader } from '../src/rows/read-rows.ts';
import { RowWriter } from '../src/rows/row-writer.ts';
import { cellNumber, isSurelyWord } from '../src/table/cell.ts';
import { stringRest } from '../src/tuned/json-string.ts';
import { readNumber } from '../src/tuned/number.ts';
import { isVisible } from '../src/tuned/visible.ts';
import { save } from './files.ts';

const numRuns = Number(process.env.GATE_FUZZ_RUNS ?? 150);
const LONG = `é${'-'.repeat(340)}`;
const padded = (text: string) => viewOf(Buffer.from(text + '\0'.repeat(PADDING)));

async function read(path: string, tuned: boolean) {
  const source = new FileSource(path);
  const collector = new Collector(path);
  try {
    const format = await new RowReader({}, tuned).read(source, collector);
    const { arms, notes } = collector.finish(format, 'run', source.digest());
    const plain = arms.map(({ metrics, groups, cases, caseOf, repeatOf, states, name }) => ({
      name,
      cells: [cases.bytes, cases.offsets, caseOf, repeatOf, states].map((column) => column.join()),
      metrics: Array.from(metrics, ([metric, values]) => [
        metric,
        Buffer.from(
          values.map((value) => (Number.isNaN(value) ? Infinity : value)).buffer,
        ).toString('hex'),
      ]),
      groups: Array.from(caseOf, (index) => groups.lists[groups.listOf[index] ?? 0]).join(';'),
    }));
    return { plain, notes };
  } catch (error) {
    if (isGateError(error)) return 'refused';
    throw error;
  }
}

async function expectAgreement(content: string | Buffer) {
  const path = save('rows', content);
  const expected = await read(path, false);
  expect(await read(path, true)).toEqual(expected);
  return expected;
}

const pick = fc.constantFrom;
const digits = (most: number) =>
  fc.string({ unit: pick(...'00123456789'), minLength: 1, maxLength: most, size: 'max' });
const number = fc.oneof(
  fc.integer().map(String),
  fc.nat(99_999).map((value) => String(value / 1000)),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
  fc
    .tuple(pick('', '-'), fc.nat(9999), digits(20), pick('', '', 'e-7', 'E+3', 'e22'))
    .map(([sign, whole, fraction, exponent]) => `${sign}${whole}.${fraction}${exponent}`),
);
const text = fc.oneof(
  pick(
    '',
    'oops',
    'NA',
    ' 7 ',
    '0,5',
    'TRUE',
    'a,"b"',
    'two\r\nlines',
    'é\u00a0',
    '日本',
    '2024-01-02',
    '1,234',
    '5%',
    '$1',
    '\u22121',
  ),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const string = text.map((value) => JSON.stringify(value));
const value = fc.oneof(
  { weight: 8, arbitrary: number },
  { weight: 2, arbitrary: pick('true', 'false', 'null', 'NaN') },
  string,
  pick('[1, {"a": [null]}]', '{"a":\n1}', '{}', '"\\u0031"'),
);
const id = fc.oneof(
  { weight: 4, arbitrary: fc.nat(40).map((n) => `"a long case ${n}"`) },
  fc.nat(9).map(String),
  text.map((tail) => JSON.stringify(`c${tail}`)),
  pick('" c"', '"\\u00e9"', '"\\u65E5\\u0041\\/\\t"', '"\\ud83d\\ude00"'),
);
const labels = {
  error: pick('null', 'false', '"timeout"', 'true', '0', '""'),
  valid: pick('true', 'false', 'null', '"no"'),
  groups: pick('"a"', '"b;c"', '["a","b"]', 'null'),
};
const object = (entries: string[][], space = '') =>
  `{${entries.map(([key, held]) => `"${key}":${space}${held}`).join(`,${space}`)}}`;
const nested = fc
  .record({ m: value, n: value }, { requiredKeys: [] })
  .map((held) => object(Object.entries(held)));
const row = fc.record(
  {
    case: id,
    id,
    score: value,
    a_much_longer_name: value,
    metrics: fc.oneof(nested, pick('null')),
    ...labels,
  },
  { requiredKeys: ['case'] },
);
const rows = fc
  .tuple(fc.array(row, { minLength: 3, maxLength: 30, size: 'max' }), pick('', 'arm', 'repeat'))
  .map(([list, extra]) =>
    list.map(
      (fields, index) =>
        ({
          ...fields,
          ...(extra && { [extra]: String(extra === 'arm' ? (index >> 1) % 2 : index) }),
        }) as Record<string, string>,
    ),
  );

const json = fc
  .tuple(rows, pick('lines', 'array', 'keyed', 'map'), pick('', ' ', '\r\n '), fc.boolean())
  .map(([list, form, space, rotate]) => {
    const texts = list.map((fields, index) => {
      const entries = Object.entries(fields);
      return object([...entries.splice(rotate ? index % entries.length : 0), ...entries], space);
    });
    if (form === 'lines') return texts.join('\n');
    if (form === 'array') return `[${space}${texts.join(`,${space}`)}]`;
    return object(
      list.map((fields, index) => [
        `k${index}`,
        form === 'map' ? (fields.score ?? 'true') : texts[index]!,
      ]),
      space,
    );
  });

const table = fc
  .tuple(rows, pick(',', ';', '\t'), pick('\n', '\r\n', '\r'), fc.boolean(), fc.boolean())
  .map(([list, delimiter, newline, quoteAll, commas]) => {
    const header = [...new Set(['score', ...list.flatMap(Object.keys)])];
    const cell = (token = '') => {
      const plain = token[0] === '"' ? JSON.parse(token) : commas ? token.replace('.', ',') : token;
      return quoteAll || /["\r\n,;\t]/.test(plain.replace(delimiter === ',' ? '' : ',', ''))
        ? `"${plain.replaceAll('"', '""')}"`
        : plain;
    };
    const records = [header, ...list.map((fields) => header.map((name) => cell(fields[name])))];
    return records.map((record) => record.join(delimiter) + newline).join('');
  });

const mutations = fc.array(
  fc.tuple(fc.nat(), pick('', ...'"\\,:{}[]0.e- \n\r\0x', '"score":1,'), fc.nat(1)),
  { minLength: 1, maxLength: 2 },
);

test.each([
  ['JSON', json],
  ['tables', table],
])(
  'the scanner and the library parser agree on %s',
  async (_, files) => {
    let accepted = 0;
    await fc.assert(
      fc.property(files, mutations, async (content, edits) => {
        if ((await expectAgreement(content)) !== 'refused') accepted++;
        let bytes = Buffer.from(content);
        for (const [seed, inserted, removed] of edits) {
          const at = seed % bytes.length;
          bytes = Buffer.concat([
            bytes.subarray(0, at),
            Buffer.from(inserted),
            bytes.subarray(at + removed),
          ]);
        }
        await expectAgreement(bytes);
      }),
      { numRuns },
    );
    expect(accepted).toBeGreaterThan(numRuns / 3);
  },
  600_000,
);

test.each([
  ['', (index: number) => `{"case":"${LONG}${index}","a":${index / 7},"note":"x\\ny"}\n`],
  ['case,note,a\r\n', (index: number) => `${LONG}${index},"x\ny",${index / 7}\r\n`],
])('across windows they agree, and the scanner takes nearly every row', async (header, line) => {
  const content = header + Array.from({ length: 12_000 }, (_, index) => line(index)).join('');
  expect(content.length).toBeGreaterThan(2 * WINDOW_BYTES);
  expect(await expectAgreement(content)).not.toBe('refused');
  const slow = vi.spyOn(RowWriter.prototype, 'add');
  await read(save('rows', content), true);
  expect(slow.mock.calls.length).toBeLessThan(10);
  slow.mockRestore();
});

test('they agree on many keys in any order, which the scanner takes once it has seen them', async () => {
  // Some start others, and some are alike up to a quote.
  const names = [
    'm',
    'm1',
    'm10',
    'a\\"b',
    'a\\"c',
    'é',
    'metric_001',
    'metric_002',
    'x',
    'y',
    'z',
  ];
  const orders = fc.array(fc.shuffledSubarray(['case', ...names], { minLength: 12 }), {
    minLength: 20,
    maxLength: 20,
  });
  await fc.assert(
    fc.property(orders, pick('', ' '), async (list, space) => {
      const content = Array.from({ length: 400 }, (_, row) => {
        const token = (key) => (key === 'case' ? `"c${row}"` : `${row}.${names.indexOf(key)}`);
        return object(
          list[row % list.length].map((key) => [key, token(key)]),
          space,
        );
      }).join('\n');
      expect(await expectAgreement(content)).not.toBe('refused');
      using slow = vi.spyOn(RowWriter.prototype, 'add');
      await read(save('rows', content), true);
      expect(slow.mock.calls.length).toBeLessThanOrEqual(list.length + 1);
    }),
    { numRuns: 10 },
  );
});

test('a number is read as `Number` reads it, or handed back', async () => {
  // Halfway between two doubles, give or take the last of 19 digits.
  const nearTie = fc
    .tuple(fc.bigInt(2n ** 52n, 2n ** 53n - 1n), fc.integer({ min: 1, max: 3 }), fc.bigInt(-1n, 1n))
    .map(([mantissa, places, nudge]) => {
      const spelled = String((2n * mantissa + 1n) * 5n ** BigInt(places) + nudge);
      return `${spelled.slice(0, -places)}.${spelled.slice(-places)}`;
    });
  // The same among small numbers, whose exact halves have far more digits than are written.
  const nearSmallTie = fc
    .tuple(
      fc.bigInt(2n ** 52n, 2n ** 53n - 1n),
      fc.bigInt(37n, 64n),
      fc.integer({ min: 9, max: 19 }),
      fc.bigInt(0n, 1n),
    )
    .map(([mantissa, shift, places, nudge]) => {
      const scaled = (((2n * mantissa + 1n) * 10n ** BigInt(places)) >> shift) + nudge;
      const spelled = String(scaled).padStart(places + 1, '0');
      return `${spelled.slice(0, -places)}.${spelled.slice(-places)}`;
    });
  const into = new Float64Array(1);
  let taken = 0;
  await fc.assert(
    fc.property(fc.oneof(number, nearTie, nearSmallTie), (spelled) => {
      const end = readNumber(padded(spelled), 0, 46, into, 0);
      if (end >= 0) taken++;
      return end < 0 || (end === spelled.length && Object.is(into[0], Number(spelled)));
    }),
    { numRuns: numRuns * 40 },
  );
  expect(taken).toBeGreaterThan(numRuns * 20);
}, 600_000);

test('a string ends where `JSON.parse` says it does', async () => {
  const plain = pick('some plain words ', 'é', 'u', '0aF', '\\n', '\\"', '\\\\', '\\u00e9', '\\/');
  const odd = pick('"', '\\', '\\u12', '\\x', '\n', '\0', '\x1f', '\x7f', 'g');
  const texts = fc.string({ unit: fc.oneof({ weight: 12, arbitrary: plain }, odd), maxLength: 30 });
  const isString = (text) => {
    try {
      return typeof JSON.parse(`"${text}`) === 'string';
    } catch {
      return false;
    }
  };
  const ends = new Set();
  await fc.assert(
    fc.property(texts, (inside) => {
      const text = `${inside}",`;
      const prefixes = Array.from({ length: text.length }, (_, at) => text.slice(0, at + 1));
      const whole = prefixes.find(isString);
      ends.add(whole === undefined);
      return stringRest(padded(text), 0) === (whole ? Buffer.byteLength(whole) : -1);
    }),
    { numRuns: numRuns * 5 },
  );
  expect(ends.size).toBe(2);
}, 600_000);

test('no white space passes as visible, or turns a number into a word', () => {
  const spaces = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter(
    (character) => character.trim() === '',
  );
  for (const space of spaces) {
    expect(isVisible(padded(space), 0)).toBe(false);
    for (const cell of ['-1.5E-3', '+Infinity', '#N/A', 'False']) {
      const bytes = Buffer.from(`"${space}${cell}${space}"`);
      expect(cellNumber(space + cell)).not.toBeUndefined();
      expect(isSurelyWord(bytes, 0, bytes.length)).toBe(false);
    }
  }
});

test('a fault far into one long line is given its own column', async () => {
  const rows = Array.from(
    { length: 30_000 },
    (_, index) => `{"case":"${'c'.repeat(130)}${index}","a":1}`,
  );
  const text = `[${rows},{"case":oops}]`;
  expect(text.length).toBeGreaterThan(2 * WINDOW_BYTES);
  await expect(readArm(save('rows', text))).rejects.toMatchObject({
    problem: { at: { line: 1, column: text.indexOf('oops') + 1 } },
  });
});
