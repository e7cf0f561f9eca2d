import { canonicalJson, type Digest, semanticDigest } from '@gate/canon';
import * as z from 'zod/mini';
import { type Action, type ActionOf, type Kind, SIGNED } from './action.ts';
import { type Envelope, preAuthEncoding } from './dsse.ts';
import { refuse } from './refuse.ts';
import type { PublicKey } from './ssh/public-key.ts';
import { sshSigner } from './ssh/signature.ts';

/** The SSHSIG namespace, which keeps a signature on a commit or a file from passing for a vote. */
export const NAMESPACE = 'gate-approval';

/** An action with its armoured SSHSIG signature. It is plain JSON, to carry between machines. */
export type Signed = z.output<typeof SIGNED>;

/** A signed action whose signature holds. Nothing is yet known of its key. */
export interface Verified<Which extends Kind = Kind> {
  readonly action: ActionOf<Which>;
  readonly signature: string;
  readonly key: PublicKey;
  /** Covers the action and the key, and not the signature, of which there can be many. */
  readonly digest: Digest;
}

/** The bytes to sign, with `ssh-keygen -Y sign -n gate-approval`. */
export function messageOf(action: Action): Buffer {
  return preAuthEncoding(...payloadOf(action));
}

export function envelopeOf({ action, signature, key }: Verified): Envelope {
  const [payloadType, payload] = payloadOf(action);
  const signatures = [{ keyid: key.fingerprint, sig: Buffer.from(signature).toString('base64') }];
  return { payloadType, payload: payload.toString('base64'), signatures };
}

/** An opening is signed as an in-toto Statement, so that one signature serves its envelope too. */
function payloadOf(action: Action): [type: string, payload: Buffer] {
  if (action.kind !== 'open') {
    return ['application/vnd.gate.action+json', Buffer.from(canonicalJson(action))];
  }
  const { plan, ...stamp } = action;
  const { subject, ...terms } = plan;
  const statement = {
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: plan.decision.candidate, digest: { sha256: subject.slice(7) } }],
    predicateType: 'urn:gate:review:v1',
    predicate: { ...stamp, ...terms },
  };
  return ['application/vnd.in-toto+json', Buffer.from(canonicalJson(statement))];
}

/** Checks the shape and the signature of untrusted JSON. */
export function verifySigned(value: unknown): Verified {
  const { error } = z.safeParse(SIGNED, value);
  if (error) {
    const where = error.issues[0]!.path.join('.') || 'the top';
    const cause = `this is not a signed action that this release can read (at ${where})`;
    refuse('bad-action', cause, 'give it as Gate wrote it, or upgrade Gate');
  }
  const { action, signature } = value as Signed;
  const key =
    sshSigner(messageOf(action), signature, NAMESPACE) ??
    refuse(
      'bad-signature',
      `the signature is not one of this action in the namespace \`${NAMESPACE}\``,
      'sign it again, with an Ed25519, ECDSA or RSA key, and do not edit it',
    );
  return { action, signature, key, digest: semanticDigest({ action, key: key.text }) };
}

/** The short name of a review or proposal. Signatures always bind the whole digest. */
export function idOf(digest: Digest): string {
  return digest.slice(7, 23);
}
