import { createPublicKey, hash, type KeyObject, type webcrypto } from 'node:crypto';
import { canonicalJson, GateError } from '@gate/canon';
import * as P from 'micro-packed';
import { BYTES, magnitude, TEXT } from './wire.ts';

/** An OpenSSH public key. */
export interface PublicKey {
  readonly type: string;
  /** As in a `.pub` file, without the comment. */
  readonly text: string;
  /** As `ssh-keygen -l` prints it. */
  readonly fingerprint: string;
  /** The same for every spelling of one key, such as with and without a security key around it. */
  readonly material: string;
  readonly key: KeyObject;
  /** What a security key was enrolled for. */
  readonly application?: Uint8Array;
}

const KEY = P.struct({ type: TEXT, fields: P.array(null, BYTES) });
const LEAST_RSA_BITS = 2048;

/** For each type, the key from its fields (RFC 4253, 5656 and 8709, and OpenSSH's PROTOCOL.u2f). */
const TYPES = new Map<string, [fields: number, (...fields: Uint8Array[]) => webcrypto.JsonWebKey]>([
  ['ssh-ed25519', [1, ed25519]],
  ['sk-ssh-ed25519@openssh.com', [2, ed25519]],
  ['ecdsa-sha2-nistp256', [2, ecdsa(256)]],
  ['ecdsa-sha2-nistp384', [2, ecdsa(384)]],
  ['ecdsa-sha2-nistp521', [2, ecdsa(521)]],
  ['sk-ecdsa-sha2-nistp256@openssh.com', [3, ecdsa(256)]],
  ['ssh-rsa', [2, (e, n) => ({ kty: 'RSA', e: url(magnitude(e)), n: url(magnitude(n)) })]],
]);

/**
 * Reads the line in a `.pub` file.
 *
 * @throws GateError `bad-key`, which never repeats the text, in case it is a secret.
 */
export function parsePublicKey(line: string): PublicKey {
  if (line.includes('PRIVATE KEY')) throw badKey('this is a private key');
  if (/[\r\n]/.test(line.trim())) throw badKey('there is more than one line');
  const [type = '', base64 = ''] = line.trim().split(/\s+/);
  if (!TYPES.has(type)) throw badKey('this is not an Ed25519, ECDSA or RSA key in OpenSSH form');
  const key = decodePublicKey(Buffer.from(base64, 'base64'));
  if (key?.text === `${type} ${base64}`) return key;
  const weak = type === 'ssh-rsa' ? `, or has under ${LEAST_RSA_BITS} bits` : '';
  throw badKey(`the key is damaged or cut short${weak}`);
}

/** The key in wire format, or nothing if it is malformed, weak or of an unknown type. */
export function decodePublicKey(blob: Uint8Array): PublicKey | undefined {
  try {
    const { type, fields } = KEY.decode(blob);
    const [count, toJwk] = TYPES.get(type) ?? [];
    if (!toJwk || fields.length !== count) return undefined;
    const jwk = toJwk(...fields);
    const key = createPublicKey({ key: jwk, format: 'jwk' });
    if ((key.asymmetricKeyDetails?.modulusLength ?? Infinity) < LEAST_RSA_BITS) return undefined;
    return {
      type,
      text: `${type} ${Buffer.from(blob).toString('base64')}`,
      fingerprint: `SHA256:${hash('sha256', blob, 'base64').slice(0, -1)}`,
      material: canonicalJson(jwk),
      key,
      application: type.startsWith('sk-') ? fields.at(-1) : undefined,
    };
  } catch {
    return undefined;
  }
}

function ed25519(point: Uint8Array): webcrypto.JsonWebKey {
  return { kty: 'OKP', crv: 'Ed25519', x: url(point) };
}

function ecdsa(bits: number): (curve: Uint8Array, point: Uint8Array) => webcrypto.JsonWebKey {
  const size = Math.ceil(bits / 8);
  return (curve, point) => {
    const named = Buffer.from(curve).toString() === `nistp${bits}`;
    if (!named || point[0] !== 4 || point.length !== 1 + 2 * size) {
      throw new RangeError('the point is not an uncompressed one on this curve');
    }
    const [x, y] = [url(point.subarray(1, 1 + size)), url(point.subarray(1 + size))];
    return { kty: 'EC', crv: `P-${bits}`, x, y };
  };
}

function url(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('base64url');
}

function badKey(cause: string): GateError {
  const remedy = 'give the line in a `.pub` file, which starts like `ssh-ed25519 AAAA`';
  return new GateError({ code: 'bad-key', cause, remedy });
}
