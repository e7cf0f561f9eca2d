import type { Cause } from './round.ts';

/** Ends a round early, from however deep. It never leaves the loop. */
export class Setback extends Error {
  readonly code: Cause;

  constructor(code: Cause, reason: string) {
    super(reason);
    this.code = code;
  }
}
