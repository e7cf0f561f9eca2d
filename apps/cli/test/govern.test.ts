import { expect, test } from 'vitest';
import { workspace } from './gate.ts';
import { runPage } from './manual.ts';

test("the manual's example takes a change from proposal to DONE", {
  timeout: 180_000,
}, (context) => {
  const { stdout, run } = runPage('docs/governance.md', context);
  expect(stdout).toMatch(/PROMOTE → HOLD.*ACTIVATED.*\nAUTHORISED.*is at DONE/s);
  const subject = `sha256:${'2'.padStart(64, '0')}`;
  expect(stdout).toContain(`the incumbent is ${subject}`);
  const stale = run(
    `review open incumbent.jsonl candidates/better-prompt.jsonl -p next.yaml --subject ${subject} --key author`,
  );
  expect([stale.status, stale.stderr]).toEqual([2, expect.stringContaining('stale')]);
});

test('diff exits 1 on a loosening, and replays the decisions of a ledger from anywhere', () => {
  const policy = (limit) =>
    `apiVersion: gate.policy/v1\nname: p\nrules: [{ id: cheap, metric: cost, of: candidate, atMost: ${limit} }]`;
  const { gate, write, dir } = workspace({
    'old.yaml': policy(10),
    'new.yaml': policy(12),
    'runs/a.csv': 'case,cost\nx,9\n',
    'runs/b.csv': 'case,cost\nx,11\n',
    'runs/c.csv': 'case,cost\nx,12\n',
  });
  gate('sweep a.csv b.csv c.csv -p ../old.yaml --ledger ../l'.split(' '), { cwd: `${dir}/runs` });
  write('runs/c.csv', 'case,cost\nx,1\n');
  const { status, stdout } = gate(
    'govern diff old.yaml new.yaml --corpus l --format json'.split(' '),
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      changes: [{ rule: 'cheap', kind: 'looser', looserByBps: 2000 }],
      corpus: {
        replayed: 1,
        changed: [{ name: 'b', from: 'HOLD', to: 'PROMOTE' }],
        skipped: [expect.stringContaining('have changed')],
      },
    },
  ]);
});
