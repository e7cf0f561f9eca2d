import { type Entry, type Ledger, type LedgerRecord, SEAL_TYPE } from '@gate/ledger';
import { ACTION_TYPE, eventOf, step } from '../fold.ts';
import { requireCurrent } from '../lifecycle/incumbent.ts';
import { refuse } from '../refuse.ts';
import type { Roster } from '../roster.ts';
import { type Verified, verifySigned } from '../signed.ts';
import type { State } from '../state.ts';
import { CLOCK_SKEW, isoTime, MINUTE } from '../time.ts';
import { readState } from './read.ts';
import { matterOf, TAG, tagsOf } from './tags.ts';

/** An action that is on disk, and the state that follows from it. */
export interface Submitted {
  /** The review or proposal that it opened or is on. */
  readonly id: string;
  readonly member: string;
  readonly state: State;
}

/**
 * Records a signed action, which may be untrusted JSON, at the time `now`.
 *
 * @throws GateError if it breaks a rule. The ledger is then as it was.
 */
export function submit(ledger: Ledger, roster: Roster, value: unknown, now: number): Submitted {
  const signed = verifySigned(value);
  const id = matterOf(signed);
  requireTimely(signed, now);
  return ledger.transaction(() => {
    const state = readState(ledger, roster, { id });
    requireRate(ledger, signed, state.roster.rateLimit, now);
    // The rules judge the record as it was written, just as every later reader will.
    const event = eventOf(state, signed, record(ledger, state, signed));
    requireCurrent(state, event.action);
    step(state, event);
    return { id, member: event.member.id, state };
  });
}

/** Only a vote may be carried from elsewhere, and so be older than a few minutes. */
function requireTimely({ action }: Verified, now: number): void {
  const age = now - Date.parse(action.time);
  if (age >= -CLOCK_SKEW && (age <= CLOCK_SKEW || action.kind === 'vote')) return;
  const cause = `it was signed at ${action.time}, and the time here is ${isoTime(now)}`;
  refuse('wrong-time', cause, 'check both clocks, and sign it again');
}

function requireRate(ledger: Ledger, { key }: Verified, limit: number, now: number): void {
  const oldest = ledger.find({ tag: TAG.key(key.fingerprint) }).at(-limit);
  if (oldest === undefined) return;
  const wait = Date.parse(ledger.get(oldest).time) + MINUTE - now;
  // After a writer whose clock was far ahead, the ledger's times must not bar a revocation.
  if (wait <= 0 || wait > MINUTE + CLOCK_SKEW) return;
  const cause = `this key has reached its rate limit of ${limit} a minute`;
  refuse('rate-limited', cause, `try again in ${Math.ceil(wait / 1000)} s`);
}

function record(ledger: Ledger, state: State, signed: Verified): LedgerRecord {
  const { action, signature } = signed;
  const id = matterOf(signed);
  const entry: Entry = {
    type: ACTION_TYPE,
    tags: tagsOf(state, signed),
    data: { action, signature },
  };
  const own = `gate/${action.kind === 'open' || state.reviews.has(id) ? 'review' : 'govern'}/${id}`;
  // An appeal, a revocation or a whole deploy may follow a review's seal.
  const series = [own, `${own}/after`].find(
    (name) => ledger.last({ series: name })?.type !== SEAL_TYPE,
  );
  const closes = series !== undefined && ['seal', 'close', 'activate'].includes(action.kind);
  return ledger.get(
    closes ? ledger.seal(series, entry).seq - 1 : ledger.append([{ ...entry, series }]).last,
  );
}
