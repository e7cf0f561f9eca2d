import * as fc from 'fast-check';
import { bindingPolicy, createBinding, PackRegistry } from '../../src/gatepack/index.ts';
import { parsePolicy } from '../../src/index.ts';
import { FROZEN, gate, KINDS, pack } from '../gatepack/studies.ts';
import { anyRules, declarations } from './arbitraries.ts';
import { policyOf } from './reports.ts';

const pick = fc.constantFrom;

/** A design, and the same with one or two of its fields drawn afresh. */
const revised = (fields, build) =>
  fc
    .tuple(
      fc.record(fields),
      fc.record(fields),
      fc.subarray(Object.keys(fields), { minLength: 1, maxLength: 2 }),
    )
    .map(([from, other, keys]) => [
      build(from),
      build({ ...from, ...Object.fromEntries(keys.map((key) => [key, other[key]])) }),
    ]);

const COMPARISONS = ['atLeast', 'atMost', 'above', 'below'];
const OTHER = { atLeast: 'above', above: 'atLeast', atMost: 'below', below: 'atMost' };

const edits = pick(
  (rule, key) => ({ ...rule, [key]: rule[key] + 0.1 }),
  (rule, key) => ({ ...rule, [key]: Math.max(rule.of === 'ratio' ? 0 : -2, rule[key] - 0.1) }),
  (rule, key) => ({ ...rule, [key]: undefined, [OTHER[key]]: rule[key] }),
  (rule) => ({ ...rule, statistic: 'mean', confidence: 0.6 }),
  (rule) => ({ ...rule, statistic: 'mean', confidence: 0.8, cluster: 'group' }),
  (rule) => ({ ...rule, confidence: undefined, cluster: undefined }),
  (rule) => ({ ...rule, minCases: 2 }),
  (rule) => ({ ...rule, groups: ['a', 'b'] }),
  (rule) => ({ ...rule, groups: undefined }),
  (rule) => ({ ...rule, each: rule.each ? undefined : 'group' }),
  (rule) => rule,
);

function edited(rule, edit) {
  const key = COMPARISONS.find((name) => rule[name] !== undefined);
  return key ? edit(rule, key) : rule;
}

export const gateRevisions = fc
  .tuple(
    anyRules,
    fc.array(edits, { minLength: 1, maxLength: 2 }),
    declarations,
    fc.option(declarations, { freq: 2 }),
  )
  .map(([rule, steps, metrics, others]) => [
    policyOf([rule], metrics),
    policyOf([steps.reduce(edited, rule)], others ?? metrics),
  ]);

const limits = (...values) => pick(undefined, undefined, ...values.map((score) => ({ score })));

export const ragoptRevisions = revised(
  {
    require_all_cells: fc.boolean(),
    require_completed: fc.boolean(),
    require_contract_valid: fc.boolean(),
    max_failure_rate: pick(0, 0.2, 1),
    metric_floors: limits(0, 0.2),
    metric: pick('score', 'score', 'cost'),
    groups: pick([], ['all'], ['a'], ['a', 'b'], ['b', 'c']),
    delta: pick(-0.2, 0, 0.1),
    positive: pick(false, false, true),
    maximum_case_delta: limits(-0.5, 0),
    group: pick('all', 'a', 'b'),
    byGroup: limits(-0.1, 0, 0.1),
  },
  ({ metric, groups, delta, positive, maximum_case_delta, group, byGroup, ...hard_gates }) =>
    parsePolicy(
      JSON.stringify({
        api_version: 'ragopt-gate-policy/v1',
        name: 'p',
        hard_gates,
        target: {
          metric,
          groups,
          minimum_mean_delta: delta,
          require_positive_each_repeat: positive,
        },
        regressions: { maximum_case_delta, maximum_mean_delta: { [group]: byGroup } },
      }),
    ),
);

export const RESULTS = 'gate.results/v1';

/** Binds the last of these packs. */
export function bound(packs, design = {}) {
  const registry = new PackRegistry();
  for (const each of packs) registry.add(each);
  const ids = [packs.at(-1).metadata.id];
  const binding = createBinding({ id: 's', packs: ids, now: FROZEN, ...design }, registry, {});
  return bindingPolicy(binding, registry, {});
}

const limit = (op, value) => ({ threshold: { op, value } });
const sure = (kind, levelBps, more = {}) => ({
  statistic: { ...KINDS[kind].statistic, levelBps, ...more },
});

/** For each kind of gate, its metric and its terms at a step from 0 to 2 and a level. */
const GATES = {
  'count-max': (step) => ['valid:misses', 'proportion', limit('lte', step)],
  'count-min': (step) => ['valid', 'proportion', limit('gte', step + 1)],
  'value-threshold': (step) => ['score', 'scalar', limit('lte', 0.5 + step / 5)],
  'interval-bound': (step, level) => [
    'error',
    'proportion',
    { ...limit('lte', 2000 * (step + 1)), ...sure('interval-bound', level) },
  ],
  'paired-difference': (step, level) => [
    'valid',
    'paired',
    sure('paired-difference', level, { marginBps: -2000 * (step + 1) }),
  ],
};

export const bindingRevisions = revised(
  {
    kind: pick(...Object.keys(GATES)),
    step: pick(0, 1, 2),
    level: pick(6000, 8000),
    minimumN: pick(undefined, 2, 3),
    onFail: pick('HOLD', 'ROLLBACK'),
    scope: pick(
      { mode: 'all' },
      { mode: 'each' },
      { mode: 'each' },
      { mode: 'each', except: ['b'] },
      { mode: 'listed', slices: ['b'] },
      { mode: 'listed', slices: ['a', 'b'] },
      { mode: 'pooled', slices: ['a', 'b'] },
    ),
    inventory: pick(['a'], ['a', 'c'], ['*'], ['a', '*']),
  },
  ({ kind, step, level, inventory, ...common }) => {
    const [name, metricKind, terms] = GATES[kind](step, level);
    const only = gate(kind, { metric: { provider: RESULTS, name }, ...terms, ...common });
    const metrics = { [name]: { provider: RESULTS, kind: metricKind } };
    const { slices = [], except = [] } = common.scope;
    return bound([JSON.parse(JSON.stringify(pack('p', [only], { metrics })))], {
      slices: [...new Set([...inventory, ...slices, ...except])],
    });
  },
);
