import { spawnSync } from 'node:child_process';
import { generateKeyPairSync, hash, sign } from 'node:crypto';

/** In CI a missing `ssh-keygen` is a failure. Elsewhere the tests that need it are skipped. */
export function needSshKeygen({ skip }) {
  const missing = spawnSync('ssh-keygen', ['-?']).error !== undefined;
  skip(missing && process.env.CI !== 'true', 'ssh-keygen is not installed');
}

export const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
export const wire = (...parts) =>
  Buffer.concat(parts.flatMap((part) => [uint32(Buffer.byteLength(part)), Buffer.from(part)]));
const sha256 = (bytes) => hash('sha256', bytes, 'buffer');
const mpint = (bytes) =>
  bytes[0] === 0 ? mpint(bytes.subarray(1)) : Buffer.from(bytes[0] > 127 ? [0, ...bytes] : bytes);

export const armour = (blob) =>
  `-----BEGIN SSH SIGNATURE-----\n${blob.toString('base64')}\n-----END SSH SIGNATURE-----\n`;
export const unarmour = (text) => Buffer.from(text.replace(/-----.*-----/g, ''), 'base64');

export const KEY_TYPES = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ssh-rsa',
  'sk-ssh-ed25519@openssh.com',
  'sk-ecdsa-sha2-nistp256@openssh.com',
];

/** A new private key, with the fields of its public half. */
function generate(type) {
  if (type === 'ssh-rsa') {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const { e, n } = privateKey.export({ format: 'jwk' });
    return { privateKey, fields: [e, n].map((text) => mpint(Buffer.from(text, 'base64url'))) };
  }
  const isEcdsa = type.includes('ecdsa');
  const { publicKey, privateKey } = isEcdsa
    ? generateKeyPairSync('ec', { namedCurve: 'P-256' })
    : generateKeyPairSync('ed25519');
  const point = publicKey.export({ format: 'der', type: 'spki' }).subarray(isEcdsa ? -65 : -32);
  return { privateKey, fields: isEcdsa ? ['nistp256', point] : [point] };
}

/** A signer that shares no code with the verifier. It plays a security key, too. */
export function softwareKey(type = 'ssh-ed25519') {
  const [isDevice, isEcdsa, isRsa] = ['sk-', 'ecdsa', 'ssh-rsa'].map((part) => type.includes(part));
  const { privateKey, fields } = generate(type);
  if (isDevice) fields.push('ssh:');
  const blob = wire(type, ...fields);
  return {
    type,
    fields,
    text: `${type} ${blob.toString('base64')}`,
    /** `odd` changes parts of the format before they are signed, so the mathematics still holds. */
    sign(message, namespace = 'gate-approval', odd = {}) {
      const {
        version = 1,
        hashName = 'sha512',
        algorithm = isRsa ? 'rsa-sha2-256' : type,
        innerHash = isEcdsa || isRsa ? 'sha256' : null,
        device = Buffer.from(isDevice ? [1, 0, 0, 0, 9] : []),
        number = mpint,
      } = odd;
      const header = wire(namespace, '', hashName);
      const digest = wire(hash(hashName, message, 'buffer'));
      const signed = Buffer.concat([Buffer.from('SSHSIG'), header, digest]);
      const data = isDevice ? Buffer.concat([sha256('ssh:'), device, sha256(signed)]) : signed;
      const raw = sign(innerHash, data, { key: privateKey, dsaEncoding: 'ieee-p1363' });
      const bytes = isEcdsa ? wire(number(raw.subarray(0, 32)), number(raw.subarray(32))) : raw;
      const inner = wire(Buffer.concat([wire(algorithm, bytes), device]));
      return armour(
        Buffer.concat([Buffer.from('SSHSIG'), uint32(version), wire(blob), header, inner]),
      );
    },
  };
}
