import { readFileSync, statSync } from 'node:fs';
import { GateError } from '@gate/canon';

/** What kind of file is wanted, for the limit and the wording of a refusal. */
interface Wanted {
  readonly noun?: string;
  readonly ifMissing?: string;
  readonly mostMebibytes?: number;
  /** For a file whose exact bytes have a digest. */
  readonly keepsByteOrderMark?: boolean;
}

/** The text of a UTF-8 file, of up to 64 MiB unless less is wanted. */
export function readText(file: string, wanted: Wanted = {}): string {
  const { mostMebibytes = 64, keepsByteOrderMark: ignoreBOM } = wanted;
  try {
    const found = statSync(file);
    if (found.size <= mostMebibytes * 2 ** 20 && !found.isCharacterDevice())
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM }).decode(readFileSync(file));
  } catch (error) {
    throw unreadableFile(file, (error as NodeJS.ErrnoException).code, wanted);
  }
  throw unreadableFile(file, 'EFBIG', wanted);
}

/** The refusal of a file, for the `code` of a system error. */
export function unreadableFile(
  file: string,
  code = 'unknown',
  { noun = 'file', ifMissing = 'check the path', mostMebibytes = 64 }: Wanted = {},
): GateError {
  const faults: Partial<Record<string, readonly [cause: string, remedy: string]>> = {
    ENOENT: [`there is no such ${noun}`, ifMissing],
    EISDIR: ['this is a folder', 'name a file'],
    EFBIG: [`the ${noun} is larger than ${mostMebibytes} MiB`, 'check that it is the right file'],
    ERR_ENCODING_INVALID_ENCODED_DATA: [`the ${noun} is not UTF-8 text`, 'save it as UTF-8'],
  };
  const [cause, remedy] = faults[code] ?? [
    `the ${noun} cannot be read (${code})`,
    'name a file that you may read',
  ];
  return new GateError({ code: 'unreadable-file', at: { file }, cause, remedy });
}
