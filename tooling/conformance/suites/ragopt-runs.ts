import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadCheck } from '@gate/batch';
import { byteDigest, isGateError } from '@gate/canon';
import { decide, ragoptDecisionJson } from '@gate/packs';
import { writeFiles } from '../../../packages/evidence/test/formats/synthetic/files.ts';
import {
  RUN_ID,
  ragoptFiles,
  type SyntheticRun,
} from '../../../packages/evidence/test/formats/synthetic/ragopt.ts';
import { inScratch } from '../../scratch.ts';
import { gate } from '../command.ts';
import type { Case } from '../run.ts';

interface Verdict {
  readonly status: string;
  readonly checks: readonly { phase: string; name: string; passed: boolean; message?: string }[];
}

interface Differential extends SyntheticRun {
  readonly name: string;
  readonly run_policy?: string;
  readonly run_state?: string;
  readonly expected: Verdict | { readonly error: string };
  /** Set where exact arithmetic, which Gate uses, gives another verdict than ragopt's floats. */
  readonly exact?: Verdict;
  readonly messages: readonly string[];
  readonly decision_sha256: string;
}

/** ragopt's own decisions, against Gate's on the same runs written out as folders. */
export function* cases(data: string): Iterable<Case> {
  yield ['run-sample', () => expectSample(`${data}/ragopt/run-sample`)];
  for (const line of readFileSync(`${data}/ragopt/cases.jsonl`, 'utf8').trim().split('\n')) {
    const differential: Differential = JSON.parse(line);
    yield [differential.name, () => inScratch((folder) => expectDecision(differential, folder))];
  }
}

function expectSample(sample: string): void {
  const run = readdirSync(sample).find((name) => !name.endsWith('.json'))!;
  const { status, stdout, stderr } = gate(sample, 'check', run, '--format', 'ragopt');
  assert.equal(status, 0, stderr);
  assert.equal(stdout, readFileSync(`${sample}/expected-decision.json`, 'utf8'));
}

async function expectDecision(differential: Differential, folder: string): Promise<void> {
  const { expected, exact, messages, decision_sha256 } = differential;
  if ('error' in expected) return assert.rejects(decisionOn(differential, folder), isGateError);
  const text = await decisionOn(differential, folder);
  const { status, checks }: Verdict = JSON.parse(text);
  const verdicts = checks.map(({ phase, name, passed }) => ({ phase, name, passed }));
  assert.deepEqual({ status, checks: verdicts }, exact ?? expected);
  const shared = Math.min(checks.length, messages.length);
  assert.deepEqual(
    checks.slice(0, shared).map(({ message }) => message),
    messages.slice(0, shared),
  );
  if (!exact)
    assert.equal(byteDigest(text.replace(/\n */g, '').replaceAll('": ', '":')), decision_sha256);
}

async function decisionOn(differential: Differential, folder: string): Promise<string> {
  const { run_policy, run_state } = differential;
  const files = ragoptFiles({
    ...differential,
    policy: run_policy ?? differential.policy,
    state: run_state,
  });
  const named = run_policy === undefined ? undefined : `${folder}/policy.yaml`;
  if (named) writeFileSync(named, differential.policy);
  const incumbent = writeFiles(`${folder}/${RUN_ID}`, files);
  const { gate, policy, report } = await loadCheck({ incumbent, policy: named });
  return ragoptDecisionJson(policy, report, decide(gate, report));
}
