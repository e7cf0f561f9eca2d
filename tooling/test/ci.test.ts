import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GATE, workspace } from '../../apps/cli/test/gate.ts';

const CI = fileURLToPath(new URL('../ci', import.meta.url));
const action = parse(readFileSync(join(CI, 'action.yml'), 'utf8'));
const recipe = parse(readFileSync(join(CI, 'gitlab.yml'), 'utf8'))['.gate'];

const policy = (name, rule, parent = '') =>
  `apiVersion: gate.policy/v1\nname: ${name}\n${parent}\nrules:\n  - { id: ${name}, metric: score, ${rule} }\n`;
const floor = (least) => policy('floor', `of: candidate, atLeast: ${least}, onFail: ROLLBACK`);
const own = (least) => policy('gain', `of: delta, atLeast: ${least}`, 'extends: org/floor.yaml');
const results = (score) => `case,score\na,${score}\nb,${score}\n`;

/** A remote whose default branch holds the policy, and a shallow clone with a change on top. */
function repository(change: Record<string, string>, folder = '.') {
  const { dir, write } = workspace({
    [`origin/${folder}/gate.yaml`]: own(0),
    [`origin/${folder}/org/floor.yaml`]: floor(3),
    [`origin/${folder}/runs/old.csv`]: results(5),
  });
  const git = (...args) => execFileSync('git', args, { cwd: dir, stdio: 'pipe' }).toString();
  const author = ['-c', 'user.name=author-1', '-c', 'user.email=author-1@example.com'];
  git('init', '-b', 'trunk', 'origin');
  git('-C', 'origin', 'add', '.');
  git('-C', 'origin', ...author, '-c', 'commit.gpgSign=false', 'commit', '-m', 'Add the policy');
  git('clone', '--depth=1', `file://${dir}/origin`, 'clone');
  for (const [name, content] of Object.entries(change)) write(`clone/${folder}/${name}`, content);
  const cwd = join(dir, 'clone', folder);
  const bash = (script, env) =>
    spawnSync('bash', ['-eo', 'pipefail', '-c', script], {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, ...env },
    });

  /** Runs the action's deciding step as the runner would. */
  function runAction(given = {}) {
    const inputs = { incumbent: 'runs/old.csv', candidate: 'runs/new.csv', ...given };
    const step = action.runs.steps.find(({ id }) => id === 'gate');
    const env = Object.entries(step.env).map(([name, expression]) => {
      const input = /inputs\.(\w+)/.exec(expression)[1];
      return [name, inputs[input] ?? action.inputs[input].default];
    });
    const run = bash(step.run, {
      ...Object.fromEntries(env),
      GITHUB_ACTION_PATH: CI,
      GITHUB_STEP_SUMMARY: join(dir, 'summary'),
      GITHUB_OUTPUT: join(dir, 'output'),
      RUNNER_TEMP: dir,
    });
    const read = (name) => readFileSync(join(dir, name), 'utf8');
    return { ...run, summary: read('summary'), output: read('output') };
  }
  return { cwd, git, bash, runAction };
}

test.each([
  ['a better candidate', { 'runs/new.csv': results(6) }, 0, 'PROMOTE'],
  ['a loosened policy', { 'runs/new.csv': results(4), 'gate.yaml': own(-9) }, 1, 'HOLD'],
  ['a loosened floor', { 'runs/new.csv': results(2), 'org/floor.yaml': floor(0) }, 3, 'ROLLBACK'],
  ['a lowered incumbent', { 'runs/new.csv': results(4), 'runs/old.csv': results(1) }, 1, 'HOLD'],
  ['a missing candidate', {}, 2, 'No verdict'],
])('the action, given %s', (_, change, status, heading) => {
  const run = repository(change).runAction();
  expect(run.status).toBe(status);
  expect(run.summary).toMatch(new RegExp(`^## \\S+ ${heading}`, 'm'));
  expect(run.output).toContain(`exit-code=${status}\n`);
});

test.each([
  [{ policy: 'new.yaml' }, /new.yaml is not on the protected branch/],
  [{ schedule: 'cases.txt' }, /cases.txt is not on the protected branch/],
  [{ policy: '../index' }, /is not on the protected branch/],
  [{ branch: 'absent' }, /could not be fetched/],
  [{ command: 'ship' }, /check or sweep/],
])('%j is refused', (inputs, message) => {
  const change = { 'runs/new.csv': results(6), 'new.yaml': own(0), 'cases.txt': 'a\n' };
  const run = repository(change).runAction(inputs);
  expect(run.status).toBe(2);
  expect(run.stdout).toMatch(message);
});

test('a Gate that is not built is no HOLD', () => {
  const { bash } = repository({
    'runs/new.csv': results(6),
    'home/tooling/ci/gate.sh': readFileSync(join(CI, 'gate.sh'), 'utf8'),
    'home/apps/cli/bin/gate.js': readFileSync(GATE, 'utf8'),
  });
  const env = { GATE_HOME: 'home', GATE_INCUMBENT: 'runs/old.csv', GATE_CANDIDATE: 'runs/new.csv' };
  const { status, stderr } = bash(recipe.script.join('\n'), env);
  expect([status, stderr]).toEqual([2, expect.stringContaining('build script')]);
});

test('inputs never pass through a shell', () => {
  const name = '--a b;$(touch marker).csv';
  const { cwd, runAction } = repository({ [name]: results(6) });
  expect(runAction({ candidate: name, branch: 'trunk' }).status).toBe(0);
  expect(existsSync(join(cwd, 'marker'))).toBe(false);
  for (const { run } of action.runs.steps) expect(run).not.toContain('${{');
});

test('a sweep takes a path a line, and skips the incumbent', () => {
  const { runAction } = repository({ 'runs/new.csv': results(4), 'more.csv': results(3) });
  const run = runAction({ command: 'sweep', candidate: 'runs\nmore.csv\n' });
  expect(run.status).toBe(1);
  expect(run.summary).toContain('## 0 PROMOTE, 2 HOLD');
});

test('the GitLab job works from a subfolder, and leaves the index alone', () => {
  const change = { 'new.csv': results(2), 'org/floor.yaml': floor(0) };
  const { cwd, git, bash } = repository(change, 'service');
  const env = {
    GATE_HOME: join(CI, '../..'),
    GATE_INCUMBENT: 'runs/old.csv',
    GATE_CANDIDATE: 'new.csv',
  };
  const junit = join(cwd, recipe.artifacts.reports.junit);
  expect(bash(recipe.script.join('\n'), env).status).toBe(3);
  expect(readFileSync(junit, 'utf8')).toContain('<failure type="ROLLBACK"');
  expect(git('-C', 'clone', 'status', '--short')).toContain(' M service/org/floor.yaml');
  expect(bash(recipe.script.join('\n'), { ...env, GATE_CANDIDATE: 'gone.csv' }).status).toBe(2);
  expect(existsSync(junit)).toBe(false);
});
