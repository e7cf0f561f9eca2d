import { resolve } from 'node:path';
import type { ByteDigest } from '@gate/canon';
import { FORMATS } from './formats/index.ts';
import { FileSource } from './input/source.ts';
import { chooseArm, load } from './read.ts';
import { FileReader, type ScheduledReadOptions } from './read-file.ts';
import { isPipe, parseSpec } from './spec.ts';

/** What an arm spec names, in terms that hold in another folder or on another machine. */
export interface Identity {
  /** The same spec with absolute paths. */
  readonly spec: string;
  /** The digest that the arm has when it is read. */
  readonly digest: ByteDigest;
}

/**
 * Identifies an arm, without parsing it if it is one file that stands alone. A pipe can be read
 * only once, so it has no identity and is left unread. Nor is an arm read whose digest is `known`.
 */
export async function identifyArm(
  spec: string,
  options: ScheduledReadOptions = {},
  known?: ByteDigest,
): Promise<Identity | undefined> {
  const parsed = await parseSpec(spec);
  if (parsed.paths.some(isPipe)) return undefined;
  const paths = parsed.paths.map((path) => resolve(path)).join('+');
  const absolute = parsed.arm === undefined ? paths : `${paths}#${parsed.arm}`;
  if (known) return { spec: absolute, digest: known };
  const reader = new FileReader(options);
  const source = new FileSource(parsed.paths[0]!);
  const format = reader.formatOf(source);
  const standsAlone = !format || (FORMATS.includes(format) && !format.opensOthers);
  if (parsed.paths.length === 1 && !source.isFolder && standsAlone)
    return { spec: absolute, digest: source.digest() };
  return { spec: absolute, digest: chooseArm(await load(parsed, reader), parsed.arm).digest };
}
