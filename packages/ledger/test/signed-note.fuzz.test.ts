import { createPrivateKey, createPublicKey, sign } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as proof from '../src/proof/index.ts';
import { sha256 } from './helpers.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

const PKCS8_ED25519 = Buffer.from('302e020100300506032b657004220420', 'hex');

/** The key follows from the name, so that a seed repeats a run. */
function signerNamed(name) {
  const der = Buffer.concat([PKCS8_ED25519, sha256(name)]);
  const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
  const publicKey = Buffer.from(createPublicKey(key).export({ format: 'jwk' }).x, 'base64url');
  return { name, publicKey, sign: (message) => sign(null, message, key) };
}

const [log, witness] = ['log', 'witness'].map(signerNamed);

/** Written from the specification, with Node's own hash, signature and base64. */
function signatureLine({ name, publicKey, sign }, text) {
  const id = sha256(`${name}\n\x01`, publicKey).subarray(0, 4);
  return `— ${name} ${Buffer.concat([id, sign(Buffer.from(text))]).toString('base64')}\n`;
}

const splinter = fc.oneof(
  fc.constantFrom('', '\n', '\n\n', '\r', '\t', ' ', '— ', '+', '=', '0', 'A', 'log', '\ud800'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const noise = fc.array(splinter, { maxLength: 30 }).map((parts) => parts.join(''));
const edit = fc.tuple(fc.nat(1000), fc.nat(3), splinter);
const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
const edited = (text, all) =>
  all.reduce((whole, [place, length, put]) => {
    const at = place % (whole.length + 1);
    return whole.slice(0, at) + put + whole.slice(at + length);
  }, text);

/** Some lines are blank, or look like signatures. */
const body = fc
  .array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('', '— log AAAAAAAA')), {
    minLength: 1,
    maxLength: 4,
  })
  .map((lines) => `${lines.join('\n')}\n`);

test('a note is written as the specification says, and opens beside any other signature', async () =>
  await fc.assert(
    fc.property(body, fc.boolean(), async (text, isFirst) => {
      const [own, other] = [log, witness].map((signer) => signatureLine(signer, text));
      expect(await proof.signNote(text, log)).toBe(`${text}\n${own}`);
      expect(proof.openNote(`${text}\n${isFirst ? own + other : other + own}`, [log])).toBe(text);
    }),
    { numRuns: runs.numRuns / 4 },
  ));

test("a damaged note opens only if the text and the known key's line are whole", async () => {
  await fc.assert(
    fc.property(body, edits, (text, cuts) => {
      const own = signatureLine(log, text);
      const note = edited(`${text}\n${signatureLine(witness, text)}${own}`, cuts);
      const opened = proof.openNote(note, [log]);
      if (opened === undefined) return;
      expect(opened).toBe(text);
      expect(note.startsWith(`${text}\n— `) && note.includes(`\n${own}`)).toBe(true);
    }),
    runs,
  );
});

test('noise opens under no key, even one that is no point of the curve', async () => {
  const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length });
  await fc.assert(
    fc.property(noise, body, bytes(32), bytes(64), (junk, text, publicKey, signature) => {
      const forger = { name: 'log', publicKey, sign: () => signature };
      for (const note of [junk, `${text}\n${junk}\n`, `${text}\n${signatureLine(forger, text)}`]) {
        expect(proof.openNote(note, [log, forger])).toBeUndefined();
      }
    }),
    runs,
  );
});

const checkpoint = proof.formatCheckpoint({
  origin: 'log',
  size: 120,
  root: `sha256:${sha256('root').toString('hex')}`,
});

test.each([
  ['bad-checkpoint', checkpoint, proof.parseCheckpoint, proof.formatCheckpoint],
  ['bad-key', proof.formatVerifierKey(log), proof.parseVerifierKey, proof.formatVerifierKey],
])(
  'what is not refused as a %s is written back to the letter',
  async (code, valid, parse, format) => {
    const texts = fc.oneof(
      noise,
      edits.map((cuts) => edited(valid, cuts)),
    );
    await fc.assert(
      fc.property(texts, (text) => {
        let parsed: unknown;
        try {
          parsed = parse(text);
        } catch (error) {
          expect(error.code).toBe(code);
          return;
        }
        // Further lines may follow those of a checkpoint.
        expect(format(parsed)).toBe(/^(?:[^\n]*\n){3}/.exec(text)?.[0] ?? text);
      }),
      { numRuns: 5 * runs.numRuns },
    );
  },
);
