import { byteDigest } from '@gate/canon';
import { describe, expect, test } from 'vitest';
import { decide, parsePolicy } from '../src/index.ts';
import { reportOf, scored } from './support/reports.ts';

const policyWith = ({ hard = '', target = 'minimum_mean_delta: 0', rest = '' } = {}) =>
  `api_version: ragopt-gate-policy/v1\nname: p\nhard_gates: { max_failure_rate: 0, ${hard} }\ntarget: { metric: score, ${target} }\n${rest}`;

test("the semantic digest is that of ragopt's JSON, and the file digest that of the bytes", () => {
  const text = policyWith({
    hard: 'metric_floors: { b: -0.0, 10: 1e-7, 9: 1 }',
    rest: 'regressions: { maximum_mean_delta: { g: } }',
  });
  const json =
    '{"api_version":"ragopt-gate-policy/v1","name":"p","hard_gates":{"require_all_cells":false,"require_completed":false,"require_contract_valid":false,"max_failure_rate":0,"metric_floors":{"10":1e-7,"9":1,"b":-0}},"target":{"metric":"score","minimum_mean_delta":0,"require_positive_each_repeat":false},"regressions":{"maximum_mean_delta":{"g":null}}}';
  expect(parsePolicy(text)).toMatchObject({
    digest: byteDigest(json),
    fileDigest: byteDigest(text),
  });
});

test.each([
  ['010', 8],
  ['0x10', 16],
  ['1_0.5', 10.5],
  ['+.5', 0.5],
  ['-1', -1],
  ['1010', 1010],
  ['01.5', 1.5],
  ['0.01', 0.01],
  ['-0', 0],
  ['-0.0', -0],
])('%s is read as ragopt reads it', (spelled, value) => {
  const { document } = parsePolicy(policyWith({ target: `minimum_mean_delta: ${spelled}` }));
  expect(document.target.minimum_mean_delta).toBe(value);
});

test('so are yes and no, names that look like numbers, blank list items and merges', () => {
  const text = policyWith({
    hard: 'require_completed: yes',
    target: '<<: { minimum_mean_delta: 010 }, groups: [1.50, ~, no]',
  });
  expect(parsePolicy(text).document).toMatchObject({
    hard_gates: { require_completed: true },
    target: { minimum_mean_delta: 8, groups: ['1.50', 'no'] },
  });
});

test.each([
  [{ target: 'minimum_mean_delta: ' }, /it is blank/],
  [{ hard: 'metric_floors: { score: }' }, /metric_floors.score: it is blank/],
  [{ target: 'minimum_mean_delta: "0"' }, /without quotes/],
  [{ target: 'minimum_mean_delta: .nan' }, /finite/],
  [{ target: 'minimum_mean_delta: _1' }, /decimal point/],
  [{ target: 'minimum_mean_delta: minus1' }, /decimal point/],
  [{ hard: 'require_completed: not now' }, /true or false/],
  [{ hard: 'require_completed: undo' }, /true or false/],
  [{ hard: 'require_completed: piano' }, /true or false/],
  [{ hard: 'require_completed: yesterday' }, /true or false/],
  [{ hard: 'require_completed: maybe_on' }, /true or false/],
  [{ target: '' }, /minimum_mean_delta: it is missing/],
  [{ hard: 'require_completed: 1' }, /true or false/],
  [{ hard: 'require_complete: true' }, /did you mean `require_completed`/],
  [{ hard: 'metric_floors: { __proto__: 1 }' }, /not an id/],
  [{ rest: 'tie_breakers: [duration, duration]' }, /listed twice/],
  [{ rest: 'tie_breakers: [score]' }, /provider_calls/],
  [{ rest: 'tie_breakers: duration' }, /a list/],
])('%j is refused', (parts, message) => {
  expect(() => parsePolicy(policyWith(parts))).toThrow(message);
});

test('a policy changed after loading is refused', () => {
  const policy = parsePolicy(policyWith());
  policy.document.target.minimum_mean_delta = -1;
  expect(() => decide(policy, scored([1], [0]))).toThrow(/changed after it was loaded/);
});

test('a rule on a metric that the format knows to be better when lower is refused', () => {
  const report = scored([1], [2]);
  const incumbent = { ...report.incumbent, traits: new Map([['score', { better: 'lower' }]]) };
  expect(() => decide(parsePolicy(policyWith()), { ...report, incumbent })).toThrow(
    /wants it higher/,
  );
});

test('a metric that nobody scored holds, and a negative cost is refused', () => {
  const policy = parsePolicy(policyWith());
  expect(decide(policy, scored([{ other: 1 }], [{ other: 1 }])).outcome).toBe('HOLD');
  expect(() => decide(policy, scored([1], [{ score: 1, tool_calls: -1 }]))).toThrow(
    /never negative/,
  );
});

describe('a check', () => {
  const ZERO = 'minimum_mean_delta: 0';
  const cell = (id, repeat, group, score) => ({ case: id, repeat, group, score });
  const arm = ([a0, a1, b0, b1], more = {}) => [
    { ...cell('a', 0, 'x', a0), ...more },
    cell('a', 1, 'x', a1),
    cell('b', 0, 'y', b0),
    cell('b', 1, 'y', b1),
  ];
  const failing = (parts, candidate) =>
    decide(parsePolicy(policyWith(parts)), reportOf(arm([1, 1, 1, 1]), candidate))
      .checks.filter(({ status }) => status !== 'pass')
      .map(({ name }) => name);
  const onGroups = (groups) => ({ target: `${ZERO}, groups: [${groups}]` });
  const eachRepeat = (flag) => ({ target: `${ZERO}, require_positive_each_repeat: ${flag}` });
  const byGroup = (group) => ({
    rest: `regressions: { maximum_mean_delta: { ${group}: { score: -0.5 } } }`,
  });
  const invalid = arm([1, 1, 1, 1], { valid: false });

  test.each([
    [{ hard: 'require_contract_valid: on' }, invalid, ['require_contract_valid']],
    [{ hard: 'require_contract_valid: on' }, arm([1, 1, 1, 1]), []],
    [{ hard: 'require_contract_valid: off' }, invalid, []],
    [onGroups('x'), arm([0, 0, 9, 9]), ['minimum_mean_delta:score']],
    [onGroups('y, none'), arm([-9, -9, 1, 1]), []],
    [onGroups('x, all'), arm([0, 0, 9, 9]), []],
    [eachRepeat(true), arm([0, 2, 3, 1]), []],
    [eachRepeat(true), arm([0, 9, 2, 9]), ['positive_each_repeat:score']],
    [eachRepeat(false), arm([0, 9, 2, 9]), []],
    [byGroup('x'), arm([0, 0.9, 9, 9]), ['maximum_mean_delta:x:score']],
    [byGroup('x'), arm([0, 1, 9, 9]), []],
    [{ target: 'minimum_mean_delta: -1' }, arm([0, 0, 0, 0]), []],
  ])('under %j fails where it should: %#', (parts, candidate, names) => {
    expect(failing(parts, candidate)).toEqual(names);
  });
});

test('a run that was made under another policy file holds', () => {
  const [policy, report] = [parsePolicy(policyWith()), scored([1], [1])];
  const outcome = (text) => {
    const candidate = { ...report.candidate, run: { complete: true, policy: byteDigest(text) } };
    return decide(policy, { ...report, candidate }).outcome;
  };
  expect([policyWith(), `${policyWith()}\n`].map(outcome)).toEqual(['PROMOTE', 'HOLD']);
});

test('a cell outside a suite is refused, unless the suite is a plain list of cases', () => {
  const judge = (fixesRepeats) => () => {
    const stray = { file: 'new', case: 'z', repeat: 0 };
    const schedule = { digest: byteDigest('suite'), fixesRepeats, stray };
    return decide(parsePolicy(policyWith()), { ...scored([1], [1]), schedule });
  };
  expect(judge(true)).toThrow('is not in the suite');
  expect(judge(false)().outcome).toBe('PROMOTE');
});

test('the digest tells target groups apart', () => {
  const digestOf = (groups) =>
    parsePolicy(policyWith({ target: `minimum_mean_delta: 0, groups: [${groups}]` })).digest;
  expect(new Set(['', 'a', 'b'].map(digestOf)).size).toBe(3);
});

test('a metric of the results that is named like a built-in is refused', () => {
  const rows = [{ metrics: { error: 1 } }];
  const policy = parsePolicy(policyWith().replace('score', 'error'));
  expect(() => decide(policy, scored(rows, rows))).toThrow(/built in/);
});
