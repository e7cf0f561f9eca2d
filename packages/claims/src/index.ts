export { checkText, type InvalidText, type Triple, type ValidText } from './check.ts';
export type { Claim } from './claim.ts';
export { type Attestation, type ClaimResult, probeClaim, toAttestation } from './probe-claim.ts';
export { selftest, type Trial } from './selftest.ts';
export type { Fault } from './text/fault.ts';
