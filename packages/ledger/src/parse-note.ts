import { canonicalJson, GateError, isGateError, type Place, quote } from '@gate/canon';
import { badEntry } from './entry.ts';

/** Each string, with the colon after it if it is a key, and each number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(?:\s*:)?|[-\d][-+.\deE]*/g;

/** Parses JSON text, refusing what a record could not keep: a repeated key or a long integer. */
export function parseNote(text: string, at?: Place): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const kept = canonicalJson(value);
    if (kept !== text) requireNoLoss(text, kept);
    return value;
  } catch (error) {
    const cause = `${quote(text)} is not JSON`;
    const syntax = { code: 'not-json', cause, remedy: 'give one JSON value a line' };
    throw new GateError({ ...(isGateError(error) ? error.problem : syntax), at });
  }
}

function requireNoLoss(text: string, kept: string): void {
  const tokens = text.match(TOKEN) ?? [];
  const rounded = tokens.find((token) => /^-?\d{16,}$/.test(token) && String(+token) !== token);
  if (rounded) throw badEntry(`${quote(rounded)} would be rounded`, 'write it as a string');
  const keys = (all: string[]): number => all.filter((token) => token.endsWith(':')).length;
  if (keys(tokens) !== keys(kept.match(TOKEN) ?? [])) {
    throw badEntry('an object repeats a key, and would lose a value', 'rename one of them');
  }
}
