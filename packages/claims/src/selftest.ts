import type { ProbeStatus } from '@gate/algebra';
import type { Claim } from './claim.ts';
import { probeClaim } from './probe-claim.ts';

/** One known answer, and the answer that the probe gave. */
export interface Trial {
  readonly name: string;
  readonly expected: ProbeStatus;
  readonly status: ProbeStatus;
}

const CANARY = `LEX Canary.
"Keeper" is a person.
"Courier" is a person.
"Outsider" is a person.
"Parcel" is data.
"Weighed" is a binary.
"Stamped" is a binary.
"Cleared" is defined as: Weighed is declared and Stamped is declared.
CLAUSE: Dispatch.
The Keeper may, if Cleared is declared: register the Parcel, and then send the Parcel to the Courier.
`;

const GATE: Claim = { type: 'gate', clause: 'Dispatch', condition: 'Stamped' };
const ORDER: Claim = {
  type: 'ordering',
  clause: 'Dispatch',
  sequence: ['register:Parcel', 'send:Parcel'],
};
const BOTH: Claim = {
  type: 'conjunction',
  predicate: 'Cleared',
  conjuncts: ['Weighed', 'Stamped'],
};
const SECRET: Claim = { type: 'absence', to: 'Outsider', what: 'Parcel' };

const KNOWN: readonly (readonly [string, ProbeStatus, Claim, from?: string, to?: string])[] = [
  ['gate', 'RELATION PASS', GATE],
  ['ordering', 'RELATION PASS', ORDER],
  ['conjunction', 'RELATION PASS', BOTH],
  ['absence', 'RELATION PASS', SECRET],
  ['negated condition', 'RELATION ABSENT', GATE, 'Cleared is', 'Cleared is not'],
  ['alternative actions', 'RELATION ABSENT', ORDER, 'and then', 'or'],
  ['alternative conjuncts', 'RELATION ABSENT', BOTH, 'declared and', 'declared or'],
  ['forbidden route', 'RELATION ABSENT', SECRET, 'the Courier', 'the Outsider'],
  ['unknown verb', 'BASE GATE FAIL', GATE, 'register', 'inspect'],
  ['name defined twice', 'BASE GATE FAIL', GATE, '"Outsider"', '"Courier"'],
  [
    'nothing to hand over',
    'MUTATION INFEASIBLE',
    { type: 'absence', to: 'Outsider' },
    'data',
    'time',
  ],
  ['recipient that cannot receive', 'TWIN GATE FAIL', { ...SECRET, to: 'Weighed' }],
  [
    'sequence that is its own reverse',
    'NOT FALSIFIABLE',
    { ...ORDER, sequence: ['send:Parcel', 'send:Parcel'] },
    'register the Parcel',
    'send the Parcel to themselves',
  ],
];

/** Probes a canary and broken copies of it, which between them have all six results. */
export function selftest(): { readonly ok: boolean; readonly trials: readonly Trial[] } {
  const trials = KNOWN.map(([name, expected, claim, from = '', to = '']) => ({
    name,
    expected,
    status: probeClaim(CANARY.replace(from, to), claim).status,
  }));
  return { ok: trials.every(({ expected, status }) => expected === status), trials };
}
