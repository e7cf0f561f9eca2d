import { armFromRows, pairArms } from '@gate/evidence';
import { decide, parsePolicy, ragoptDecisionJson } from '@gate/packs';
import { expect, test } from 'vitest';

const policyWith = (target, rest = '') =>
  parsePolicy(`api_version: ragopt-gate-policy/v1
name: p
hard_gates: { max_failure_rate: 0 }
target: { metric: q, ${target} }
${rest}`);

/** The text of the decision on one case, with a repeat for each value. */
function written(policy, before, after) {
  const arm = (name, values) =>
    armFromRows(
      name,
      values.map((q, repeat) => ({ case: 'a', repeat, q, duration: q * 2 })),
    );
  const report = pairArms(arm('old', before), arm('new', after));
  return ragoptDecisionJson(policy, report, decide(policy, report));
}

const checkOf = (text, name) => JSON.parse(text).checks.find((check) => check.name === name);

test('the verdict is exact, though the figure shown is a float', () => {
  const text = written(
    policyWith('minimum_mean_delta: -0.05', 'tie_breakers: [duration]'),
    [0.8],
    [0.75],
  );
  expect(checkOf(text, 'minimum_mean_delta:q')).toMatchObject({
    passed: true,
    message: 'target mean delta -0.050000 >= -0.050000',
    values: { actual: 0.75 - 0.8, minimum: -0.05 },
  });
  expect(checkOf(text, 'duration').values).toEqual({ delta: 1.5 - 1.6 });
  expect(JSON.parse(text)).toMatchObject({
    api_version: 'ragopt-gate-decision/v1',
    status: 'pass',
  });
  expect(JSON.parse(text)).not.toHaveProperty('reasons');
});

test('the phase that fails is the last, and gives the reasons', () => {
  const policy = policyWith(
    'minimum_mean_delta: 1',
    'regressions: { maximum_case_delta: { q: 1 } }',
  );
  const { status, checks, reasons } = JSON.parse(written(policy, [0.5], [0.75]));
  expect([status, checks.at(-1).phase]).toEqual(['fail', 'target']);
  expect(reasons).toEqual(['target mean delta 0.250000 >= 1.000000']);
});

test.each([
  ['0.0078125', '0.007812'],
  ['0.0234375', '0.023438'],
  ['-0.0', '-0.000000'],
  ['-1e-9', '-0.000000'],
  ['1e21', '1000000000000000000000.000000'],
])('%s is printed as C prints it', (limit, shown) => {
  const text = written(policyWith(`minimum_mean_delta: ${limit}`), [0], [0]);
  expect(checkOf(text, 'minimum_mean_delta:q').message).toBe(
    `target mean delta 0.000000 >= ${shown}`,
  );
});

test('keys are in byte order, and signs and brackets are spelled as in Go', () => {
  const policy = policyWith('minimum_mean_delta: -0.0, require_positive_each_repeat: true');
  const text = written(policy, Array(11).fill(0), Array(11).fill(1));
  expect(text).toMatch(/"1": 1,\s+"10": 1,\s+"2": 1/);
  expect(text).toContain('"minimum": -0\n');
  expect(text).toContain('\\u003e=');
});

test('another kind of policy is refused', () => {
  const policy = parsePolicy(
    'apiVersion: gate.policy/v1\nname: p\nrules: [{ id: r, metric: q, of: delta, above: 0 }]',
  );
  expect(() => written(policy, [0], [1])).toThrow(/needs a policy in ragopt's format/);
});
