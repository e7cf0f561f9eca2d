import { GateError, type Place, quote } from '@gate/canon';

/** A run folder that breaks one of ragopt's rules. */
export function broken(cause: string, at: Place): GateError {
  const remedy = 'use the run folder as ragopt wrote it, or run the evaluation again';
  return new GateError({ code: 'broken-run', cause, remedy, at });
}

/** Requires a field to repeat what the run says elsewhere. */
export function expectSame(key: string, found: string, wanted: string, at: Place): void {
  if (found !== wanted)
    throw broken(`it is ${quote(found)}, but should be ${quote(wanted)}`, { ...at, key });
}
