import { setImmediate } from 'node:timers/promises';
import { type Identity, identifyArm } from '@gate/evidence';
import type { Reading, Unidentified } from './pool/task.ts';
import { importStack } from './stack-module.ts';

/** The identity of each spec. There is none for a pipe, or for what cannot be read. */
export async function identify(
  specs: readonly Unidentified[],
  { read, schedule, stack }: Reading,
  signal?: AbortSignal,
): Promise<(Identity | undefined)[]> {
  const { readers } = await importStack(stack);
  const options = { ...read, readers, schedule };
  const identities: (Identity | undefined)[] = [];
  for (const [spec, known] of specs) {
    signal?.throwIfAborted();
    identities.push(await identifyArm(spec, options, known).catch(() => undefined));
    // Lets signals and messages through.
    await setImmediate();
  }
  return identities;
}
