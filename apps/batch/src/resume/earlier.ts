import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { type ByteDigest, semanticDigest } from '@gate/canon';
import type { Decision } from '@gate/packs';

/** A decision that an earlier run wrote. Only its place is kept, as there may be very many. */
interface Earlier {
  readonly digest: ByteDigest;
  read(): Decision;
}

/** The intact decisions in some JSON Lines files, by candidate. Later ones win. */
export class EarlierDecisions {
  readonly #found = new Map<string, Earlier>();
  readonly #descriptors: number[] = [];

  async add(file: string): Promise<void> {
    const descriptor = openSync(file, 'r');
    this.#descriptors.push(descriptor);
    let position = 0;
    for await (const text of linesIn(file)) {
      const decision = intactDecision(Buffer.from(text, 'latin1'));
      if (decision)
        this.#found.set(decision.candidate, placeOf(decision, descriptor, position, text.length));
      position += text.length + 1;
    }
  }

  get(candidate: string): Earlier | undefined {
    return this.#found.get(candidate);
  }

  close(): void {
    for (const descriptor of this.#descriptors) closeSync(descriptor);
  }
}

/** In Latin-1, and with any carriage return, so that lengths are offsets whatever the file holds. */
async function* linesIn(file: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(file, 'latin1')) {
    const lines: string[] = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield* lines;
  }
  yield rest;
}

function placeOf(
  { evidence }: Decision,
  descriptor: number,
  position: number,
  length: number,
): Earlier {
  const { candidate: digest } = evidence;
  return {
    digest,
    read() {
      const bytes = Buffer.alloc(length);
      readSync(descriptor, bytes, 0, length, position);
      return JSON.parse(bytes.toString());
    },
  };
}

/** A line that was cut short or edited, or that is an error, is work to do again. */
function intactDecision(bytes: Buffer): Decision | undefined {
  try {
    const decision: Decision = JSON.parse(bytes.toString());
    return decision.digest === semanticDigest({ ...decision, digest: undefined })
      ? decision
      : undefined;
  } catch {
    return undefined;
  }
}
