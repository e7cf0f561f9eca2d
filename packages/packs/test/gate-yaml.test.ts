import { describe, expect, test } from 'vitest';
import { decide, definePolicy, parsePolicy } from '../src/index.ts';
import { scored, times } from './support/reports.ts';

const HEAD = 'apiVersion: gate.policy/v1\nname: p\n';
const withRule = (rule, metrics = '') => `${HEAD}${metrics}rules:\n  - { id: a, ${rule} }\n`;
const OK = 'metric: score, of: delta, atLeast: 0';

test.each([
  ['', /^p.yaml:1:1: the file is empty/],
  [`\`\`\`yaml\n${withRule(OK)}\`\`\`\n`, /Markdown code fence/],
  [withRule(OK).replace(': ', ':\u00a0'), /no-break space/],
  [`${HEAD}rules:\n  - { id: a,\n\t${OK} }\n`, /indent with spaces/],
  [HEAD, /no rules would promote anything/],
  [`${HEAD}rules: []`, /:3:8: rules: a policy with no rules/],
  [
    withRule('metric: score, of: delta, atleast: 0'),
    /:4:40: unknown key `atleast`; did you mean `atLeast`\?/,
  ],
  [withRule('metric: score, of: delta'), /:4:5: rules\[0\]: the rule has no threshold/],
  [withRule('metric: score, atLeast: 0'), /has no `of`/],
  [withRule('metric: score, of: delta, atLeast: '), /rules\[0\].atLeast: it is blank/],
  [withRule('metric: score, of: delta, atLeast: 0,05'), /decimal point/],
  [withRule('metric: score, of: delta, atLeast: 5%'), /decimal point/],
  [withRule('metric: score, of: delta, atLeast: .inf'), /a finite number/],
  [withRule(`${OK}, above: 0`), /two thresholds/],
  [withRule(`${OK}, onFail: rollback`), /did you mean `ROLLBACK`/],
  [withRule(`${OK}, onFail: PROMOTE`), /use one of `HOLD`, `ROLLBACK`/],
  [withRule(`${OK}, confidence: 95`), /such as 0.95/],
  [withRule(`${OK}, confidence: 0.95, statistic: p95`), /no confidence bound/],
  [withRule(`${OK}, statistic: median`), /a percentile such as p95/],
  [withRule(`${OK}, cluster: group`), /add `confidence`/],
  [withRule(`${OK}, groups: []`), /at least one name/],
  [withRule('metric: score, of: ratio, atLeast: -0.1'), /never negative/],
  [withRule('metric: error, of: candidate, atLeast: 0'), /would pass a worse candidate/],
  [withRule(OK, 'metrics: { score: { better: lower } }\n'), /:5:49: .*use `atMost` or `below`/],
  [withRule(OK, 'metrics: { score: { unscored: worst } }\n'), /add `range/],
  [withRule(OK, 'metrics: { score: { range: [1, 0] } }\n'), /range is empty/],
  [withRule(OK, 'metrics: { __proto__: { beter: lower } }\n'), /did you mean `better`/],
  [withRule(OK, 'metrics: { error: { better: higher } }\n'), /built in/],
  [withRule(OK, 'metrics: { error: { range: [0, 9] } }\n'), /built in/],
  [withRule(OK, 'metrics: { error: { unscored: worst } }\n'), /built in/],
  [withRule(OK, 'metrics: { score: { range: [1, 1] } }\n'), /range is empty/],
  [withRule(`${OK}, groups: [a, a]`), /listed twice/],
  [withRule('of: delta, atLeast: 0'), /has no `metric`/],
  ...['policy_bytes', 'run_complete', 'complete_pairing', 'same_content'].map((id) => [
    `${HEAD}rules: [{ id: ${id}, ${OK} }]`,
    /already a rule/,
  ]),
  [withRule('pareto: [score]'), /declare its `better`/],
  [withRule('pareto: [score], atLeast: 0'), /takes no `atLeast`/],
  [`${withRule(OK)}  - { id: a, ${OK} }`, /:5:11: .*already a rule `a`/],
  [`${withRule(OK)}name: q`, /:5:1: map keys must be unique/],
  [`${withRule(OK)}---\n`, /second document/],
  [`${HEAD}rules: &r [*r]`, /alias/],
  [`${HEAD}observe: ${'['.repeat(40)}${']'.repeat(40)}`, /nested more than 32/],
  [`${HEAD}observe: ${'['.repeat(20_000)}`, /p.yaml/],
  [`${HEAD}# ${'é'.repeat(140_000)}`, /larger than 256 KiB/],
  [
    `a0: &a0 [x]\n${times(9, 0)
      .map((_, n) => `a${n + 1}: &a${n + 1} [${times(9, `*a${n}`)}]`)
      .join('\n')}`,
    /alias/,
  ],
])('refusal %# names its place and remedy', (text, message) => {
  expect(() => parsePolicy(text, { file: 'p.yaml' })).toThrow(message);
});

test('an unknown metric is refused at the place that names it', () => {
  const policy = parsePolicy(withRule('metric: scores, of: delta, atLeast: 0'), { file: 'p.yaml' });
  expect(() => decide(policy, scored([1], [1]))).toThrow(/^p.yaml:4:22: .*did you mean `score`/);
});

test.each(['__proto__', 'constructor', '007'])('%s is an ordinary metric', (name) => {
  const policy = parsePolicy(
    withRule(`metric: ${name}, of: delta, above: 0`, `metrics: { ${name}: { range: [0, 5] } }\n`),
  );
  const rows = (value) => [{ metrics: JSON.parse(`{"${name}": ${value}}`) }];
  expect(decide(policy, scored(rows(1), rows(2))).outcome).toBe('PROMOTE');
  expect(() => decide(policy, scored(rows(1), rows(6)))).toThrow(/range is \[0, 5\]/);
});

test('the digest follows the meaning, in YAML or in TypeScript', () => {
  const { digest } = parsePolicy(withRule(OK));
  const rules = [{ atLeast: 0, of: 'delta', metric: 'score', id: 'a' }];
  expect(
    parsePolicy(`\uFEFF# note\r\n${withRule(`${OK}.00`).replaceAll('\n', '\r\n')}`).digest,
  ).toBe(digest);
  expect(definePolicy({ apiVersion: 'gate.policy/v1', name: 'p', rules }).digest).toBe(digest);
  expect(parsePolicy(withRule(`${OK}.01`)).digest).not.toBe(digest);
});

test('a policy changed after loading is refused', () => {
  const policy = parsePolicy(withRule(OK));
  expect(decide(policy, scored([1], [0])).outcome).toBe('HOLD');
  expect(() => decide({ ...policy, name: 'q' }, scored([1], [0]))).toThrow(/changed after/);
  policy.chain[0].rules[0].atLeast = -1;
  expect(() => decide(policy, scored([1], [0]))).toThrow(/changed after it was loaded/);
});

describe('extends', () => {
  const extend = (child, parent) =>
    parsePolicy(`${HEAD}extends: floor.yaml\n${child}`, {
      open: (file) => ({ file, text: parent }),
    });
  const floor = withRule(OK, 'metrics: { score: { better: higher, range: [0, 1] } }\n');

  test('keeps every inherited rule', () => {
    const policy = extend('rules: [{ id: b, metric: score, of: delta, atLeast: -1 }]', floor);
    expect(
      decide(policy, scored([1], [0])).checks.map(({ name, status }) => `${name} ${status}`),
    ).toEqual(['complete_pairing pass', 'a fail', 'b pass']);
  });

  test.each([
    [`rules: [{ id: a, ${OK} }]`, /cannot be replaced/],
    ['metrics: { score: { better: lower } }', /only tighten/],
    ['metrics: { score: { range: [-1, 1] } }', /only tighten/],
    ['metrics: { score: { range: [0, 2] } }', /only tighten/],
    ['metrics: { score: { unscored: worst } }', /only tighten/],
  ])('refuses %s', (child, message) => {
    expect(() => extend(child, floor)).toThrow(message);
  });

  test('may restate a declaration', () => {
    const policy = extend('metrics: { score: { better: higher, range: [0, 1] } }', floor);
    expect(decide(policy, scored([0], [1])).outcome).toBe('PROMOTE');
  });

  test('keeps the rules of a parent that is given in code', () => {
    const rules = [{ id: 'b', metric: 'score', of: 'delta', atLeast: -1 }];
    const heir = (parent) =>
      definePolicy({ apiVersion: 'gate.policy/v1', name: 'q', rules, extends: parent });
    expect(decide(heir(parsePolicy(floor)), scored([1], [0])).outcome).toBe('HOLD');
    expect(() => heir('floor.yaml')).toThrow(TypeError);
  });

  test('does not let a new declaration soften an inherited rule', () => {
    const policy = extend('metrics: { score: { range: [0, 1], unscored: worst } }', withRule(OK));
    expect(decide(policy, scored([0, 0], [1, null])).outcome).toBe('HOLD');
  });

  test('refuses a circle', () => {
    expect(() => extend('', `${floor}extends: floor.yaml`)).toThrow(/in a circle/);
  });
});

test('a lone carriage return ends a line', () => {
  const text = withRule(OK);
  expect(parsePolicy(text.replaceAll('\n', '\r')).digest).toBe(parsePolicy(text).digest);
});

test('a misspelled declaration is refused, and one that is only unused is not', () => {
  const declaring = (name) =>
    decide(
      parsePolicy(withRule(OK, `metrics: { ${name}: { range: [0, 1] } }\n`)),
      scored([1], [9]),
    );
  expect(() => declaring('scoer')).toThrow(/3:19: .*did you mean `score`/);
  expect(declaring('cost').outcome).toBe('PROMOTE');
});
