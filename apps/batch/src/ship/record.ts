import { canonicalJson } from '@gate/canon';
import type { Ledger } from '@gate/ledger';
import type { Round } from '@gate/shipgate';

/** The type of the ledger records whose data is a round. */
const ROUND_TYPE = 'gate.round';

/** Appends a round, unless it is offered `again` and is already there. */
export function recordRound(ledger: Ledger, round: Round, again: boolean): void {
  const tag = `branch:${round.branch}`;
  const last = again ? ledger.last({ type: ROUND_TYPE, tag }) : undefined;
  if (last && canonicalJson(last.data) === canonicalJson(round)) return;
  ledger.append([{ type: ROUND_TYPE, tags: [tag], data: round }]);
}
