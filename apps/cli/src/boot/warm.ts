import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { load } from './load.ts';

const POLICY = `apiVersion: gate.policy/v1
name: warm # a comment
metrics:
  score: { better: higher, range: [0, 1] }
rules:
  - { id: a, metric: score, of: delta, above: 0, confidence: 0.95 }
  - { id: b, phase: regression, metric: score, of: delta, atLeast: -0.5, each: group }
  - { id: c, metric: cost, of: ratio, atMost: 1.5 }
  - { id: e, phase: hard, metric: error, of: candidate, atMost: 0 }
  - id: d
    metric: score
    of: candidate
    statistic: min
    atLeast: 0.1
observe: ["cost"]
`;

const RUNS = [
  'sweep old.csv tie.csv better.jsonl --format jsonl',
  'check old.csv tie.csv -p gate.yaml',
  'check old.csv worse.csv',
  'check old.csv better.jsonl',
  'check few.jsonl better.jsonl --format json',
];

/** Synthetic results. Their noise depends on `run`. */
function rowsOf(run: number, lift: number): object[] {
  return Array.from({ length: 600 }, (_, index) => ({
    case: `case-${1000 + index}`,
    group: `g${index % 2}`,
    score: (300 + lift + ((index * run) % 199)) / 1000,
    cost: 10.5 + (index % 7),
    solved: index % run > 0,
  }));
}

/** Run by the build: V8 saves the bytecode of only those functions that have run. */
async function warm(): Promise<void> {
  const program = load('main', true);
  // What Sparkplug compiles here is marked, and every later run would compile it on its first call.
  setFlagsFromString('--no-sparkplug');
  const folder = mkdtempSync(join(tmpdir(), 'gate-'));
  const csv = (rows: object[]): string =>
    `${[Object.keys(rows[0]!), ...rows.map(Object.values)].join('\n')}\n`;
  const jsonl = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  process.chdir(folder);
  writeFileSync('gate.yaml', POLICY);
  writeFileSync('old.csv', csv(rowsOf(7, 0)));
  writeFileSync('tie.csv', csv(rowsOf(11, 3)));
  writeFileSync('worse.csv', csv(rowsOf(13, -250).reverse()));
  writeFileSync('few.jsonl', jsonl(rowsOf(7, 0).slice(0, 40)));
  writeFileSync('better.jsonl', jsonl(rowsOf(17, 100)));
  for (const line of RUNS) {
    await program.main(line.split(' '));
    if (process.exitCode !== 0 && process.exitCode !== 1) throw new Error(`gate ${line} failed`);
  }
  process.exitCode = 0;
  setFlagsFromString('--sparkplug');
  process.chdir(__dirname);
  rmSync(folder, { recursive: true });
}

void warm();
