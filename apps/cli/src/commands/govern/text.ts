import type {
  Amendment,
  PromotionStatus,
  ProposalStatus,
  Replayed,
  Standing,
} from '@gate/authority';
import { countOf, fields } from '../../output/report.ts';
import { tallyFields } from '../review/text.ts';

export function changeLines(changes: readonly Amendment[]): string[] {
  return fields(
    changes.map(({ rule, kind, message, looserByBps }) => {
      const amount = looserByBps === undefined ? '' : ` (looser by ${looserByBps / 100}%)`;
      return [kind, kind === 'same' || message === kind ? rule : `${rule}: ${message}${amount}`];
    }),
  );
}

export function corpusLines(corpus?: Replayed & { skipped?: readonly string[] }): string[] {
  if (!corpus) return [];
  const { replayed, changed, skipped = [] } = corpus;
  return fields([
    ['corpus', `${countOf(replayed, 'verdict')} replayed, ${changed.length} changed`],
    ...changed.map(({ name, from, to }) => ['verdict', `${name}: ${from} → ${to}`] as const),
    ...skipped.map((reason) => ['skipped', reason] as const),
  ]);
}

export function proposalLines(status: ProposalStatus): string[] {
  const { id, state, blocker, from, to } = status;
  const only = (these: readonly string[], others: readonly string[]): string =>
    these.filter((digest) => !others.includes(digest)).join(', ');
  return [
    `proposal ${id} is ${state}${state === 'OPEN' ? `, and ${blocker}` : ''}`,
    ...fields([
      ['route', status.route],
      ['author', `${status.author}, at ${status.proposed}`],
      ['reason', status.reason],
      ['retires', only(from.policies, to.policies)],
      ['accepts', only(to.policies, from.policies)],
      ['activated', status.activated],
      ['endorsed', status.endorsements.join(', ')],
    ]),
    ...changeLines(status.changes),
    ...corpusLines(status.corpus),
    ...tallyFields(status),
  ];
}

export function promotionLine({ id, state, subject, outcomes, stalled }: PromotionStatus): string {
  const results = outcomes.length > 0 ? ` after ${outcomes.join(', ')}` : '';
  return `promotion ${id} of ${subject.slice(0, 19)} is at ${state}${results}${stalled ? `; STALLED: ${stalled}` : ''}`;
}

export function promotionLines(status: PromotionStatus): string[] {
  const moves = status.moves.map(
    ({ state, time, member, note }) =>
      [state, `${time} ${member}${note ? `: ${note}` : ''}`] as const,
  );
  return [promotionLine(status), ...fields(moves)];
}

export function standingLines({
  member,
  standing,
  suspended,
  left,
  equivocations,
}: Standing): string[] {
  return [
    `${String(standing).padStart(5)}  ${member}${suspended ? ', suspended' : ''}${left ? ', has left' : ''}`,
    ...equivocations.map(({ id, contestUntil, contest, excused }) => {
      const outcome = excused ? 'excused' : `penalty from ${contestUntil}`;
      return `       equivocated on ${id}, ${outcome}${contest ? `; contested: ${contest}` : ''}`;
    }),
  ];
}
