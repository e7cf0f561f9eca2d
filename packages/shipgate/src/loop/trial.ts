import { quote } from '@gate/canon';
import { classify, requirementsOf } from '../classes.ts';
import { type Evaluation, evaluate } from '../evaluate.ts';
import type { Comparison } from './comparer.ts';
import type { Failure, Proposal } from './effects.ts';
import type { Plan } from './plan.ts';
import type { Cause, Figures, Round } from './round.ts';
import { Setback } from './setback.ts';
import type { Witnesses } from './witnesses.ts';

/** What a proposal is tried against. */
interface Court {
  readonly plan: Plan;
  readonly base: string;
  readonly witnesses: Witnesses;
  isProtected(path: string): boolean;
  compare(commit: string): Promise<Comparison>;
}

interface Trial extends Figures, Pick<Round, 'class' | 'candidate' | 'tree'> {
  readonly evaluation: Evaluation;
  readonly cause: Cause;
  readonly reason: string;
}

const CUT_SHORT: Evaluation = { decision: 'REVERT', unmet: [] };

/** Gathers the evidence that the proposal's class needs, the costliest last, and evaluates it. */
export async function tryProposal(proposal: Proposal | Failure, court: Court): Promise<Trial> {
  if ('failure' in proposal) {
    const reason = `propose ${proposal.failure}`;
    return { evaluation: CUT_SHORT, cause: 'propose-failed', reason };
  }
  const { plan, base, witnesses } = court;
  const { commit, tree, changes } = proposal;
  const paths = changes.map(({ path }) => path);
  const tried = { class: classify(paths, plan), candidate: commit, tree };
  const needs = requirementsOf(tried.class);
  try {
    admit(proposal, court);
    if (needs.includes('suite')) await witnesses.candidate('suite', commit);
    await witnesses.candidate('truth', commit);
    const comparison = needs.includes('gain') ? await court.compare(commit) : undefined;
    // A red suite or an unclean truth check has ended the round by now.
    const evaluation = evaluate({
      subject: { base, tree, rules: plan.rules },
      class: tried.class,
      metric: comparison?.metric,
      suiteGreen: needs.includes('suite') || undefined,
      truthClean: true,
    });
    if (!comparison) return { ...tried, evaluation, cause: 'docs-only', reason: 'documentation' };
    const cause = evaluation.decision === 'KEEP' ? 'gain' : 'no-gain';
    return { cause, reason: comparison.reason, ...comparison.figures, ...tried, evaluation };
  } catch (error) {
    if (!(error instanceof Setback)) throw error;
    return { cause: error.code, reason: error.message, ...tried, evaluation: CUT_SHORT };
  }
}

function admit({ changes, ignored }: Proposal, { isProtected }: Court): void {
  const touched = changes.map(({ path }) => path).find(isProtected) ?? ignored.find(isProtected);
  if (touched !== undefined) {
    throw new Setback('protected', `the candidate changes the protected ${quote(touched)}`);
  }
  // What a link leads to is measured, but not committed.
  const link = changes.find((change) => change.link);
  if (link) {
    throw new Setback('link', `the candidate changes the symlink or submodule ${quote(link.path)}`);
  }
  if (changes.length === 0) {
    throw new Setback('no-change', 'propose changed nothing that git would commit');
  }
}
