import { GateError } from '@gate/canon';
import * as z from 'zod';

/** A guarantee that a text is said to give. */
export type Claim =
  | { readonly type: 'gate'; readonly clause: string; readonly condition: string }
  | { readonly type: 'ordering'; readonly clause: string; readonly sequence: readonly string[] }
  | {
      readonly type: 'conjunction';
      readonly predicate: string;
      readonly conjuncts: readonly string[];
    }
  | { readonly type: 'absence'; readonly to: string; readonly what?: string };

const MOST_CONJUNCTS = 64;

const name = z.string().min(1);

export const CLAIM = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('gate'), clause: name, condition: name }),
  z.strictObject({
    type: z.literal('ordering'),
    clause: name,
    sequence: z.array(z.string().regex(/^[a-z]+:./, 'expected `verb:Object`')).min(2),
  }),
  z.strictObject({
    type: z.literal('conjunction'),
    predicate: name,
    conjuncts: z
      .array(name)
      .min(2)
      .max(MOST_CONJUNCTS)
      .refine((names) => new Set(names).size === names.length, 'a name is listed twice'),
  }),
  z.strictObject({ type: z.literal('absence'), to: name, what: name.optional() }),
]);

/** A misspelled key is refused, since it would silently change what is claimed. */
export function admitClaim(value: unknown): Claim {
  const { data, error } = CLAIM.safeParse(value);
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new GateError({
    code: 'bad-claim',
    at: { key: ['claim', ...path].join('.') },
    cause: message.replace(/^./, (initial) => initial.toLowerCase()),
    remedy:
      'give a `type` with its fields: gate (clause, condition), ordering (clause, sequence), ' +
      'conjunction (predicate, conjuncts) or absence (to, what)',
  });
}
