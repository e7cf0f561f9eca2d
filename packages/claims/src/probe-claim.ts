import { type ProbeStatus, probe } from '@gate/algebra';
import { admitClaim, type Claim } from './claim.ts';
import { type Budget, MOST_STEPS } from './logic/circuit.ts';
import { Logic } from './logic/logic.ts';
import { absence } from './relations/absence.ts';
import { conjunction } from './relations/conjunction.ts';
import { gate } from './relations/gate.ts';
import { ordering } from './relations/ordering.ts';
import type { Relation } from './relations/relation.ts';
import { toAgreement } from './text/agreement.ts';
import type { Fault } from './text/fault.ts';
import { printStatement } from './text/print.ts';
import { type Reading, read, readWithinLimits } from './text/read.ts';

/** A whole text, and how it differs from the user's. */
interface Version {
  readonly change: string;
  readonly text: string;
}

/** What the mutation probe made of a claim. */
export interface ClaimResult {
  readonly status: ProbeStatus;
  readonly claim: Claim;
  readonly reason: string;
  /** Each negation that was tried, as a whole text. */
  readonly twins: readonly { readonly change: string; readonly text: string }[];
  /** The faults of the text, or of the last twin, if that is not valid. */
  readonly errors: readonly Fault[];
}

/** An entry of the `available` list that a pack's `evidence` gate reads. */
export interface Attestation {
  readonly id: string;
  readonly passed: boolean;
}

/**
 * Passes a claim only if it holds of the text, and fails on each minimal negation of the text,
 * which must itself be valid.
 *
 * @throws GateError if the claim is malformed, or the text or the claim is past a limit.
 */
export function probeClaim(text: string, given: Claim): ClaimResult {
  const claim = admitClaim(given);
  const relation = relationOf(claim);
  const budget: Budget = { steps: MOST_STEPS };
  const original: Version = { change: 'none', text };
  // The probe finishes with each version before it turns to the next.
  let reading!: Reading;
  let objection: string | undefined;
  const { status, twins } = probe<Version>(
    {
      wellFormed(version) {
        reading = version === original ? readWithinLimits(text) : read(version.text);
        return reading.faults.length === 0;
      },
      holds() {
        const agreement = toAgreement(reading.statements);
        objection = relation.objection(agreement, new Logic(agreement, budget));
        return objection === undefined;
      },
      *twins() {
        const agreement = toAgreement(reading.statements);
        const mutations = relation.twins(agreement, new Logic(agreement, budget));
        for (const { change, statements } of mutations) {
          yield { change, text: `${statements.map(printStatement).join('\n')}\n` };
        }
      },
    },
    original,
  );
  const reasons: Record<ProbeStatus, string | undefined> = {
    'BASE GATE FAIL': 'the text is not valid',
    'RELATION ABSENT': objection,
    'MUTATION INFEASIBLE': 'the text has no other person, or nothing to hand over',
    'TWIN GATE FAIL': 'the negation of the claim is not a valid text',
    'NOT FALSIFIABLE': 'the claim also holds of its negation',
    'RELATION PASS': 'the claim holds, and fails on each of its negations',
  };
  return { status, claim, reason: reasons[status]!, twins, errors: reading.faults };
}

/** A claim's result as evidence for a pack, under the id that the pack requires. */
export function toAttestation(id: string, { status }: ClaimResult): Attestation {
  return { id, passed: status === 'RELATION PASS' };
}

function relationOf(claim: Claim): Relation {
  switch (claim.type) {
    case 'gate':
      return gate(claim.clause, claim.condition);
    case 'ordering':
      return ordering(claim.clause, claim.sequence);
    case 'conjunction':
      return conjunction(claim.predicate, claim.conjuncts);
    case 'absence':
      return absence(claim.to, claim.what);
  }
}
