import { parsePublicKey, sshSigner } from '@gate/authority';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { armour, KEY_TYPES, softwareKey, uint32, unarmour, wire } from './support/keys.ts';
import { refusal } from './support/team.ts';

const MESSAGE = Buffer.from('release 1');
const SAMPLES = KEY_TYPES.map((type) => {
  const key = softwareKey(type);
  return { key, blob: unarmour(key.sign(MESSAGE, 'ours')) };
});
const samples = fc.constantFrom(...SAMPLES);
const runs = { numRuns: 400 };
const signerOf = (text) => sshSigner(MESSAGE, text, 'ours')?.text;

/** Noise, and lengths that are off by a little or claim far more than there is. */
const insertions = fc.oneof(
  fc.uint8Array({ maxLength: 6 }),
  fc.oneof(fc.nat(300), fc.constantFrom(2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1)).map(uint32),
);
const splices = fc.noBias(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 4, 4, 32, 999), insertions));

function spliced(blob, [place, cut, added]) {
  const at = place % (blob.length + 1);
  return Buffer.concat([blob.subarray(0, at), added, blob.subarray(at + cut)]);
}

test.for(SAMPLES)(
  'no byte of a signature by $key.type can be changed or left off',
  ({ key, blob }) => {
    expect(signerOf(armour(blob))).toBe(key.text);
    const accepted = [...blob.keys()].filter((at) => {
      const flipped = blob.map((byte, index) => (index === at ? byte ^ (1 << (at % 8)) : byte));
      return signerOf(armour(flipped)) === key.text || signerOf(armour(blob.subarray(0, at)));
    });
    expect(accepted).toEqual([]);
  },
);

test('a spliced signature verifies only if it is unchanged', async () => {
  await fc.assert(
    fc.property(samples, fc.array(splices, { minLength: 1, maxLength: 3 }), (sample, edits) => {
      const edited = edits.reduce(spliced, sample.blob);
      expect(signerOf(armour(edited))).toBe(
        edited.equals(sample.blob) ? sample.key.text : undefined,
      );
    }),
    runs,
  );
});

test("a signature does not pass for another key's", () => {
  for (const { key, blob } of SAMPLES) {
    const rest = blob.subarray(10 + wire(wire(key.type, ...key.fields)).length);
    for (const { key: other } of SAMPLES) {
      const moved = Buffer.concat([
        blob.subarray(0, 10),
        wire(wire(other.type, ...other.fields)),
        rest,
      ]);
      expect(signerOf(armour(moved))).toBe(other === key ? key.text : undefined);
    }
  }
});

test('armour may be wrapped anywhere, but holds one signature and nothing else', async () => {
  const spaces = fc.constantFrom('\n', '\r\n', ' ', '\t');
  const strays = fc.constantFrom('!', '-', '\0', '\u00e9', armour(SAMPLES[0].blob));
  await fc.assert(
    fc.property(
      samples,
      fc.noBias(fc.nat()),
      spaces,
      strays,
      ({ key, blob }, place, space, stray) => {
        const text = armour(blob);
        const put = (added, at) => text.slice(0, at) + added + text.slice(at);
        const inBody = text.indexOf('\n') + (place % blob.length);
        expect(signerOf(put(space, inBody))).toBe(key.text);
        for (const at of [0, inBody, place % text.length, text.length]) {
          expect(signerOf(put(stray, at))).toBeUndefined();
        }
      },
    ),
  );
});

test.for(['A', ' ', '=', '-----BEGIN SSH SIGNATURE-----'])(
  'a megabyte of %j is no signature and no key',
  (unit) => {
    const filler = unit.repeat(1e6 / unit.length);
    expect(signerOf(`-----BEGIN SSH SIGNATURE-----${filler}!`)).toBeUndefined();
    expect(signerOf(armour(Buffer.from(filler)))).toBeUndefined();
    expect(refusal(() => parsePublicKey(`ssh-rsa ${filler}!`))).toBe('bad-key');
  },
);

test('a damaged key is refused, or is read as just what it spells', async () => {
  const damaged = samples.chain(({ key: { type, fields } }) => {
    const noise = fc.array(fc.oneof(fc.constantFrom(...fields), fc.uint8Array()), { maxLength: 4 });
    const blobs = fc.oneof(
      splices.map((splice) => spliced(wire(type, ...fields), splice)),
      noise.map((parts) => wire(type, ...parts)),
    );
    return blobs.map((blob) => `${type} ${blob.toString('base64')}`);
  });
  await fc.assert(
    fc.property(damaged, (line) => {
      const code = refusal(() => expect(parsePublicKey(line).text).toBe(line));
      expect([undefined, 'bad-key']).toContain(code);
    }),
    runs,
  );
});
