import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as authority from '@gate/authority';
import { byteDigest, semanticDigest } from '@gate/canon';
import { Ledger } from '@gate/ledger';
import { onTestFinished } from 'vitest';
import { softwareKey } from './keys.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const START = Date.UTC(2030, 0, 1);
export const SUBJECT = byteDigest('release 1');
export const POLICY = byteDigest('policy');

const ROLES = {
  author: 'member',
  owner: 'owner',
  admin: 'admin',
  m1: 'member',
  m2: 'member',
  viewer: 'viewer',
};
export const KEYS = Object.fromEntries(
  [...Object.keys(ROLES), 'stranger'].map((id) => [id, softwareKey()]),
);
export const MEMBERS = Object.entries(ROLES).map(([id, role]) => ({
  id,
  role,
  key: KEYS[id].text,
}));

/** Four members may vote on the author's reviews, so three make a quorum. */
export const rosterOf = (changes = {}) =>
  authority.parseRoster(
    JSON.stringify({ members: MEMBERS, disputeWindow: '24h', policies: [POLICY], ...changes }),
  );

export function decisionOf({
  outcome = 'PROMOTE',
  policy = POLICY,
  from = 'old',
  to = 'new',
} = {}) {
  const decision = {
    apiVersion: 'gate.decision/v1',
    candidate: to,
    incumbent: from,
    outcome,
    policy: { name: 'synthetic', digest: policy },
    evidence: { incumbent: byteDigest(from), candidate: byteDigest(to) },
    checks: [{ name: 'better', status: outcome === 'PROMOTE' ? 'pass' : 'fail', message: '' }],
  };
  return { ...decision, digest: semanticDigest(decision) };
}

export const signed = (who, action, namespace?) => ({
  action,
  signature: KEYS[who].sign(authority.messageOf(action), namespace),
});

/** Another digest with the same short id. */
export const lookalike = (digest) => digest.slice(0, -1) + (digest.endsWith('0') ? '1' : '0');

export function scratch() {
  const dir = mkdtempSync(join(tmpdir(), 'gate-authority-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A roster, a ledger and a clock that the test moves. */
export function team(changes = {}) {
  const file = join(scratch(), 'gate.ledger');
  const ledger = new Ledger(file, { clock: () => self.now });
  onTestFinished(() => ledger.close());
  const self = {
    file,
    ledger,
    roster: rosterOf(changes),
    now: START,
    state: (id?) => authority.readState(ledger, self.roster, { id }),
    folded: () => authority.fold(self.roster, ledger.records()),
    status: (id) => authority.reviewStatus(self.state(id), id, self.now),
    submit: (value) => authority.submit(ledger, self.roster, value, self.now),
    /** Writes as a program that skips `submit` would. */
    inject: (id, data) =>
      ledger.append([{ type: 'gate.action', tags: [`gate/matter:${id}`], data }]),
    propose: (request, who = 'author') =>
      self.submit(signed(who, authority.draftProposal(self.state(), request, self.now))).id,
    proposal: (id) => authority.proposalStatus(self.state(), id, self.now),
    promotion: (id) => authority.promotionStatus(self.state(id), id, self.now),
    opening: (request = {}) =>
      authority.draftReview(
        self.state(),
        { subject: SUBJECT, decision: decisionOf(), ...request },
        self.now,
      ),
    open: (request = {}, who = 'author') => self.submit(signed(who, self.opening(request))).id,
    action(kind, id, more = {}) {
      const state = self.state(id);
      const { digest: on } = state.proposals.get(id) ?? state.reviews.get(id);
      return authority.draft(state, { kind, on, ...more }, self.now);
    },
    act: (who, kind, id, more = {}) => self.submit(signed(who, self.action(kind, id, more))),
    vote: (who, id, choice = 'approve') => self.act(who, 'vote', id, { choice }),
    /** Opens a review and brings it to its quorum. */
    approved(request = {}) {
      return ledger.transaction(() => {
        const id = self.open(request);
        for (const who of ['owner', 'admin', 'm1']) self.vote(who, id);
        return id;
      });
    },
    authorise: (more = {}) =>
      authority.authorise({
        roster: self.roster,
        ledger: file,
        subject: SUBJECT,
        now: self.now,
        ...more,
      }),
  };
  return self;
}

/** The code of the refusal, or undefined if there was none. */
export function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error.name !== 'GateError') throw error;
    return error.code;
  }
}
