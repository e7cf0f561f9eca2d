import { readFileSync } from 'node:fs';
import { GateError, isGateError } from '@gate/canon';

const FAULTS: Partial<Record<string, readonly [cause: string, remedy: string]>> = {
  ENOENT: ['there is no such file', 'check the path'],
  ERR_ENCODING_INVALID_ENCODED_DATA: ['the text is not UTF-8', 'save it as UTF-8'],
};

/** Parses a small text file, whatever its line endings, and names the file in any error. */
export function readText<Value>(file: string, parse: (text: string) => Value): Value {
  try {
    return parse(
      new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).replaceAll('\r\n', '\n'),
    );
  } catch (error) {
    throw unreadable(error, file);
  }
}

export function readJson(file: string): unknown {
  return readText(file, (text) => {
    try {
      return JSON.parse(text);
    } catch {
      const remedy = 'give the file as Gate wrote it';
      throw new GateError({ code: 'not-json', cause: 'this is not JSON', remedy });
    }
  });
}

/** Places a refusal in a file, or makes one of a system error. */
export function unreadable(error: unknown, file: string): unknown {
  if (isGateError(error)) {
    return new GateError({ ...error.problem, at: { file, ...error.problem.at } });
  }
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) return error;
  const [cause, remedy] = FAULTS[code] ?? [`cannot be read (${code})`, 'check the path'];
  return new GateError({ code: 'cannot-read', cause, remedy, at: { file } });
}
