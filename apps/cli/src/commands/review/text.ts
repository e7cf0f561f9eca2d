import type { ReviewStatus, Tally } from '@gate/authority';
import { fields } from '../../output/report.ts';

export function tallyFields(tally: Tally): string[] {
  const { approvals, rejections, late, eligible, quorum } = tally;
  const voided = tally.equivocations.map(({ member }) => member);
  const voted = new Set([...approvals, ...rejections, ...late, ...voided]);
  return fields([
    ['quorum', `${quorum} of ${eligible.length}`],
    ['approved', approvals.join(', ')],
    ['rejected', rejections.join(', ')],
    ['late', late.length > 0 ? `${late.join(', ')} (not counted)` : ''],
    ['void', voided.length > 0 ? `${voided.join(', ')} (equivocation: voted both ways)` : ''],
    ['not voted', eligible.filter((id) => !voted.has(id)).join(', ')],
  ]);
}

export function statusLines(status: ReviewStatus): string[] {
  const { id, finality, blocker, plan } = status;
  const { decision } = plan;
  return [
    `review ${id} is at ${finality}${blocker ? `, and ${blocker}` : ''}`,
    ...fields([
      ['subject', plan.subject],
      ['replaces', plan.replaces],
      ['change', `${decision.candidate} in place of ${decision.incumbent}`],
      ['decision', `${decision.outcome} ${decision.digest}`],
      ['policy', `${decision.policy.name} ${decision.policy.digest}`],
      ['author', `${status.author}, at ${status.opened}`],
      ['expires', plan.expires],
      ...status.objections.map(
        ({ kind, member, reason }) => [kind, reason ? `${member}: ${reason}` : member] as const,
      ),
    ]),
    ...tallyFields(status),
  ];
}

/** All that a vote on this review is bound to. */
export function ballotLines(status: ReviewStatus): string[] {
  const { evidence, checks } = status.plan.decision;
  return [
    ...statusLines(status),
    ...fields([
      ['incumbent', evidence.incumbent],
      ['candidate', evidence.candidate],
      ['roster', status.roster],
      ...checks.map(({ status, name, message }) => [status, `${name}: ${message}`] as const),
    ]),
  ];
}

export function listLine({ id, finality, blocker, plan }: ReviewStatus): string {
  const cells = [id, finality.padEnd(8), plan.subject.slice(0, 19), plan.decision.candidate];
  return `${cells.join('  ')}${blocker ? `: ${blocker}` : ''}`;
}
