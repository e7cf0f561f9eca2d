import { setImmediate } from 'node:timers/promises';
import { type Identity, identifyArm } from '@gate/evidence';
import type { Reading } from './pool/task.ts';
import { importStack } from './stack-module.ts';

/** The identity of each spec. There is none for a pipe, or for what cannot be read. */
export async function identify(
  specs: readonly string[],
  { read, schedule, stack }: Reading,
): Promise<(Identity | undefined)[]> {
  const { readers } = await importStack(stack);
  const options = { ...read, readers, schedule };
  const identities: (Identity | undefined)[] = [];
  for (const spec of specs) {
    identities.push(await identifyArm(spec, options).catch(() => undefined));
    // Lets signals and messages through.
    await setImmediate();
  }
  return identities;
}
