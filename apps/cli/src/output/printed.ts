import type {
  Application,
  Bundle,
  PromotionStatus,
  ProposalStatus,
  ReviewStatus,
  Roster,
  Standing,
} from '@gate/authority';
import type { PolicyComparison } from '@gate/batch/corpus';
import type { Inspected, Validation } from '@gate/batch/gatepack';
import type { SavedProbe } from '@gate/batch/probe';
import type { Round } from '@gate/batch/ship';
import type { Digest } from '@gate/canon';
import type { Attestation, ClaimResult, InvalidText, Trial, ValidText } from '@gate/claims';
import type { ResultsSummary } from '@gate/evidence';
import type { TreeHead, Verification } from '@gate/ledger';
import type { Checkpoint, GrowthProof, RecordProof } from '@gate/ledger/proof';
import type { Decision } from '@gate/packs';
import type {
  CoverageRow,
  Gate,
  GateReport,
  ResolvedBinding,
  ResolvedPack,
} from '@gate/packs/gatepack';

/** What the commands print as JSON. Each is published as the JSON Schema of its name. */
export interface Printed {
  read: ResultsSummary;
  probe: { apiVersion: 'gate.probe/v1' } & SavedProbe;
  'ship-run': {
    apiVersion: 'gate.ship/v1';
    branch: string;
    tip: string;
    escalated: boolean;
    rounds: Round[];
  };

  'gate-report': GateReport;
  'pack-validate': { valid: boolean; files: Validation[] };
  'pack-resolve': Inspected['pin'] &
    Pick<Inspected, 'dropped'> &
    ({ pack: ResolvedPack['composed'] } | BoundGates);
  'pack-verify': { verified: true } & Pick<GateReport, 'decision' | 'digest'>;
  'pack-coverage': CoverageRow[];

  'ledger-append': { appended: number; first: number; last: number };
  'ledger-seal': { series: string; seq: number } & TreeHead;
  'ledger-verify': Verification & { checkpoint?: KeptCheckpoint };
  'ledger-checkpoint': Checkpoint & { note: string; verifierKey?: string };
  'ledger-proof': RecordProof | GrowthProof;
  'ledger-check-proof': { valid: boolean } & Pick<KeptCheckpoint, 'signature'>;
  'ledger-replay': { reproduced: boolean; results: ReplayedRecord[] };
  'ledger-import': { records: number; root: Digest };

  roster: Roster['document'];
  'review-roster': Roster['document'] & { digest: Digest; eligible: number; quorum: number };
  'review-status': ReviewStatus;
  'review-list': { reviews: ReviewStatus[]; ignored: number };
  'review-vote': { id: string; file: string };
  'review-bundle': Bundle;
  verify:
    | ({ authorised: true } & ApplicationFields)
    | { authorised: false; subject: Digest; reason: string };

  'govern-diff': PolicyComparison;
  'govern-proposal': ProposalStatus;
  'govern-history': { proposals: ProposalStatus[]; digest: Digest; roster: Roster['document'] };
  'govern-promotion': PromotionStatus;
  'govern-verify': PromotionStatus & { outcome: Decision['outcome']; decision: Decision };
  'govern-status': { incumbent: Digest | null; stalled: string[]; promotions: PromotionStatus[] };
  'govern-standing': { members: Standing[] };

  'claims-check': ValidText | InvalidText;
  'claims-probe': ClaimResult & { attestation?: Attestation };
  'claims-selftest': { ok: boolean; trials: readonly Trial[] };
}

/** Without the brand, which only the compiler sees. */
type ApplicationFields = { [Key in keyof Application]: Application[Key] };

interface BoundGates extends Pick<ResolvedBinding, 'floors' | 'parameters'> {
  gates: ({ pack: string } & Gate)[];
}

/** A checkpoint, and what is known of its signature. */
export interface KeptCheckpoint extends Checkpoint {
  readonly signature: 'verified' | 'invalid' | 'unchecked';
}

/** What became of one recorded decision when it was made again. */
export interface ReplayedRecord {
  readonly seq: number;
  readonly candidate: string;
  readonly status: 'same' | 'different' | 'unavailable';
  readonly recorded: Decision['outcome'];
  readonly recomputed?: Decision['outcome'];
  readonly differences?: readonly string[];
  readonly error?: string;
}
