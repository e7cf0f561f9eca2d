import { isGateError } from '@gate/canon';
import { type Member, memberWith, type Roster } from './roster.ts';
import { type Signed, verifySigned } from './signed.ts';

/** Two contradictory votes by one member. Anyone with the roster can check it. */
export type Equivocation = readonly [Signed, Signed];

/** The member whom an untrusted proof shows to have voted both ways, if it does. */
export function equivocator(proof: unknown, roster: Roster): Member | undefined {
  if (!Array.isArray(proof) || proof.length !== 2) return undefined;
  try {
    const [one, other] = [verifySigned(proof[0]), verifySigned(proof[1])];
    const [a, b] = [one.action, other.action];
    const opposed =
      a.kind === 'vote' && b.kind === 'vote' && a.on === b.on && a.choice !== b.choice;
    return opposed && one.key.text === other.key.text ? memberWith(roster, one.key) : undefined;
  } catch (error) {
    if (isGateError(error)) return undefined;
    throw error;
  }
}
