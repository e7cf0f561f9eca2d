import { isGateError, quote } from '@gate/canon';
import type { LedgerRecord } from '@gate/ledger/proof';
import type { Kind } from './action.ts';
import { GOVERN_RULES } from './govern/rules.ts';
import { LIFECYCLE_RULES } from './lifecycle/rules.ts';
import { refuse } from './refuse.ts';
import { REVIEW_RULES } from './review/rules.ts';
import { memberWith, type Roster, rosterFrom } from './roster.ts';
import { type Verified, verifySigned } from './signed.ts';
import { STANDING_RULES } from './standing/rules.ts';
import type { Event, Rules, State } from './state.ts';
import { vote } from './vote.ts';

/** The type of the ledger records whose data is a signed action. */
export const ACTION_TYPE = 'gate.action';

type Place = Pick<LedgerRecord, 'seq' | 'time'>;
type Recorded = readonly [Verified, Place];

const RULES: Rules<Kind> = {
  vote,
  ...REVIEW_RULES,
  ...LIFECYCLE_RULES,
  ...GOVERN_RULES,
  ...STANDING_RULES,
};

/**
 * The state that a roster and some records, in their order, give. It is pure. An action that breaks
 * a rule is ignored, however it got into the ledger.
 *
 * @throws GateError for an action that cannot be read or verified: it may have been a revocation.
 */
export function fold(roster: Roster, records: Iterable<LedgerRecord>): State {
  const actions: Recorded[] = [];
  for (const { type, seq, time, data } of records) {
    if (type === ACTION_TYPE) actions.push([verifyRecord(seq, data), { seq, time }]);
  }
  return run(originOf(roster, actions), actions);
}

/**
 * A team may put an activated roster in its file. So that its limits and its incumbent are not then
 * forgotten, the fold starts from an earlier roster, but only one whose signed chain has led to the
 * given one before anything was signed under that. Nothing from before can then authorise.
 */
function originOf(given: Roster, actions: readonly Recorded[]): Roster {
  const firstUse = actions.findIndex(([{ action }]) => action.roster === given.digest);
  const before = firstUse < 0 ? actions : actions.slice(0, firstUse);
  for (const [{ action }] of before) {
    if (action.kind !== 'propose') continue;
    try {
      const earlier = rosterFrom(action.from);
      if (run(earlier, before).roster.digest === given.digest) return earlier;
    } catch (error) {
      if (!isGateError(error)) throw error;
    }
  }
  return given;
}

function run(roster: Roster, actions: readonly Recorded[]): State {
  const state: State = {
    roster,
    since: -Infinity,
    reviews: new Map(),
    proposals: new Map(),
    amended: new Map(),
    offences: [],
    left: new Set(),
    seen: new Set(),
    ignored: [],
  };
  for (const [signed, place] of actions) {
    try {
      step(state, eventOf(state, signed, place));
    } catch (error) {
      if (!isGateError(error)) throw error;
      state.ignored.push({ signed, problem: error.problem });
    }
  }
  return state;
}

function verifyRecord(seq: number, data: unknown): Verified {
  try {
    return verifySigned(data);
  } catch (error) {
    if (!isGateError(error)) throw error;
    const cause = `record ${seq} cannot be trusted: ${error.problem.cause}`;
    refuse('untrusted-record', cause, 'restore the ledger from a copy, or upgrade Gate');
  }
}

/** Makes the checks that every action must pass. */
export function eventOf(
  { roster, since, seen, left }: State,
  signed: Verified,
  { seq, time }: Place,
): Event {
  const { action, key, digest } = signed;
  if (action.roster !== roster.digest) {
    const cause = `it was signed under another roster, ${action.roster}`;
    refuse('other-roster', cause, 'use that roster, or start again under this one');
  }
  const member =
    memberWith(roster, key) ??
    refuse('unknown-key', `the key ${key.fingerprint} is not in the roster`, "use a member's key");
  if (member.role === 'viewer') {
    refuse('not-allowed', `${quote(member.id)} is a viewer, who may only read`, 'ask a member');
  }
  if (left.has(key.text)) refuse('not-allowed', `${quote(member.id)} has left`, 'ask a member');
  if (seen.has(digest))
    refuse('replayed', `this ${action.kind} is already recorded`, 'it counts once');
  const times = [Date.parse(action.time), Date.parse(time)];
  return { ...signed, member, seq, time: Math.max(...times, since), earliest: Math.min(...times) };
}

export function step<Which extends Kind>(state: State, event: Event<Which>): void {
  RULES[event.action.kind as Which](state, event);
  state.seen.add(event.digest);
}
