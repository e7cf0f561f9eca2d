import type { Entry } from '@gate/ledger';
import type { Decision, SweepLine, Undecided } from '@gate/packs';
import type { CheckOptions } from '../check.ts';
import { readOptionsOf } from '../setup.ts';

/** The type of the ledger records whose data is an {@link Attempt}. */
export const DECISION_TYPE = 'gate.decision';

export const ATTEMPT_VERSION = 'gate.attempt/v1';

/** One candidate's turn at the gate, as a ledger keeps it. */
export interface Attempt {
  readonly apiVersion: typeof ATTEMPT_VERSION;
  readonly decision: Decision | Undecided;
  /** How many earlier records have this candidate's name or its evidence. */
  readonly earlierAttempts: number;
  readonly inputs: Inputs;
}

/** The paths as they were given, the folder that they start from, and how they were read. */
export interface Inputs extends Omit<CheckOptions, 'policy' | 'family' | 'workers'> {
  readonly directory: string;
  /** Null for a policy that came from no file. */
  readonly policy?: string | null;
}

export function inputsOf(options: CheckOptions): Inputs {
  const { incumbent, candidate, policy, stack, schedule } = options;
  const paths = { incumbent, candidate, stack, schedule, directory: process.cwd() };
  return {
    ...paths,
    ...readOptionsOf(options),
    policy: typeof policy === 'object' ? null : policy,
  };
}

/** Two records are attempts by one candidate if they share a tag. */
export function tagsOf(line: SweepLine, { candidate: spec = '' }: Inputs): string[] {
  const name = `candidate:${escaped(line.candidate)}`;
  if ('error' in line) return [name];
  const { incumbent, candidate } = line.evidence;
  // The arms of one file share its digest, and are not attempts by each other.
  const arm = incumbent === candidate && spec.includes('#') ? `#${escaped(line.candidate)}` : '';
  return [name, `evidence:${candidate}${arm}`];
}

/** A tag holds no control characters and has a limit, but a name can be anything. */
function escaped(name: string): string {
  return JSON.stringify(name.slice(0, 512)).slice(1, -1);
}

export function toEntry(line: SweepLine, inputs: Inputs, earlierAttempts: number): Entry {
  const decision = 'rank' in line ? { ...line, rank: undefined, pareto: undefined } : line;
  const data: Attempt = { apiVersion: ATTEMPT_VERSION, decision, earlierAttempts, inputs };
  return { type: DECISION_TYPE, tags: tagsOf(line, inputs), data };
}
