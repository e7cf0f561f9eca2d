import { expect, test } from 'vitest';
import { runPage } from './manual.ts';

test("the manual's example climbs the whole ladder with real keys", {
  timeout: 180_000,
}, (context) => {
  const { stdout, stderr, run } = runPage('docs/approval.md', context);
  expect([...stdout.matchAll(/^review \w+ is at (\w+)/gm)].map(([, finality]) => finality)).toEqual(
    ['SOFT', 'HARD', 'ABSOLUTE'],
  );
  expect(stdout.match(/^AUTHORISED/gm)).toHaveLength(2);
  const [{ id, subject }] = JSON.parse(run('review list --format json').stdout).reviews;
  expect(stderr).toMatch(new RegExp(`a vote to APPROVE:.*${subject}.*solves-more`, 's'));

  const verified = (given) => run(`verify --subject ${given}`).status;
  expect([subject, subject.slice('sha256:'.length)].map(verified)).toEqual([0, 0]);
  expect(['gate.yaml', 'absent.txt', 'candidates', 'sha256:12'].map(verified)).toEqual([
    1, 2, 2, 2,
  ]);

  const unasked = run(`review vote ${id} reject --key reviewer-1`);
  expect([unasked.status, unasked.stderr]).toEqual([2, expect.stringContaining('--yes')]);
  const held = run(
    `review open incumbent.jsonl candidates/same-again.jsonl --subject ${subject} --key author`,
  );
  expect([held.status, held.stderr]).toEqual([1, expect.stringContaining('no review was opened')]);

  expect(run(`review revoke ${id} --key reviewer-1`).status).toBe(0);
  const revoked = run(`verify --subject ${subject} --format json`);
  expect(revoked.status).toBe(1);
  expect(JSON.parse(revoked.stdout)).toEqual({
    subject,
    authorised: false,
    reason: expect.stringContaining('revoked'),
  });
});
