import { quote } from '@gate/canon';
import * as z from 'zod/mini';
import type { ResolvedBinding } from '../binding/resolve.ts';
import type { PackRegistry } from '../packs/registry.ts';
import { check, checkDepth } from '../schema/admit.ts';
import { isObject, own } from '../schema/own.ts';
import { refuse } from '../schema/refuse.ts';

const metricsSchema = z.object({ providers: z.record(z.string(), z.unknown()) });

/** Labels each section of some metrics with its provider's pin, where it has no label yet. */
export function sealMetrics(metrics: unknown, registry: PackRegistry): unknown {
  check(metricsSchema, metrics);
  const sections = Object.entries(metrics.providers).map(([id, section]) => {
    const { version, sourceDigest } = registry.provider(id, metrics).pin;
    return [id, { version, sourceDigest, ...Object(section) }];
  });
  return { ...metrics, providers: Object.fromEntries(sections) };
}

/** The metrics must come from exactly the providers that were pinned. */
export function checkSections({ binding }: ResolvedBinding, metrics: unknown): void {
  checkDepth(metrics);
  check(metricsSchema, metrics);
  const pins = binding.spec.metricProviders;
  for (const { id, version, sourceDigest } of pins) {
    const section = own(metrics.providers, id);
    if (own(section, 'version') === version && own(section, 'sourceDigest') === sourceDigest)
      continue;
    const cause = isObject(section)
      ? `the metrics of ${quote(id)} come from another version than the pinned one`
      : `the metrics have no section for ${quote(id)}`;
    refuse(
      'pin-mismatch',
      [metrics, 'providers', id],
      cause,
      `measure with version ${version}, ${sourceDigest}`,
    );
  }
  const stray = Object.keys(metrics.providers).find((id) => !pins.some((pin) => pin.id === id));
  if (stray === undefined) return;
  refuse(
    'unpinned-provider',
    [metrics, 'providers', stray],
    `provider ${quote(stray)} is not pinned`,
    'remove its section',
  );
}
