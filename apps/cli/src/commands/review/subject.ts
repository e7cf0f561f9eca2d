import { existsSync } from 'node:fs';
import { type Digest, GateError, isDigest, quote } from '@gate/canon';

/** The digest of what is deployed: given as such, as `sha256sum` prints it, or as the file itself. */
export async function subjectOf(given: string): Promise<Digest> {
  const text = given.trim().toLowerCase();
  const digest = [text, `sha256:${text}`].find(isDigest);
  if (digest) return digest;
  // A mistyped digest must not come to mean a file that someone has given its name.
  if (!text.startsWith('sha256:') && existsSync(given)) {
    return (await (await import('@gate/batch/gatepack')).digestFile(given)) as Digest;
  }
  throw new GateError({
    code: 'bad-subject',
    cause: `${quote(given)} is neither a SHA-256 digest nor a file`,
    remedy: 'name the file to deploy, or give `sha256:` and 64 hexadecimal digits',
  });
}
