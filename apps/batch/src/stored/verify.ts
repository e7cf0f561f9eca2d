import { hash } from 'node:crypto';
import { severity } from '@gate/algebra';
import { canonicalJson, GateError, type Place } from '@gate/canon';
import type { SweepLine } from '@gate/packs';
import type * as z from 'zod';
import { DECISION, SWEEP, UNDECIDED } from './schema.ts';

/** Refuses a stored line that is malformed, was edited, or contradicts itself. */
export function verifyLine(value: unknown, at: Place): SweepLine {
  const line = value as SweepLine;
  conform<unknown>(hasKey(value, 'error') ? UNDECIDED : DECISION, value, at);
  if ('error' in line) return line;
  const { digest, rank, pareto, ...covered } = line;
  if (digest !== `sha256:${hash('sha256', canonicalJson(covered))}`) {
    throw refusal(
      'digest-mismatch',
      'the decision does not match its digest, so it was changed',
      at,
    );
  }
  const milder = line.checks.some(
    (check) =>
      severity(line.outcome) < Math.max(severity(check.outcome), Number(check.status !== 'pass')),
  );
  if (milder) throw refusal('not-a-decision', 'the outcome is milder than one of its checks', at);
  if (line.outcome !== 'PROMOTE' && (rank !== undefined || pareto)) {
    throw refusal('not-a-decision', 'a candidate is ranked but not promoted', at);
  }
  return line;
}

/** The lines of a `gate.sweep/v1` object, each verified. */
export function verifySweep(value: unknown, file: string): SweepLine[] {
  const { decisions, counts } = conform(SWEEP, value, { file });
  if (counts.candidates !== decisions.length) {
    const cause = `the sweep counts ${counts.candidates} candidates but holds ${decisions.length}`;
    throw refusal('not-a-decision', cause, { file });
  }
  return decisions.map((line, at) => verifyLine(line, { file, key: `decisions.${at}` }));
}

/** Whether a JSON value is an object with this key. */
export function hasKey(value: unknown, key: string): boolean {
  return typeof value === 'object' && value !== null && key in value;
}

function conform<Shape>(schema: z.ZodType<Shape>, value: unknown, at: Place): Shape {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const key = [at.key ?? [], ...path].flat().join('.');
  const cause = `not a decision or sweep that this release can read (${message.replace(/^Invalid \w+: /, '')})`;
  throw refusal('not-a-decision', cause, { ...at, key });
}

/** A stored file that cannot be used. */
export function refusal(code: string, cause: string, at: Place): GateError {
  const remedy = 'give the unedited JSON or JSONL of `gate check` or `gate sweep`';
  return new GateError({ code, cause, remedy, at });
}
