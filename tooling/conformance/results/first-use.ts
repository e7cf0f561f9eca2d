import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Decision } from '@gate/packs';
import { inScratch } from '../../scratch.ts';
import { gate } from '../command.ts';
import type { Case } from '../run.ts';

const PROMPTFOO = 'results/promptfoo/generated';
const INSPECT = 'results/inspect/generated';
const LM_EVAL = 'results/lm-eval/generated';
const HYPERFINE = 'results/hyperfine/generated';
const SWE_BENCH = 'results/swebench';
const RAGAS = 'results/ragas/it-helpdesk-old-columns.csv';
const VERIFIED = `${SWE_BENCH}/verified-sweep/claude-opus-4-6.json`;
const BASELINE = `${SWE_BENCH}/harness-report/baseline-100.json`;
const SHARDS = `${SWE_BENCH}/harness-report/challenger-shard*.json`;
const LEADERBOARD = [
  `${SWE_BENCH}/leaderboard-shape/20240620_sweagent_claude3.5sonnet.reconstructed.json`,
  `${SWE_BENCH}/leaderboard-shape/20241022_tools_claude-3-5-sonnet-updated.reconstructed.json`,
] as const;

type Pair = readonly [incumbent: string, candidate: string, ...checkFlags: string[]];

/** Whole runs that are clearly better. */
const PROMOTED: readonly Pair[] = [
  [`${LM_EVAL}/incumbent`, `${LM_EVAL}/challenger`],
  [VERIFIED, `${SWE_BENCH}/verified-sweep/claude-opus-4-7.json`],
  [BASELINE, SHARDS, '--schedule', 'submitted.txt'],
  [...LEADERBOARD, '--schedule', 'verified.txt'],
];

/** Whole runs that are too small or too alike to promote. Nothing may be wrong with the evidence. */
const JUDGED: readonly Pair[] = [
  [`${PROMPTFOO}/incumbent.json`, `${PROMPTFOO}/challenger.json`],
  [`${PROMPTFOO}/matrix-repeat3.csv#0`, `${PROMPTFOO}/matrix-repeat3.csv#2`],
  [`${INSPECT}/incumbent.eval`, `${INSPECT}/challenger.eval`],
  [`${INSPECT}/incumbent.eval`, `${INSPECT}/challenger.json`],
  ['results/deepeval/generated/incumbent.json', 'results/deepeval/generated/challenger.json'],
  [RAGAS, 'ragas-copy.csv'],
  ['results/junit/junit.mpi.standalone.xml', 'results/junit/junit.gloo.standalone.xml'],
  ['results/trec_eval/truncated-run-with-c.txt', 'results/trec_eval/full-run.txt'],
  [`${HYPERFINE}/incumbent.json`, `${HYPERFINE}/challenger.json`],
];

/** Broken runs, each under the check that must hold it whatever its scores. */
const BROKEN: Record<string, readonly Pair[]> = {
  'no-errors': [
    [`${INSPECT}/incumbent.eval`, `${INSPECT}/challenger-errors.eval`],
    [`${PROMPTFOO}/incumbent.json`, `${PROMPTFOO}/challenger-errors.json`],
    [`${PROMPTFOO}/incumbent.json`, `${PROMPTFOO}/challenger-errors.jsonl`],
    [`${PROMPTFOO}/incumbent.json`, `${PROMPTFOO}/challenger-errors.csv`],
    [`${HYPERFINE}/incumbent.json`, `${HYPERFINE}/challenger-failing.json`],
  ],
  run_complete: [[`${INSPECT}/incumbent.eval`, `${INSPECT}/challenger-aborted.eval`], LEADERBOARD],
  complete_pairing: [
    [`${INSPECT}/incumbent.eval`, `${INSPECT}/challenger-limit5.eval`],
    ['limited-copy.eval', `${INSPECT}/challenger-limit5.eval`],
    [`${PROMPTFOO}/incumbent.json`, `${PROMPTFOO}/empty-filter.json`],
    [`${LM_EVAL}/incumbent`, `${LM_EVAL}/challenger-limit10`],
    [BASELINE, SHARDS],
  ],
};

/** `gate init` and then `gate check`, through the built command. */
export function* firstUses(root: string): Iterable<Case> {
  const expecting = (title: string, pair: Pair, expect: (decision: Decision) => void): Case => [
    `${title}: ${pair.join(' ')}`,
    () => inScratch((folder) => expect(initAndCheck(root, folder, pair))),
  ];
  for (const pair of PROMOTED)
    yield expecting('promotes', pair, (decision) => assert.deepEqual(unmet(decision), []));
  for (const pair of JUDGED) {
    yield expecting('is judged', pair, ({ checks }) => {
      const early = checks.filter(({ phase }) => phase === 'identity' || phase === 'hard');
      assert.deepEqual(unmet({ checks: early }), []);
      assert(checks.some(({ phase, observed }) => phase === 'target' && observed !== undefined));
    });
  }
  for (const [check, pairs] of Object.entries(BROKEN)) {
    for (const pair of pairs) {
      yield expecting('holds', pair, (decision) => {
        assert.equal(decision.outcome, 'HOLD');
        assert(unmet(decision).includes(check), `${check} passed`);
      });
    }
  }
}

function unmet({ checks }: Pick<Decision, 'checks'>): string[] {
  return checks.filter(({ status }) => status !== 'pass').map(({ name }) => name);
}

function initAndCheck(
  root: string,
  folder: string,
  [incumbent, candidate, ...flags]: Pair,
): Decision {
  symlinkSync(root, `${folder}/results`);
  copyFileSync(`${folder}/${RAGAS}`, `${folder}/ragas-copy.csv`);
  copyFileSync(`${folder}/${INSPECT}/challenger-limit5.eval`, `${folder}/limited-copy.eval`);
  const json = (file: string) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'));
  writeFileSync(`${folder}/submitted.txt`, json(BASELINE).submitted_ids.join('\n'));
  writeFileSync(`${folder}/verified.txt`, Object.keys(json(VERIFIED)).join('\n'));

  const init = gate(folder, 'init', incumbent, candidate);
  assert.equal(init.status, 0, init.stderr);
  const check = gate(folder, 'check', incumbent, candidate, '--format', 'json', ...flags);
  assert.notEqual(check.stdout, '', check.stderr);
  return JSON.parse(check.stdout);
}
