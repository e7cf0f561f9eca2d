import { canonicalJson, type Digest, semanticDigest } from '@gate/canon';
import { isIntactRecord, type LedgerRecord, type TreeHead } from '@gate/ledger/proof';
import type { Envelope } from '../dsse.ts';
import { fold } from '../fold.ts';
import { refuse } from '../refuse.ts';
import { findReview } from '../review/find.ts';
import type { Roster } from '../roster.ts';
import { envelopeOf } from '../signed.ts';
import type { State } from '../state.ts';
import { select } from './read.ts';
import { withSoundLedger } from './sound.ts';

const BUNDLE_VERSION = 'gate.bundle/v1';

/** One review as it stood when it was exported. With a roster, it verifies offline. */
export interface Bundle {
  readonly apiVersion: typeof BUNDLE_VERSION;
  readonly review: string;
  /** The plan and its decision as an in-toto Statement, with the author's SSHSIG signature. */
  readonly envelope: Envelope;
  /** The ledger at the time of the export. */
  readonly head: TreeHead;
  readonly records: readonly LedgerRecord[];
  /** Covers all the other fields. */
  readonly digest: Digest;
}

/** Verifies the ledger in `file`, and gives everything in it that bears on one review. */
export function exportBundle(file: string, roster: Roster, id: string): Bundle {
  return withSoundLedger(file, undefined, (ledger) => {
    const { state, records } = select(ledger, roster, { id });
    const [envelope, head] = [envelopeIn(state, id), ledger.head()];
    const content = { apiVersion: BUNDLE_VERSION, review: id, envelope, head, records } as const;
    return { ...content, digest: semanticDigest(content) };
  });
}

/**
 * Folds the records of an untrusted bundle.
 *
 * @throws GateError if it is not a bundle, or was edited.
 */
export function readBundle(bundle: unknown, roster: Roster): State {
  const { digest, ...content } = Object(bundle) as Bundle;
  const { apiVersion, review, envelope, records } = content;
  const remedy = 'give the unedited output of `gate review export`';
  if (apiVersion !== BUNDLE_VERSION || typeof review !== 'string' || !Array.isArray(records)) {
    refuse('bad-bundle', 'this is not a bundle that this release can read', remedy);
  }
  if (digest !== semanticDigest(content) || !records.every(isIntactRecord) || !inOrder(records)) {
    refuse('bad-bundle', 'the bundle was edited', remedy);
  }
  const state = fold(roster, records);
  const signed = envelopeIn(state, review);
  if (canonicalJson(envelope ?? null) !== canonicalJson(signed)) {
    refuse('bad-bundle', 'the envelope is not the one that the author signed', remedy);
  }
  return state;
}

/** A proposal can be exported too, for a vote on another machine. */
function envelopeIn(state: State, id: string): Envelope {
  return envelopeOf((state.proposals.get(id) ?? findReview(state, id)).opening);
}

function inOrder(records: readonly LedgerRecord[]): boolean {
  return records.every(({ seq, time }, at) => {
    const before = records[at - 1] ?? { seq: 0, time: '' };
    return seq > before.seq && time >= before.time && Number.isFinite(Date.parse(time));
  });
}
