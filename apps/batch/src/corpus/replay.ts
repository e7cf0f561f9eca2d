import { statSync } from 'node:fs';
import { type Digest, GateError, isGateError } from '@gate/canon';
import type { Ledger } from '@gate/ledger';
import { type Decision, enumerateDrops, type Policy } from '@gate/packs';
import { loadCheck } from '../check.ts';
import { DECISION_TYPE } from '../record/index.ts';
import { type Trial, trialsIn, trialsOf, trialsOfFile } from './trials.ts';

/** The policy in force, and the one to replace it. */
export interface Swap {
  readonly from: Policy;
  readonly to: Policy;
}

/** One past comparison under both policies. `ERROR` means that a policy refused the evidence. */
export interface Verdicts {
  readonly name: string;
  readonly incumbent: Digest;
  readonly candidate: Digest;
  readonly from: Decision['outcome'] | 'ERROR';
  readonly to: Decision['outcome'] | 'ERROR';
}

/** How many comparisons were replayed, those whose verdict changed, and why the rest were skipped. */
export interface CorpusReplay {
  readonly path?: string;
  readonly replayed: number;
  readonly changed: Verdicts[];
  readonly skipped: readonly string[];
}

const RECENT_DECISIONS = 200;

/** Judges the evidence in a folder, or that a ledger names, under both policies. */
export async function replayCorpus(path: string, swap: Swap): Promise<CorpusReplay> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const replay = await replayAll(isFolder ? await trialsIn(path, path) : trialsOfFile(path), swap);
  if (replay.replayed > 0) return { path, ...replay };
  throw new GateError({
    code: 'empty-corpus',
    cause: `nothing could be replayed${replay.skipped[0] ? ` (${replay.skipped[0]})` : ''}`,
    remedy: 'name a ledger of decisions, or a folder with an `incumbent.*` beside its candidates',
    at: { file: path },
  });
}

/** Replays a team's own latest decisions under the old policy, up to the record `to`. */
export function replayRecent(ledger: Ledger, swap: Swap, to?: number): Promise<CorpusReplay> {
  const recent = ledger.find({ type: DECISION_TYPE, to }).slice(-RECENT_DECISIONS);
  const trials = trialsOf(ledger, recent);
  return replayAll(
    trials.filter(({ recorded }) => recorded?.policy.digest === swap.from.digest),
    swap,
  );
}

async function replayAll(trials: readonly Trial[], swap: Swap): Promise<CorpusReplay> {
  const changed: Verdicts[] = [];
  const skipped: string[] = [];
  for (const trial of trials) {
    try {
      const verdicts = await replayOne(trial, swap);
      if (verdicts.from !== verdicts.to) changed.push(verdicts);
    } catch (error) {
      if (!isGateError(error)) throw error;
      skipped.push(`${trial.name}: ${error.message}`);
    }
  }
  return { replayed: trials.length - skipped.length, changed, skipped };
}

async function replayOne({ name, options, recorded }: Trial, swap: Swap): Promise<Verdicts> {
  const { report } = await loadCheck({ ...options, policy: swap.from });
  const [from, to] = [swap.from, swap.to].map((policy) => {
    try {
      // Only the outcome is wanted, and this works out nothing more until it is asked.
      return enumerateDrops(policy, report, options).outcome;
    } catch (error) {
      if (isGateError(error)) return error;
      throw error;
    }
  });
  if (isGateError(from) && isGateError(to)) throw from;
  const [incumbent, candidate] = [report.incumbent.digest, report.candidate.digest];
  const known = recorded?.evidence ?? { incumbent, candidate };
  if (known.incumbent !== incumbent || known.candidate !== candidate) {
    const cause = 'its files have changed since it was recorded';
    throw new GateError({ code: 'evidence-changed', cause, remedy: 'restore them' });
  }
  const verdict = (result: Decision['outcome'] | GateError): Verdicts['to'] =>
    isGateError(result) ? 'ERROR' : result;
  return { name, incumbent, candidate, from: verdict(from!), to: verdict(to!) };
}
