import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text as textOf } from 'node:stream/consumers';
import { GateError, isGateError, type Place } from '@gate/canon';
import type { Decision, SweepLine } from '@gate/packs';
import { readText } from '../read-text.ts';
import { hasKey, refusal, verifyLine, verifySweep } from './verify.ts';

/** What a file holds. */
export type Stored =
  | { readonly decision: Decision }
  | { readonly sweep: Iterable<SweepLine> | AsyncIterable<SweepLine> };

const LINES = /\.(jsonl|ndjson)$/i;
const LIMIT_MIB = 256;

/**
 * Reads a decision or a sweep from a file, an `--out` folder or `-`, and verifies all of it before
 * any of it is shown.
 *
 * @throws GateError if it is malformed, was edited, or contradicts itself.
 */
export async function readStored(file: string): Promise<Stored> {
  if (file === '-') return verifyWhole(await textOf(process.stdin), 'standard input');
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) return await readStored(join(file, 'decisions.jsonl'));
    if (stats.size <= LIMIT_MIB * 2 ** 20) {
      return await verifyWhole(readText(file, { mostMebibytes: LIMIT_MIB }), file);
    }
    if (LINES.test(file)) return await readInTwoPasses(file);
    const cause = `a file over ${LIMIT_MIB} MiB must be JSON Lines`;
    const remedy = 'store the sweep with --write FILE.jsonl';
    throw new GateError({ code: 'too-large', cause, remedy, at: { file } });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (isGateError(error) || !syscall) throw error;
    throw refusal('unreadable', code === 'ENOENT' ? 'no such file' : `cannot be read (${code})`, {
      file,
    });
  }
}

async function verifyWhole(text: string, file: string): Promise<Stored> {
  // Values that each start a line, the second straight after the first has ended.
  if (/^\s*\{[^\n]*\}\s*\n\s*\{/.test(text)) {
    const sweep: SweepLine[] = [];
    for await (const [value, at] of values(text.split('\n'), file))
      sweep.push(verifyLine(value, at));
    return { sweep };
  }
  const value = parse(text, { file });
  if (hasKey(value, 'decisions')) return { sweep: verifySweep(value, file) };
  const line = verifyLine(value, { file });
  const swept = 'error' in line || LINES.test(file);
  return swept ? { sweep: [line] } : { decision: line };
}

/** The first pass verifies, so that the second can stream and still show nothing unverified. */
async function readInTwoPasses(file: string): Promise<Stored> {
  const pass = (): AsyncIterable<[unknown, Place]> =>
    values(createInterface({ input: createReadStream(file), crlfDelay: Infinity }), file);
  for await (const [value, at] of pass()) verifyLine(value, at);
  async function* lines(): AsyncIterable<SweepLine> {
    for await (const [value] of pass()) yield value as SweepLine;
  }
  return { sweep: lines() };
}

async function* values(
  texts: Iterable<string> | AsyncIterable<string>,
  file: string,
): AsyncIterable<[unknown, Place]> {
  let line = 0;
  for await (const text of texts) {
    const at = { file, line: ++line };
    if (text.trim() !== '') yield [parse(text.trim(), at), at];
  }
}

function parse(text: string, at: Place): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const cause = text.trim() === '' ? 'the file is empty' : 'this is not complete JSON in UTF-8';
    throw refusal('not-json', cause, at);
  }
}
