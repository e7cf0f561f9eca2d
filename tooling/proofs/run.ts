import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { inScratch } from '../scratch.ts';
import { checkProofs, writeCases } from './lean.ts';
import { loadReplay, MUTANTS } from './mutants.ts';

const CASES = 20_000;
const MUTANT_CASES = 2000;
const SAMPLE_CASES = 160;
const SAMPLE = new URL('../../fixtures/model/cases.jsonl', import.meta.url);

await inScratch(async (folder) => {
  console.log(`proofs: ${checkProofs(folder)}`);
  const cases = writeCases(folder, CASES);
  await compare(folder, cases);
  await killMutants(folder, cases.slice(0, MUTANT_CASES));
  checkSample(`${cases.slice(0, SAMPLE_CASES).join('\n')}\n`);
}).catch((error) => {
  console.error(`FAIL ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
});

async function compare(folder: string, cases: readonly string[]): Promise<void> {
  const distinct = new Set(cases).size;
  assert.ok(distinct >= CASES / 2, `only ${distinct} distinct cases`);
  const differences = (await loadReplay(folder))(cases);
  const [first] = differences;
  const example = `${first?.line}\nfor which the code gives\n${JSON.stringify(first?.actual)}`;
  assert.ok(!first, `${differences.length} cases differ, such as\n${example}`);
  console.log(`model: the code reproduces ${cases.length} cases, ${distinct} of them distinct`);
}

async function killMutants(folder: string, cases: readonly string[]): Promise<void> {
  for (const mutant of MUTANTS) {
    const differences = (await loadReplay(folder, mutant))(cases);
    assert.ok(differences.length > 0, `the comparison does not notice ${mutant.name}`);
    const outcomes = differences.filter((difference) => difference.changesOutcome).length;
    const broken = `${differences.length} of ${cases.length} cases, ${outcomes} in their outcome`;
    console.log(`mutant: ${mutant.name} breaks ${broken}`);
  }
}

function checkSample(text: string): void {
  if (process.argv.includes('--update')) writeFileSync(SAMPLE, text);
  assert.ok(
    readFileSync(SAMPLE, 'utf8') === text,
    'the sample is stale; run `pnpm proofs --update`',
  );
}
