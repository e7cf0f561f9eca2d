import { BUILT_IN } from '../engine/rule.ts';
import { nearestTo } from '../suggest.ts';
import type { Located, Path } from '../yaml/parse-yaml.ts';
import { checkMeaning, checkShape } from './check-document.ts';
import { declarationOf, type PolicyDocument } from './document.ts';
import { digestGatePolicy, type GatePolicy } from './policy.ts';

const TEXT_KEYS = ['name', 'extends', 'id', 'metric', 'groups', 'pareto', 'observe'];

/** Where a name is expected, `007` and `1.50` stay as they were spelled. */
export function rereadGateScalar(source: string, value: unknown, keys: readonly string[]): unknown {
  return keys[0] !== 'metrics' && TEXT_KEYS.includes(keys.at(-1) ?? '') ? source : value;
}

/** Checks a document, and puts it after the policy that `parentOf` finds for its `extends`. */
export function loadGatePolicy(
  source: Located,
  parentOf: (path: string | undefined) => GatePolicy | undefined,
): GatePolicy {
  const { extends: path, ...document } = checkShape(source);
  const parent = parentOf(path);
  checkMeaning(source, document, parent?.chain ?? []);
  const chain = [...(parent?.chain ?? []), JSON.parse(JSON.stringify(document)) as PolicyDocument];
  const own = [...mentionsIn(document), ...misspelledIn(document, chain)].map(
    ([metric, at]) => [metric, source.locate(at)] as const,
  );
  return {
    language: 'gate',
    name: document.name,
    digest: digestGatePolicy({ chain }),
    chain,
    mentions: [...(parent?.mentions ?? []), ...own].filter(
      ([metric], index, all) => all.findIndex(([other]) => other === metric) === index,
    ),
  };
}

function mentionsIn({ rules = [], observe = [] }: PolicyDocument): (readonly [string, Path])[] {
  return [
    ...rules.flatMap((rule, index): (readonly [string, Path])[] =>
      'pareto' in rule
        ? rule.pareto.map((metric, at) => [metric, ['rules', index, 'pareto', at]])
        : [[rule.metric, ['rules', index, 'metric']]],
    ),
    ...observe.map((metric, at) => [metric, ['observe', at]] as const),
  ];
}

/** A declaration may go unused, but not one that looks meant for a metric that a rule reads. */
function misspelledIn(
  document: PolicyDocument,
  chain: readonly PolicyDocument[],
): (readonly [string, Path])[] {
  const undeclared = mentionsIn(document)
    .map(([metric]) => metric)
    .filter(
      (metric) => !BUILT_IN.has(metric) && !chain.some((each) => declarationOf(each, metric)),
    );
  return Object.keys(document.metrics ?? {})
    .filter((name) => nearestTo(name, undeclared) !== undefined)
    .map((name) => [name, ['metrics', name]]);
}

/**
 * A policy from a typed object, checked as `gate.yaml` is. `extends` takes a policy, not a path.
 *
 * @throws GateError naming the key at fault.
 */
export function definePolicy({
  extends: parent,
  ...document
}: Omit<PolicyDocument, 'extends'> & { readonly extends?: GatePolicy }): GatePolicy {
  if (parent !== undefined && parent.language !== 'gate') {
    throw new TypeError('`extends` takes a policy from `definePolicy`, or a parsed `gate.yaml`');
  }
  return loadGatePolicy({ value: document, locate: () => ({}) }, () => parent);
}
