import { isGateError } from '@gate/canon';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Collector } from '../src/columns/collector.ts';
import { armFromRows } from '../src/index.ts';
import { FileSource } from '../src/input/source.ts';
import { WINDOW_BYTES } from '../src/input/window.ts';
import { Pairing } from '../src/pair/pairing.ts';
import { RowReader } from '../src/rows/read-rows.ts';
import { Follower } from '../src/tuned/follower.ts';
import { save } from './files.ts';

const pick = fc.constantFrom;
const ODD_IDS = [
  'a,b',
  'say "hi"',
  'x\\ny',
  ' padded',
  'é\u00a0',
  '日本語のケース',
  '007',
  '7',
  'a;b',
  'tab\t',
];
const ODD_VALUES = [
  'null',
  '-0.5',
  '1e-3',
  '007',
  '0.30000000000000004',
  '1234567890',
  '"oops"',
  '"0.5"',
  'true',
  '1.',
  '"0,5"',
  '00.5',
  '0',
  '9999.9999999',
  '1.2345e2',
];

/** Forty rows, laid over an incumbent that is large enough to be followed. */
const plans = fc.record({
  form: pick('lines', 'array', 'keyed', ',', ';', '\t'),
  id: pick(
    (n) => `case-number-${n}`,
    (n) => `q${n}`,
    String,
  ),
  oddIds: fc.dictionary(fc.nat(39).map(String), pick(...ODD_IDS), { maxKeys: 2 }),
  score: pick(
    (n) => `${n % 7}.${n}`,
    (n) => `${n % 2 === 0}`,
    (n) => `${-n / 7}`,
    (n) => `${7 ** (n % 6)}.${'0918273645'.slice(n % 10)}`,
    String,
  ),
  oddValues: fc.dictionary(fc.nat(39).map(String), pick(...ODD_VALUES), { maxKeys: 2 }),
  extras: fc.subarray([
    ['group', '"g"'],
    ['error', 'null'],
    ['arm', '"new"'],
    ['note', '"some words"'],
    ['valid', 'true'],
  ]),
  repeats: pick(1, 1, 2),
  moreMetrics: pick(0, 0, 11),
  quoted: fc.boolean(),
  newline: pick('\n', '\r\n'),
  moves: fc.array(fc.tuple(fc.nat(39), fc.nat(39), pick('copy', 'drop')), { maxLength: 1 }),
  stride: pick(1, 1, 1, 7),
  edits: fc.array(fc.tuple(fc.nat(), pick('', ...'"\\,;:{}0.e- \n\r\0x'), fc.nat(1)), {
    maxLength: 1,
  }),
});

const idOf = ({ id, oddIds, repeats }, row) =>
  oddIds[Math.floor(row / repeats)] ?? id(Math.floor(row / repeats));

function fieldsOf(plan, row) {
  const id = idOf(plan, row);
  return [
    ['case', !plan.quoted && plan.id === String && /^[1-9]\d*$/.test(id) ? id : JSON.stringify(id)],
    ...(plan.repeats > 1 ? [['repeat', String(row % plan.repeats)]] : []),
    ['score', plan.oddValues[row] ?? plan.score(row)],
    ...plan.extras,
    ...Array.from({ length: plan.moreMetrics }, (_, at) => ['m'.repeat(at + 1), `${at}.${row}`]),
    ['cost', `${row}.5`],
  ];
}

function fileOf(plan) {
  const { form, newline } = plan;
  const order = Array.from({ length: 40 }, (_, row) => (row * plan.stride) % 40);
  for (const [from, to, move] of plan.moves)
    order.splice(to, move === 'drop' ? 1 : 0, ...(move === 'copy' ? [from] : []));
  const rows = order.map((row) => fieldsOf(plan, row));
  const object = (fields) => `{${fields.map(([key, token]) => `"${key}":${token}`)}}`;
  if (form === 'lines') return rows.map(object).join(newline) + newline;
  if (form === 'array') return `[${rows.map(object).join(`,${newline}`)}]`;
  if (form === 'keyed')
    return `{${rows.map(([[, id], ...rest]) => `${id[0] === '"' ? id : `"${id}"`}: ${object(rest)}`)}}`;
  const cell = (token) => {
    const text =
      token[0] === '"' ? JSON.parse(token) : form === ';' ? token.replace('.', ',') : token;
    return plan.quoted || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const records = [
    rows[0].map(([key]) => key),
    ...rows.map((fields) => fields.map(([, token]) => cell(token))),
  ];
  return records.map((record) => record.join(form) + newline).join('');
}

/** With no incumbent, the file stands alone, and counts as long. */
async function readOver(incumbent, path, tuned) {
  const source = new FileSource(path);
  const collector = new Collector(path, incumbent && new Pairing(incumbent).begin());
  collector.isLong = true;
  try {
    const format = await new RowReader({}, tuned).read(source, collector);
    const { arms, notes } = collector.finish(format, 'run', source.digest());
    const columns = ({ cases, caseOf, repeatOf, states, metrics }) =>
      [cases.bytes, caseOf, repeatOf, states, [...metrics.keys()], ...metrics.values()].map(
        (column) => column.join(),
      );
    return { arms: arms.map(columns), notes };
  } catch (error) {
    if (isGateError(error)) return `${error.code} on line ${error.problem.at.line}`;
    throw error;
  }
}

test.each([
  ['over the incumbent', true, 15],
  ['alone', false, 8],
])(
  'rows of one pattern, %s, are what the library parser reads',
  async (_, isOver, fewest) => {
    const take = vi.spyOn(Follower.prototype, 'take');
    const numRuns = Number(process.env.GATE_FUZZ_RUNS ?? 300);
    await fc.assert(
      fc.property(plans, async (plan) => {
        const keys = Array.from({ length: 520 }, (_, row) => ({ case: idOf(plan, row), score: 1 }));
        const incumbent = isOver ? armFromRows('old', keys) : undefined;
        let bytes = Buffer.from(fileOf(plan));
        for (const [seed, inserted, removed] of plan.edits) {
          const at = seed % bytes.length;
          bytes = Buffer.concat([
            bytes.subarray(0, at),
            Buffer.from(inserted),
            bytes.subarray(at + removed),
          ]);
        }
        const path = save('rows', bytes);
        expect(await readOver(incumbent, path, true)).toEqual(
          await readOver(incumbent, path, false),
        );
      }),
      { numRuns },
    );
    const returned = take.mock.results.filter(({ type }) => type === 'return');
    take.mockRestore();
    expect(returned.reduce((rows, { value }) => rows + value, 0)).toBeGreaterThan(fewest * numRuns);
  },
  600_000,
);

test('rows in any order fill the same slots', async () => {
  const ids = Array.from({ length: 3000 }, (_, row) => `${'é'.repeat(row % 7)}${row}`);
  const incumbent = armFromRows(
    'old',
    ids.map((id) => ({ case: id, a: 1 })),
  );
  const lines = ids.map((id, row) => `${id},${row}\n`);
  const scattered = lines.map((_, row) => lines[(row * 1777) % 3000]);
  const read = (rows) => readOver(incumbent, save('rows', `case,a\n${rows.join('')}new,1\n`), true);
  expect(await read(scattered)).toEqual(await read(lines));
});

const LONG = 'case-'.repeat(40);

test.each([
  ['', (row) => `{"case":"${LONG}${row}","a":${row / 8},"b":${row % 3 === 0}}\n`],
  ['case,a,b\n', (row) => `${LONG}${row},${row / 8},${row % 3 === 0}\n`],
])('and goes on across windows, with the line of a later fault', async (header, line) => {
  const lines = Array.from({ length: 20_000 }, (_, row) => line(row));
  expect(lines.join('').length).toBeGreaterThan(2 * WINDOW_BYTES);
  const incumbent = armFromRows(
    'old',
    lines.map((_, row) => ({ case: `${LONG}${row}`, a: 1 })),
  );
  const path = save(
    'rows',
    header +
      lines.join('') +
      line(0)
        .replace(`${LONG}0`, 'late')
        .replace(/0(?=,)/, '"oops"'),
  );
  const read = await readOver(incumbent, path, true);
  expect(read).toEqual(await readOver(incumbent, path, false));
  expect(read.notes.join()).toContain(`line ${header ? 20_002 : 20_001}`);
});
