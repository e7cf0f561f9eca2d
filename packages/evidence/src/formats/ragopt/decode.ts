import type { Place } from '@gate/canon';
import { parseJson } from '../../json/parse.ts';
import type { Source } from '../../reader.ts';
import { broken } from './broken.ts';
import { type Codec, Mismatch } from './codec.ts';
import { withLiterals } from './go-json.ts';

/** A whole JSON file of the run. */
export function readRecord<Value>(codec: Codec<Value>, file: Source): Value {
  return decode(codec, file.text(), { file: file.path });
}

/** JSON text as a record. */
export function decode<Value>(codec: Codec<Value>, text: string, at: Place): Value {
  parseJson(text, at);
  try {
    return codec.read(withLiterals(text));
  } catch (error) {
    if (error instanceof Mismatch)
      throw broken(error.message, { ...at, key: error.path.join('.') });
    throw error instanceof SyntaxError ? broken('a number is not finite', at) : error;
  }
}
