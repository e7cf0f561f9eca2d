import { createPrivateKey, createPublicKey, type KeyObject, sign } from 'node:crypto';
import { GateError } from '@gate/canon';
import {
  type NoteSigner,
  type NoteVerifier,
  openNote,
  parseCheckpoint,
  parseVerifierKey,
} from '@gate/ledger/proof';
import type { KeptCheckpoint } from '../../output/printed.ts';
import { parseFile } from '../../read-file.ts';

export const MAKE_KEY = 'openssl genpkey -algorithm ed25519 -out ledger.key';

export const SIGNATURE_TEXT = {
  verified: "the checkpoint's signature is good",
  invalid: 'the checkpoint is not signed by this key',
  unchecked: 'no signature was checked: the checkpoint is trusted as given (--key checks one)',
};

export function readCheckpoint(file: string, keyFile?: string): KeptCheckpoint {
  const [note, checkpoint] = parseFile(file, (text) => {
    // `$(...)` and secret stores drop the last newline, and editors add more.
    const whole = `${text.trim()}\n`;
    return [whole, parseCheckpoint(whole)] as const;
  });
  if (keyFile === undefined) return { ...checkpoint, signature: 'unchecked' };
  const signed = openNote(note, [readVerifier(keyFile, checkpoint.origin)]) !== undefined;
  return { ...checkpoint, signature: signed ? 'verified' : 'invalid' };
}

/** A PEM key has no name of its own, and signs under the checkpoint's origin. */
export function readSigner(file: string): Omit<NoteSigner, 'name'> {
  const key = parseFile(file, (text) => parsePem(text, createPrivateKey, 'private'));
  return { publicKey: rawPublicKey(key), sign: (message) => sign(null, message, key) };
}

function readVerifier(file: string, origin: string): NoteVerifier {
  return parseFile(file, (text) =>
    /^\S+$/.test(text.trim())
      ? parseVerifierKey(text.trim())
      : { name: origin, publicKey: rawPublicKey(parsePem(text, createPublicKey, 'public')) },
  );
}

function parsePem(text: string, parse: (text: string) => KeyObject, kind: string): KeyObject {
  const refusal = new GateError({
    code: 'bad-key',
    cause: `this is not an unencrypted Ed25519 ${kind} key in PEM form, as OpenSSL writes it`,
    remedy: `make a key with \`${MAKE_KEY}\``,
  });
  try {
    const key = parse(text);
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    throw refusal;
  }
  throw refusal;
}

function rawPublicKey(key: KeyObject): Uint8Array {
  return Buffer.from(key.export({ format: 'jwk' }).x!, 'base64url');
}
