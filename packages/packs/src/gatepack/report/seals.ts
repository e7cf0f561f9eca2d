import { quote, semanticDigest } from '@gate/canon';
import * as z from 'zod/mini';
import type { ResolvedBinding } from '../binding/resolve.ts';
import { admit, check, checkDepth } from '../schema/admit.ts';
import { bindingSchema, declaresHeldOutData } from '../schema/binding.ts';
import { digest, time } from '../schema/common.ts';
import { refuse } from '../schema/refuse.ts';

export const holdoutSchema = z.strictObject({
  frozenDigest: digest,
  firstAccessedAt: z.nullable(time),
  digest,
});
export const upstreamSchema = z.strictObject({ metadata: z.unknown(), digest });

/** Which binding was frozen, and when the held-out data was first read. */
export type Holdout = z.infer<typeof holdoutSchema>;

/** The integrity record of the harness that made the evidence. */
export type Upstream = z.infer<typeof upstreamSchema>;

/** Records that `binding` was the design when the held-out data was first read, if it has been. */
export function sealHoldout(binding: unknown, firstAccessedAt: string | null): Holdout {
  const record = { frozenDigest: semanticDigest(admit(bindingSchema, binding)), firstAccessedAt };
  return admit(holdoutSchema, { ...record, digest: semanticDigest(record) });
}

/** Seals an integrity record, so that later edits show. */
export function sealUpstream(metadata: unknown): Upstream {
  checkDepth(metadata);
  return { metadata, digest: semanticDigest(metadata) };
}

export function openUpstream(
  { binding, gates }: ResolvedBinding,
  upstream: unknown,
): Upstream | undefined {
  if (upstream === null || upstream === undefined) {
    const needy = gates.find(({ gate }) => gate.kind === 'upstream-ceiling');
    if (!needy) return undefined;
    refuse(
      'upstream-missing',
      [binding],
      `gate ${quote(needy.gate.id)} needs an upstream record`,
      'supply a sealed one',
    );
  }
  check(upstreamSchema, upstream);
  if (sealUpstream(upstream.metadata ?? null).digest !== upstream.digest)
    brokenSeal(upstream, 'upstream');
  return upstream;
}

/** The design must be the trusted one, and must have frozen before anyone saw the data. */
export function openHoldout(
  resolved: ResolvedBinding,
  document: unknown,
  trusted: unknown,
  now: string,
): Holdout {
  const { binding } = resolved;
  const changed = (): never =>
    refuse(
      'binding-changed',
      [binding],
      'the binding is not the one that was frozen',
      'restore it, or register a new study on fresh data',
    );
  if (resolved.digest !== trusted) changed();
  const holdout = admit(holdoutSchema, document);
  const { digest: seal, ...record } = holdout;
  if (semanticDigest(record) !== seal) brokenSeal(holdout, 'holdout');
  if (holdout.frozenDigest !== trusted) changed();

  const access = holdout.firstAccessedAt;
  const misordered = (cause: string, remedy: string): never =>
    refuse('time-order', [holdout, 'firstAccessedAt'], cause, remedy);
  if (access === null && declaresHeldOutData(binding)) {
    misordered(
      'the binding declares held-out data that was never accessed',
      'record the first access',
    );
  }
  if (access !== null && Date.parse(access) <= Date.parse(binding.spec.frozenAt)) {
    misordered(
      'the held-out data was accessed before the binding froze, or as it did',
      'register a new study on fresh data',
    );
  }
  const latest = access ?? binding.spec.frozenAt;
  if (Date.parse(latest) > Date.parse(now))
    misordered(`${latest} is later than the evaluation at ${now}`, 'check the clocks');
  return holdout;
}

function brokenSeal(record: object, what: string): never {
  refuse(
    'broken-seal',
    [record, 'digest'],
    `the ${what} record changed after it was sealed`,
    'restore the original',
  );
}
