import * as z from 'zod/mini';

export const API_VERSION = 'gates.aiwg.io/v1alpha1';

export const filled = z.minLength(1, 'something that is not empty');
export const text = z.string().check(filled);
export const names = z.array(text).check(
  filled,
  z.refine((list) => new Set(list).size === list.length, 'a list without repeats'),
);
const version = z.string().check(z.regex(/^\d+\.\d+\.\d+$/, 'a version such as `1.0.0`'));
export const digest = z
  .string()
  .check(z.regex(/^sha256:[0-9a-f]{64}$/, '`sha256:` and 64 hex digits'));
export const time = z.iso.datetime({
  offset: true,
  error: 'a time such as `2030-01-31T12:00:00Z`',
});
export const outcome = z.enum(['PROMOTE', 'HOLD', 'ROLLBACK']);
export const metricKind = z.enum(['proportion', 'paired', 'scalar', 'differences', 'evidence']);
export const metadata = z.strictObject({ id: text, version, description: text });
export const pin = z.strictObject({ id: text, version, digest });

/** The shape of a metric's observations. */
export type MetricKind = z.infer<typeof metricKind>;

/** Names one exact version of a document. */
export type Pin = z.infer<typeof pin>;
