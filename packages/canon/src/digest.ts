import { canonicalJson } from './canonical-json.ts';
import { sha256Hex } from './sha256.ts';

/** `sha256:` and 64 lower-case hexadecimal digits. */
export type Digest = `sha256:${string}`;

declare const kind: unique symbol;

/** Names exact bytes: any edit changes it. */
export type ByteDigest = Digest & { readonly [kind]: 'bytes' };

/** Names a meaning: layout, comments and key order do not change it. */
export type SemanticDigest = Digest & { readonly [kind]: 'semantic' };

/** The digest of some bytes, or of text as UTF-8. */
export function byteDigest(content: Uint8Array | string): ByteDigest {
  return hash(content) as ByteDigest;
}

/** The digest of a value in its canonical form, which is RFC 8785 unless a format has its own. */
export function semanticDigest<Value>(
  value: Value,
  serialise: (value: Value) => string = canonicalJson,
): SemanticDigest {
  return hash(serialise(value)) as SemanticDigest;
}

/** Whether a value is spelled as a digest. */
export function isDigest(value: unknown): value is Digest {
  return typeof value === 'string' && /^sha256:[0-9a-f]{64}$/.test(value);
}

function hash(content: Uint8Array | string): Digest {
  return `sha256:${sha256Hex(content)}`;
}
