import { readText, unreadableFile } from '@gate/batch';
import { GateError, isGateError } from '@gate/canon';

/** About the longest text that Node can hold, so that no bundle that Gate wrote is refused. */
const MOST_MEBIBYTES = 512;

/** Parses a text file, whatever its line endings, and names the file in any error. */
export function parseFile<Value>(file: string, parse: (text: string) => Value): Value {
  try {
    return parse(readText(file, { mostMebibytes: MOST_MEBIBYTES }).replaceAll('\r\n', '\n'));
  } catch (error) {
    throw unreadable(error, file);
  }
}

export function readJson(file: string): unknown {
  return parseFile(file, (text) => {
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
  return code === undefined ? error : unreadableFile(file, code);
}
