import { GateError, quote } from '@gate/canon';
import { bytesToHex } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { toBytes, toDigest } from './digests.ts';
import type { TreeHead } from './record.ts';
import { fromBase64 } from './signed-note.ts';

/** A tree head with the name of its ledger. */
export interface Checkpoint extends TreeHead {
  readonly origin: string;
}

const LINES = /^(\P{Cc}+)\n(0|[1-9]\d{0,14})\n(\S+)\n/u;

/** The three lines of a C2SP checkpoint, ready for `signNote`. */
export function formatCheckpoint({ origin, size, root }: Checkpoint): string {
  if (!/^\P{Cc}+$/u.test(origin)) {
    throw badCheckpoint(`${quote(origin)} cannot be an origin`, 'use one line of text');
  }
  return `${origin}\n${size}\n${base64.encode(toBytes(root))}\n`;
}

/** Reads a checkpoint and checks no signature: for that, pass it the text that `openNote` gives. */
export function parseCheckpoint(text: string): Checkpoint {
  const [, origin, size, encoded = ''] = LINES.exec(text) ?? [];
  const root = fromBase64(encoded);
  if (origin === undefined || root.length !== 32) {
    throw badCheckpoint(
      'this is not a checkpoint',
      'it must begin with three lines: an origin, a size and a root in base64',
    );
  }
  return { origin, size: Number(size), root: toDigest(bytesToHex(root)) };
}

function badCheckpoint(cause: string, remedy: string): GateError {
  return new GateError({ code: 'bad-checkpoint', cause, remedy });
}
