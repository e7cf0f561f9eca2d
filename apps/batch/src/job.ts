import { describeProblem, isGateError, type Problem } from '@gate/canon';
import {
  type Arm,
  type Candidate,
  createPairer,
  type ReadOptions,
  type Report,
  type Schedule,
} from '@gate/evidence';
import { decide, type Policy, type SweepLine, type Undecided } from '@gate/packs';
import { gateOf, importStack } from './stack-module.ts';

/** All that the candidates of one sweep share. Plain data, so that it can be sent to a worker. */
export interface Job {
  /** Unique to the sweep, so that a worker can keep what it has set up. */
  readonly id: string;
  readonly incumbent: Arm;
  readonly schedule: Schedule | undefined;
  readonly read: Omit<ReadOptions, 'readers'>;
  readonly policy: Policy | undefined;
  readonly stack: string | undefined;
  readonly family: number;
}

/** A candidate's line. `misfit` is set where it was read, but the policy refused the pair. */
export interface Judged {
  readonly line: SweepLine;
  readonly misfit?: Problem;
  /** Set where the candidate killed each worker that tried it. */
  readonly fatal?: true;
}

/** Somewhere to judge a sweep's candidates. */
export interface Runner {
  /** One result for each candidate, in their order. */
  run(job: Job, candidates: readonly Candidate[]): AsyncIterable<Judged>;
  close(): Promise<void>;
}

export type Judge = (candidate: Candidate) => Promise<Judged>;

/** Judges candidates one at a time. What goes wrong with one of them becomes its line. */
export async function openJudge(job: Job): Promise<Judge> {
  const module = await importStack(job.stack);
  const gate = gateOf(job.policy, module);
  const pair = createPairer(job.incumbent, {
    ...job.read,
    readers: module.readers,
    schedule: job.schedule,
    reusesFiles: true,
  });
  return async ({ name, spec, arm }) => {
    let report: Report | undefined;
    try {
      report = await pair(arm ?? spec);
      return { line: decide(gate, { ...report, candidate: { ...report.candidate, name } }, job) };
    } catch (error) {
      if (!isGateError(error)) return { line: undecided(name, `it could not be judged: ${error}`) };
      return {
        line: undecided(name, describeProblem(error.problem)),
        misfit: report && error.problem,
      };
    }
  };
}

export function undecided(candidate: string, error: string): Undecided {
  return { apiVersion: 'gate.decision/v1', candidate, outcome: 'HOLD', error };
}
