import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '@gate/batch';
import { isGateError } from '@gate/canon';
import type { Decision } from '@gate/packs';
import { inScratch } from '../../scratch.ts';
import type { Case } from '../run.ts';

interface Outcome {
  readonly completed?: boolean;
  readonly contract_valid?: boolean;
  readonly failure?: { readonly message: string };
  readonly metrics?: Record<string, number>;
  readonly provider_calls?: number;
  readonly tool_calls?: number;
  readonly input_tokens?: number;
  readonly output_tokens?: number;
  readonly duration?: number;
}

interface Answer {
  readonly error?: string;
  readonly status?: string;
  readonly checks?: readonly { phase: string; name: string; passed: boolean }[];
}

interface Reference {
  readonly name: string;
  readonly policy: string;
  readonly run_policy?: string;
  readonly run_state?: string;
  readonly cases: unknown;
  readonly repeats: number;
  readonly cells: readonly {
    case_id: string;
    repeat_index: number;
    arm: string;
    outcome: Outcome;
  }[];
  readonly expected: Answer;
  readonly exact?: Answer;
  readonly policy_digest?: string;
}

/** Every ragopt case that rows can express. The `ragopt-runs` suite has the rest, as run folders. */
export function* cases(data: string): Iterable<Case> {
  for (const line of readFileSync(join(data, 'ragopt/cases.jsonl'), 'utf8').trim().split('\n')) {
    const reference: Reference = JSON.parse(line);
    if (rowsCanExpress(reference))
      yield [reference.name, () => inScratch((folder) => compare(reference, folder))];
  }
}

/** Rows have no run state or recorded policy, one field for failure, and any metric name. */
function rowsCanExpress({ run_policy, run_state = 'complete', cells }: Reference): boolean {
  const fits = ({ completed = false, failure, metrics = {} }: Outcome): boolean =>
    completed === !failure && Object.keys(metrics).every((name) => /^[\w.-]+$/.test(name));
  return !run_policy && run_state === 'complete' && cells.every(({ outcome }) => fits(outcome));
}

async function compare(reference: Reference, folder: string): Promise<void> {
  const answer = reference.exact ?? reference.expected;
  if (answer.error) return assert.rejects(judge(reference, folder), isGateError);
  const decision = await judge(reference, folder);
  const expected = answer.checks!.filter(
    ({ name }) => name !== 'policy_bytes' && name !== 'run_complete',
  );
  // ragopt stops after the first phase that fails, and Gate goes on.
  const reached = decision.checks.filter(
    ({ phase }) => answer.status === 'pass' || expected.some((check) => check.phase === phase),
  );
  assert.deepEqual(
    reached.map(({ phase, name, status }) => ({ phase, name, passed: status === 'pass' })),
    expected,
  );
  assert.equal(decision.outcome, answer.status === 'pass' ? 'PROMOTE' : 'HOLD');
  assert.equal(decision.policy.digest, reference.policy_digest);
  assert.equal(decision.drops.rescued, 0);
}

async function judge(
  { policy, cases, repeats, cells }: Reference,
  folder: string,
): Promise<Decision> {
  const write = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const rows = cells.map(({ case_id, repeat_index, arm, outcome }) =>
    JSON.stringify({
      case: case_id,
      repeat: repeat_index,
      arm,
      error: outcome.failure?.message,
      valid: outcome.contract_valid ?? false,
      metrics: outcome.metrics,
      provider_calls: outcome.provider_calls ?? 0,
      tool_calls: outcome.tool_calls ?? 0,
      total_tokens: (outcome.input_tokens ?? 0) + (outcome.output_tokens ?? 0),
      duration: outcome.duration ?? 0,
    }),
  );
  return check({
    incumbent: write('rows.jsonl', rows.join('\n')),
    policy: write('policy.yaml', policy),
    schedule: write('suite.json', JSON.stringify({ cases, repeats })),
  });
}
