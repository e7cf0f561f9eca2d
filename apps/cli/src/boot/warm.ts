import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from './load.ts';

const POLICY = `apiVersion: gate.policy/v1
name: warm # a comment
metrics:
  score: { better: higher, range: [0, 1] }
rules:
  - { id: a, metric: score, of: delta, above: 0, confidence: 0.95, each: group }
  - id: b
    metric: score
    of: candidate
    statistic: min
    atLeast: 0
observe: ["score"]
`;

/** Run by the build: V8 saves the bytecode of only those functions that have run. */
async function warm(): Promise<void> {
  const program = load(true);
  const folder = mkdtempSync(join(tmpdir(), 'gate-'));
  const ids = Array.from({ length: 300 }, (_, index) => index);
  process.chdir(folder);
  writeFileSync('gate.yaml', POLICY);
  writeFileSync('old.csv', `case,group,score\n${ids.map((id) => `c${id},g,0.5\n`).join('')}`);
  writeFileSync('tie.csv', `case,score\n${ids.map((id) => `c${id},0.5\n`).join('')}`);
  writeFileSync('new.jsonl', ids.map((id) => `{"case":"c${id}","score":0.9}\n`).join(''));
  await program.main(['sweep', 'old.csv', 'tie.csv', 'new.jsonl', '--format', 'jsonl']);
  await program.main(['check', 'old.csv', 'tie.csv']);
  await program.main(['check', 'old.csv', 'new.jsonl']);
  process.chdir(__dirname);
  rmSync(folder, { recursive: true });
}

void warm();
