import type { Outcome } from '@gate/algebra';
import type { Signed } from '@gate/authority';
import type { Attempt } from '@gate/batch/record';
import type { Round } from '@gate/batch/ship';
import type { Digest } from '@gate/canon';
import type { LedgerRecord, TreeHead } from '@gate/ledger';
import type { DropRow, SweepLine } from '@gate/packs';
import type { Progress } from '@gate/shipgate';
import type { Printed } from '../../apps/cli/src/output/printed.ts';
import type { SweepCounts } from '../../packages/render/src/view/counts.ts';

/** The JSON that Gate prints or stores, by the name of its schema. */
export interface Written extends Printed {
  decision: SweepLine;
  sweep: { apiVersion: 'gate.sweep/v1'; decisions: SweepLine[]; counts: SweepCounts };
  'sweep-summary': {
    apiVersion: 'gate.sweep-summary/v1';
    key: Digest;
    counts: Record<'candidates' | Outcome | 'errors', number>;
    promoted: string[];
  };
  drop: DropRow;
  'ragopt-decision': {
    api_version: 'ragopt-gate-decision/v1';
    policy_name: string;
    policy_digest: Digest;
    status: 'pass' | 'fail';
    checks: { phase: string; name: string; passed: boolean; message: string; values?: unknown }[];
    reasons?: string[];
  };
  'ship-round': Round;
  'ship-state': { apiVersion: 'gate.ship-state/v1' } & Progress;
  'ledger-record': LedgerRecord;
  /** Folded into `ledger-record`: the `data` of each `type` that Gate writes. */
  'ledger-data': {
    'gate.decision': Attempt;
    'gate.sweep': { candidates: number; outcomes: Record<Outcome, number> };
    'gate.round': Round;
    'gate.action': Signed;
    'ledger.seal': TreeHead;
  };
}
