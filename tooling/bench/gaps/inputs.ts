import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { UPSTREAM } from '../gatepack/study.ts';
import { type Shape, sweepFiles } from '../sweep/data.ts';

const METRICS = ['quality', 'recall', 'safety', ...list(46, (at) => `m${at}`)];

export function list<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

export function longName(index: number): string {
  return `übersetzung/日本語/suite-${index % 50}/a-long-name-é-${index}`;
}

/**
 * Fills a folder with synthetic inputs, and makes it a git repository of `src/`. At scale 100 it has
 * 6,000 pairs in 200 groups, 50 rules, 5,000 notes, 1,000 clauses, 500 slices and 1,000 sources.
 */
export function writeInputs(folder: string, scale: number): void {
  const files = {
    ...arms(scale, { format: 'jsonl', longText: true, changingKeys: true }),
    ...arms(scale, { format: 'csv', quoted: true }),
    ...study(5 * scale),
    'gate.yaml': policy(scale / 2, -0.5),
    'next.yaml': policy(scale / 2, -0.49),
    'notes.jsonl': list(50 * scale, note).join(''),
    'terms.lex': agreement(10 * scale),
    'ship.yaml': stringify({
      propose: 'echo >> src/tally',
      measure: 'wc -l < src/tally',
      suite: 'true',
      better: 'higher',
      protect: ['suite-1'],
      rounds: 2,
      repeats: 1,
    }),
    'src/tally': '',
    ...Object.fromEntries(list(10 * scale, (at) => [`src/${longName(at)}`, note(at)])),
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const git = 'git -c user.name=Bench -c user.email=bench@localhost -c commit.gpgSign=false';
  execSync(`git init -q && git add src && ${git} commit -qm start`, { cwd: folder });
}

function arms(scale: number, shape: Pick<Shape, 'format'> & Partial<Shape>): object {
  const { format } = shape;
  const { incumbent, candidates } = sweepFiles({
    name: `awkward ${format}`,
    candidates: 1,
    cases: 30 * scale,
    repeats: 2,
    groups: 2 * scale,
    extraMetrics: 46,
    longIds: true,
    ...shape,
  });
  return {
    [`old.${format}`]: readFileSync(incumbent),
    [`new.${format}`]: readFileSync(join(candidates, `run-000001.${format}`)),
  };
}

/** Lenient enough to promote at any scale, so that a review can be opened. */
function policy(size: number, atLeast: number): string {
  const means = METRICS.slice(0, Math.ceil(size));
  return stringify({
    apiVersion: 'gate.policy/v1',
    name: 'bench',
    metrics: Object.fromEntries(means.map((name) => [name, { better: 'higher', range: [0, 1] }])),
    rules: [
      { id: 'groups', metric: 'recall', of: 'delta', each: 'group', atLeast },
      { id: 'tail', metric: 'duration', of: 'ratio', statistic: 'p95', atMost: 2 },
      ...means.map((metric) => ({ id: metric, metric, of: 'delta', atLeast, confidence: 0.95 })),
    ],
  });
}

function note(index: number): string {
  const fields = list(8, (at) => [`field${(index + at * 3) % 8}`, (index + at) / 8]);
  const text = 'A "synthetic" answer, on\ntwo lines. '.repeat(8);
  return `${JSON.stringify({ id: longName(index), text, ...Object.fromEntries(fields) })}\n`;
}

function agreement(clauses: number): string {
  const clause = (at: number): string => `"Signed Step${at}" is a binary.
CLAUSE: Step${at}.
The Keeper may, if Signed Step${at} is declared: send the Key to the Auditor.`;
  const people = ['Keeper', 'Auditor', 'Vendor'].map((name) => `"${name}" is a person.`);
  return ['LEX Custody.', ...people, '"Key" is data.', ...list(clauses, clause)].join('\n');
}

function study(slices: number): object {
  const names = list(slices, (at) => `slice-${at}`);
  const metric = { provider: 'lab/v1', name: 'faults' };
  const gate = (at: number): object => ({
    id: `few-faults-${at}`,
    kind: 'interval-bound',
    metric: { ...metric },
    statistic: { kind: 'interval-bound', bound: 'upper', levelBps: 9000 + at },
    threshold: { op: 'lte', value: 2000 },
    scope: { mode: 'each' },
    direction: 'lower-is-stricter',
    onFail: 'HOLD',
  });
  const bySlice = Object.fromEntries(names.map((name, at) => [name, { n: 250 + at, events: 3 }]));
  return {
    'slices.txt': names.join(),
    'lab.yaml': '{ id: lab/v1, version: 1.0.0, metrics: { faults: { kind: proportion } } }',
    'lab.gatepack.yaml': stringify({
      apiVersion: 'gates.aiwg.io/v1alpha1',
      kind: 'GatePack',
      metadata: { id: 'project:lab', version: '1.0.0', description: 'Synthetic.' },
      spec: {
        metrics: { faults: { provider: 'lab/v1', kind: 'proportion' } },
        gates: list(Math.ceil(slices / 25), gate),
      },
    }),
    'measured.json': JSON.stringify({
      providers: { 'lab/v1': { metrics: { faults: { bySlice } } } },
    }),
    'integrity.json': JSON.stringify(UPSTREAM),
  };
}
