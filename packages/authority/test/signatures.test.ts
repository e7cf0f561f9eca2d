import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePublicKey, sshSigner } from '@gate/authority';
import { expect, test } from 'vitest';
import { KEY_TYPES, needSshKeygen, softwareKey, wire } from './support/keys.ts';
import { refusal, scratch } from './support/team.ts';

const MESSAGE = Buffer.from('release 1');
const KEYS = KEY_TYPES.map((type) => softwareKey(type));
const [ED25519, ECDSA, RSA, DEVICE] = KEYS;

test.for([
  ['ed25519', '256', 'sha512'],
  ['ecdsa', '256', 'sha256'],
  ['ecdsa', '384', 'sha512'],
  ['ecdsa', '521', 'sha512'],
  ['rsa', '2048', 'sha512'],
])('what ssh-keygen signs with %s %s verifies', ([type, bits, hash], context) => {
  needSshKeygen(context);
  const file = join(scratch(), 'key');
  const keygen = (...args) =>
    String(
      execFileSync('ssh-keygen', ['-q', '-f', file, ...args], {
        input: args[0] === '-Y' ? MESSAGE : undefined,
      }),
    );
  keygen('-t', type, '-b', bits, '-N', '');
  const signature = keygen('-Y', 'sign', '-n', 'ours', '-O', `hashalg=${hash}`);
  const signer = sshSigner(MESSAGE, signature, 'ours');
  expect(signer.text).toBe(parsePublicKey(readFileSync(`${file}.pub`, 'utf8')).text);
  expect(keygen('-l')).toContain(` ${signer.fingerprint} `);
  expect(sshSigner(MESSAGE, signature.replaceAll('\n', '\r\n'), 'ours')).toBeDefined();
  expect(sshSigner(MESSAGE, signature, 'git')).toBeUndefined();
  expect(sshSigner(Buffer.from('release 2'), signature, 'ours')).toBeUndefined();
});

test("ssh-keygen agrees with the tests' own signer, security keys included", (context) => {
  needSshKeygen(context);
  const file = join(scratch(), 'signature');
  for (const key of KEYS) {
    writeFileSync(file, key.sign(MESSAGE, 'ours'));
    const args = ['-Y', 'check-novalidate', '-n', 'ours', '-s', file];
    expect(spawnSync('ssh-keygen', args, { input: MESSAGE }).status, key.text).toBe(0);
  }
});

test.for([
  ['another version', ED25519, { version: 2 }],
  ['a message hashed with SHA-1', ED25519, { hashName: 'sha1' }],
  ['RSA with SHA-1', RSA, { algorithm: 'ssh-rsa', innerHash: 'sha1' }],
  ["another key type's algorithm", ED25519, { algorithm: DEVICE.type }],
  ["a security key's fields on a plain key", ED25519, { device: Buffer.from([1, 0, 0, 0, 9]) }],
  ['a security key without its counter', DEVICE, { device: Buffer.from([1]) }],
  ['a number too wide for its curve', ECDSA, { number: (bytes) => Buffer.from([1, ...bytes]) }],
])('a signature is refused for %s, although the key made it', ([, key, odd]) => {
  expect(sshSigner(MESSAGE, key.sign(MESSAGE, 'ours'), 'ours').text).toBe(key.text);
  expect(sshSigner(MESSAGE, key.sign(MESSAGE, 'ours', odd), 'ours')).toBeUndefined();
});

const line = (type, ...fields) => `${type} ${wire(type, ...fields).toString('base64')}`;
const [exponent, modulus] = RSA.fields;
const [curve, point] = ECDSA.fields;

test.for([
  ['2047 bits of RSA', line(RSA.type, exponent, Buffer.alloc(256, 0x7f))],
  ['a negative modulus', line(RSA.type, exponent, modulus.subarray(1))],
  ['a field too many', line(ED25519.type, ...ED25519.fields, 'ssh:')],
  ['no application', line(DEVICE.type, ...ED25519.fields)],
  ['the name of another curve', line(ECDSA.type, 'nistp384', point)],
  ['a point marked as compressed', line(ECDSA.type, curve, Buffer.from([2, ...point.subarray(1)]))],
  ['a padded point', line(ECDSA.type, curve, Buffer.from(Array.from(point).toSpliced(33, 0, 0)))],
  ['another type in front', ED25519.text.replace(ED25519.type, ECDSA.type)],
  ['a stray character', `${ED25519.text}!`],
  ['a second key on the next line', `${ED25519.text}\n${ECDSA.text}`],
])('a key is refused for %s', ([, text]) => {
  expect(refusal(() => parsePublicKey(text))).toBe('bad-key');
});

test('zeros in front of an RSA number do not make another key', () => {
  const padded = line(RSA.type, Buffer.from([0, 0, ...exponent]), modulus);
  expect(parsePublicKey(padded).material).toBe(parsePublicKey(RSA.text).material);
});
