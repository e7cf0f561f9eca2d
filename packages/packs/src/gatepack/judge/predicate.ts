import type { BoundGate } from '../binding/bound-gate.ts';
import { isObject, own } from '../schema/own.ts';
import type { Predicate } from '../schema/pack.ts';
import { insufficient, type Reading } from './reading.ts';

/** Undefined is Kleene's unknown. */
type Truth = boolean | undefined;

export function judgePredicate(
  { gate, parameters }: BoundGate,
  metrics: unknown,
  slices: readonly string[],
): Reading {
  const truth = truthOf(gate.predicate!, { metrics, parameters, slices });
  const statistic = { method: 'predicate' };
  if (truth === undefined) return insufficient('predicate-unknown', statistic);
  return { status: truth ? 'pass' : 'fail', reason: `predicate-${truth}`, statistic };
}

function truthOf(predicate: Predicate, input: unknown): Truth {
  const parts = predicate.all ?? predicate.any;
  if (parts) {
    const truths = parts.map((part) => truthOf(part, input));
    const decisive = !predicate.all;
    if (truths.includes(decisive)) return decisive;
    return truths.includes(undefined) ? undefined : !decisive;
  }
  if (predicate.not) {
    const truth = truthOf(predicate.not, input);
    return truth === undefined ? undefined : !truth;
  }
  const { source, pointer } = predicate.left!;
  const left = source === 'input' ? lookUp(input, pointer) : undefined;
  return predicate.op === 'exists' ? left !== undefined : compare(left, predicate);
}

function compare(left: unknown, { op, right }: Predicate): Truth {
  // Null marks a value that is not known, so it is only ever compared with null.
  if (left === undefined || right === undefined || (left === null && right !== null))
    return undefined;
  if (op === 'eq' || op === 'ne') return equal(left, right) === (op === 'eq');
  if (typeof left !== typeof right || !['number', 'string'].includes(typeof left)) return undefined;
  const [a, b] = [left, right] as [number, number];
  return op === 'lt' ? a < b : op === 'lte' ? a <= b : op === 'gt' ? a > b : a >= b;
}

/** The keys that a JSON Pointer (RFC 6901) names. */
export function stepsOf(pointer: string): string[] {
  const steps = pointer.split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function lookUp(root: unknown, pointer: string): unknown {
  return stepsOf(pointer).reduce(
    (node, step) => (Array.isArray(node) && step === 'length' ? undefined : own(node, step)),
    root,
  );
}

/** −0 is 0, as it is in the digest of the metrics. */
function equal(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  const alike = Array.isArray(a) === Array.isArray(b) && keys.length === Object.keys(b).length;
  return alike && keys.every((key) => equal(a[key], own(b, key)));
}
