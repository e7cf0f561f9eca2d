import type { Outcome } from '@gate/algebra';
import { CellState, pairKey, type Report } from '@gate/evidence/model';
import type { CheckResult, NextStep } from '../decision.ts';
import { ARMS } from '../engine/columns.ts';
import type { Judgement } from '../engine/judgement.ts';
import { directionOf } from '../engine/rule.ts';
import { hasState } from '../engine/states.ts';
import { counted, figure } from '../engine/words.ts';

/** A line of the transcript, with the judgement behind it if it is one of ours. */
export interface Checked {
  readonly result: CheckResult;
  readonly judgement: Judgement | undefined;
}

const RERUNS_LISTED = 50;

/** Sorts the checks that did not pass by what would help, a breach first if it rolls back. */
export function nextSteps(
  report: Report,
  checks: readonly Checked[],
  outcome: Outcome,
): NextStep[] {
  if (outcome === 'PROMOTE') return [];
  const having = (reason: NextStep['reason']): Checked[] =>
    checks.filter(({ result }) => result.status !== 'pass' && reasonFor(result, report) === reason);
  const broken = brokenEvidence(report, having('broken-evidence'));
  const missed = worse(having('worse'));
  const steps = [
    ...(outcome === 'ROLLBACK' ? [missed, broken] : [broken, missed]),
    inconclusive(having('inconclusive')),
  ].filter((step) => step.checks.length > 0);
  const message = `The policy allows nothing better than ${outcome}, whatever the results.`;
  return steps.length > 0 ? steps : [{ reason: 'ceiling', checks: [], message }];
}

function reasonFor(result: CheckResult, report: Report): NextStep['reason'] {
  const { status, assumed, power } = result;
  if (assumed || failsOnErrors(result, report)) return 'broken-evidence';
  if (status === 'fail') return 'worse';
  return status === 'inconclusive' || power ? 'inconclusive' : 'broken-evidence';
}

/** An errored cell is not valid either. */
function failsOnErrors({ status, metric }: CheckResult, { candidate }: Report): boolean {
  if (status !== 'fail') return false;
  if (metric !== 'valid') return metric === 'error';
  return hasState(candidate, CellState.errored) && !hasState(candidate, CellState.invalid);
}

function namesOf(checks: readonly Checked[]): string[] {
  return checks.map(({ result }) => result.name);
}

function brokenEvidence(report: Report, checks: readonly Checked[]): NextStep {
  // A cell is numbered 2 × pair, plus 1 in the candidate.
  const marked = new Uint8Array(checks.length > 0 ? 2 * report.pairs.size : 0);
  for (const { result, judgement } of checks) {
    judgement?.gaps((pair, arm) => {
      marked[2 * pair + ARMS.indexOf(arm)] = 1;
    });
    if (!failsOnErrors(result, report)) continue;
    for (const [pair, state] of report.candidate.states.entries()) {
      if (state === CellState.errored) marked[2 * pair + 1] = 1;
    }
  }
  const rerun: NonNullable<NextStep['rerun']>[number][] = [];
  let rerunCount = 0;
  for (let cell = marked.indexOf(1); cell >= 0; cell = marked.indexOf(1, cell + 1)) {
    if (++rerunCount <= RERUNS_LISTED)
      rerun.push({ ...pairKey(report.pairs, cell >> 1), arm: ARMS[cell & 1]! });
  }
  const advice =
    rerunCount === 0
      ? `${checks[0]?.result.message}. Fix that`
      : `rerun ${counted(rerunCount, 'cell')} without a usable result`;
  return {
    reason: 'broken-evidence',
    checks: namesOf(checks),
    message: `The evidence is broken: ${advice}, then check again.`,
    ...(rerunCount > 0 && { rerun, rerunCount }),
  };
}

function worse(checks: readonly Checked[]): NextStep {
  const results = checks.map(({ result }) => result);
  const fault = results.every(isNoWorse)
    ? 'is no worse on average, but gains less than the policy asks'
    : 'is worse than the policy allows';
  const start = results.some(({ blame }) => blame?.length)
    ? ', starting from the cases to blame'
    : '';
  const message = `The candidate ${fault}: change it${start}.`;
  return { reason: 'worse', checks: namesOf(checks), message };
}

function isNoWorse({ of, statistic, comparison, observed }: CheckResult): boolean {
  if (of === 'candidate' || statistic !== 'mean' || !comparison || observed === undefined)
    return false;
  const change = of === 'ratio' ? observed - 1 : observed;
  return directionOf(comparison) === 'higher' ? change >= 0 : change <= 0;
}

/** All must pass, so the advice is that of the check that is furthest from passing. */
function inconclusive(checks: readonly Checked[]): NextStep {
  const need = ({ result }: Checked): number => result.power?.moreCases ?? Number.MAX_VALUE;
  const neediest = checks.toSorted((a, b) => need(b) - need(a))[0]?.result;
  const { power = {}, name, metric } = neediest ?? {};
  const { moreCases, detectableEffect, part, inNewGroups } = power;
  const where = inNewGroups ? ' in new groups' : part ? `, starting with ${part}` : '';
  const advice =
    moreCases === undefined
      ? `more cases like these would not pass ${name}${part ? ` in ${part}` : ''}`
      : `add about ${counted(moreCases, 'more case')}${where}`;
  const resolution =
    detectableEffect === undefined
      ? ''
      : ` The smallest effect on ${metric} that ${part ?? 'this suite'} can detect is ${figure(detectableEffect)}.`;
  const message = `The result is inconclusive: ${advice}.${resolution}`;
  return { reason: 'inconclusive', checks: namesOf(checks), message, ...power };
}
