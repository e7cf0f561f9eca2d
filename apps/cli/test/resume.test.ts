import { execSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GATE, workspace } from './gate.ts';
import { files, linesOf, run, SWEEP, stack } from './sweep-files.ts';

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

/** A sweep whose stack logs each candidate that it judges, and dies at `d` while `kill` exists. */
function logged() {
  const body = `if (candidate.name === 'd' && fs.existsSync('kill')) process.kill(process.pid, 'SIGKILL');
    fs.appendFileSync('judged', candidate.name); return true;`;
  const space = workspace({ ...files, 'own.mjs': stack(body) });
  const sweep = (out, ...flags) => {
    space.write('judged', '');
    const result = space.gate([
      ...SWEEP,
      '-p',
      'gate.yaml',
      '--stack',
      'own.mjs',
      '--out',
      out,
      ...flags,
    ]);
    return {
      ...result,
      judged: [...new Set(readFileSync(join(space.dir, 'judged'), 'utf8'))].join(''),
    };
  };
  return { ...space, sweep };
}

test('a killed sweep redoes only what it lacks, and ends with the same bytes', () => {
  const { dir, write, sweep } = logged();
  const whole = sweep('whole');
  write('kill', '');
  expect(sweep('out').signal).toBe('SIGKILL');
  rmSync(join(dir, 'kill'));
  appendFileSync(
    join(dir, 'out', readdirSync(join(dir, 'out'))[0]),
    '{"apiVersion":"gate.decision/v1","candid',
  );
  expect(sweep('out')).toMatchObject({ status: 0, judged: 'd', stdout: whole.stdout });
  expect(contentsOf(join(dir, 'out'))).toEqual(contentsOf(join(dir, 'whole')));
  expect(contentsOf(join(dir, 'out'))['decisions.jsonl']).toBe(whole.stdout);
});

test('changed evidence, an edited line, another policy or another family is judged again', () => {
  const { dir, write, sweep } = logged();
  sweep('out');
  write('runs/a.jsonl', run(10));
  const saved = readFileSync(join(dir, 'out/decisions.jsonl'), 'utf8');
  write('out/decisions.jsonl', saved.replace(/("candidate":"c".*?)"HOLD"/, '$1"PROMOTE"'));
  const again = sweep('out');
  expect(again.judged).toBe('ac');
  expect(linesOf(again).map((line) => line.outcome)).toEqual(['HOLD', 'HOLD', 'HOLD', 'PROMOTE']);
  write('gate.yaml', files['gate.yaml'].replace('0.95', '0.9'));
  expect(sweep('out').judged).toBe('acd');
  expect(sweep('out', '--family', '9').judged).toBe('acd');
});

test('several threads find the very candidates that changed', () => {
  const { write, sweep } = logged();
  const names = [...'efghijklmnopqrstuvwxyz'];
  for (const [at, name] of names.entries()) write(`runs/${name}.jsonl`, run(at));
  sweep('out');
  for (const name of 'cfmz') write(`runs/${name}.jsonl`, run(59));
  const again = sweep('out', '--workers', '3');
  expect([...again.judged].sort().join('')).toBe('cfmz');
  expect(again.stdout).toBe(sweep('afresh').stdout);
});

test("the folder may be the candidates' own, but a stranger's file is never replaced", () => {
  const { gate } = workspace({ ...files, 'mine/summary.json': '{"accuracy": 1}' });
  const first = gate([...SWEEP, '--out', 'runs']);
  expect(gate([...SWEEP, '--out', 'runs']).stdout).toBe(first.stdout);
  expect(gate(['report', 'runs', '--format', 'jsonl']).stdout).toBe(first.stdout);
  expect(gate([...SWEEP, '--out', 'mine'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/summary.json: no sweep wrote/),
  });
});

test('the folder is finished even if nobody reads the output', () => {
  const { dir } = workspace(files);
  execSync(`"$NODE" "$GATE" ${SWEEP.join(' ')} --out out | true`, {
    cwd: dir,
    env: { NODE: process.execPath, GATE },
  });
  expect(readdirSync(join(dir, 'out'))).toEqual(['decisions.jsonl', 'summary.json']);
});

test('a sweep that another overtakes leaves what the other saved', () => {
  const rival = JSON.stringify([GATE, ...SWEEP, '--out', 'out']);
  const { dir, gate } = workspace({
    ...files,
    'own.mjs': `import { spawnSync } from 'node:child_process';
      ${stack(`if (!fs.existsSync('out/summary.json')) spawnSync(process.execPath, ${rival}); return true;`)}`,
  });
  expect(gate([...SWEEP, '--stack', 'own.mjs', '--out', 'out'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another sweep was saved here'),
  });
  gate([...SWEEP, '--out', 'alone']);
  expect(contentsOf(join(dir, 'out'))).toEqual(contentsOf(join(dir, 'alone')));
});

test('decisions whose line ends became CRLF are still resumed', () => {
  const { dir, write, sweep } = logged();
  const whole = sweep('out');
  write('out/decisions.jsonl', whole.stdout.replaceAll('\n', '\r\n'));
  expect(sweep('out')).toMatchObject({ status: 0, judged: '', stdout: whole.stdout });
  expect(contentsOf(join(dir, 'out'))['decisions.jsonl']).toBe(whole.stdout);
});
