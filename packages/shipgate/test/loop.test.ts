import { expect, test } from 'vitest';
import { world } from './world.ts';

test.each([
  ['building\r\nKPI=2.5e0\r\ndone', 'gain'],
  ['\ufeff +2 ', 'gain'],
  ['.25e+10', 'gain'],
  ...['', 'NaN', 'Infinity', '1e999', '2,5', '0x10', 'score 2', '2\n3', '2\ninf', '2\n.25e10'].map(
    (text) => [text, 'measure-failed'],
  ),
])('the output %j is a %s', async (output, cause) => {
  expect((await world((changes) => (changes ? output : 1)).run()).cause).toBe(cause);
});

test('a baseline that is not finite is refused before anything is proposed', async () => {
  const { run, state } = world(() => Number.NaN);
  await expect(run()).rejects.toMatchObject({ code: 'no-baseline' });
  expect(state.rounds).toEqual([]);
});

test.each([
  ['a cache that the incumbent leaves too', () => ({ created: ['bench/cache'] }), 'gain'],
  ['output outside the protected paths', (own) => ({ created: own ? ['out'] : [] }), 'gain'],
  ['a protected file of its own', (own) => ({ created: own ? ['bench/x'] : [] }), 'tampered'],
  ['an edit of its own', (own) => ({ edited: own ? ['code'] : [] }), 'tampered'],
  ['a protected edit on both sides', () => ({ edited: ['bench/run'] }), 'tampered'],
])('a suite that leaves %s', async (_, traces, cause) => {
  const { run, effects } = world((changes) => changes);
  const round = await run({
    run: async (step, commit) => ({
      ...(await effects.run(step, commit)),
      ...(step === 'suite' && traces(commit === '1')),
    }),
  });
  expect(round.cause).toBe(cause);
});

test('a trace is not excused by an incumbent on which the command fails', async () => {
  const { run, effects } = world((changes) => changes);
  const traced = async (step, commit) => {
    if (step !== 'suite') return effects.run(step, commit);
    return commit === '0' ? { failure: 'exited with 1' } : { edited: ['code'], created: [] };
  };
  expect((await run({ run: traced })).cause).toBe('tampered');
});

const change = (path, link = false) => ({ path, link });

test.each([
  ['protected', { changes: [change('code'), change('bench/run')] }],
  ['protected', { ignored: ['log', 'bench/cache'] }],
  ['link', { changes: [change('code'), change('data', true)] }],
  ['no-change', { changes: [] }],
  ['propose-failed', { failure: 'exited with 1' }],
])('a gain is reverted unmeasured as %s after the proposal %j', async (cause, proposal) => {
  const { run, effects, state } = world((changes) => changes);
  const propose = async (base) => ({ ...(await effects.propose(base)), ...proposal });
  expect(await run({ propose })).toMatchObject({ decision: 'REVERT', cause });
  expect([state.tip, state.saved.attempts]).toEqual(['0', 0]);
});

test.each([
  [{}, { class: 'full', suiteGreen: true }],
  [{ proven: ['code'] }, { class: 'proof-carrying', suiteGreen: undefined }],
])('with %j, a keep names its subject and vouches only for what ran', async (plan, facts) => {
  let kept = {};
  const commit = async ({ witness }) => {
    kept = witness;
    return '1';
  };
  await world((changes) => changes, plan).run({ commit });
  expect(kept).toMatchObject({ subject: { base: '0', tree: '1', rules: 'r' }, ...facts });
});

test.each([
  [{}, ['suite'], 'suite-failed'],
  [{}, ['truth'], 'truth-failed'],
  [{ proven: ['code'] }, ['suite'], 'no-gain'],
  [{ docs: ['code'] }, ['suite'], 'docs-only'],
  [{ docs: ['code'] }, ['truth'], 'truth-failed'],
])('with %j, a failing %s gives %s', async (plan, failing, cause) => {
  const { run, effects } = world(() => 1, plan);
  const fail = async (step, commit) =>
    failing.includes(step) ? { failure: 'exited with 1' } : effects.run(step, commit);
  expect((await run({ run: fail })).cause).toBe(cause);
});

test('stopped before any one effect, a loop resumes and plays each round once', async () => {
  for (let stopAt = 1, stopped = true; stopped; stopAt++) {
    expect(stopAt).toBeLessThan(200);
    const plan = { rounds: 9, breaker: 2, repeats: 1 };
    const { run, effects, state } = world((changes) => Math.min(changes, 2), plan);
    let calls = 0;
    const fragile = Object.entries(effects).map(([name, effect]) => [
      name,
      (...args) => {
        if (++calls === stopAt) throw new Error('stopped');
        return effect(...args);
      },
    ]);
    stopped = await run(Object.fromEntries(fragile)).then(
      () => false,
      () => true,
    );
    if (stopped) await run();
    const played = state.rounds.map(({ run, round, decision }) => `${run}.${round} ${decision}`);
    expect(played).toEqual(['1.1 KEEP', '1.2 KEEP', '1.3 REVERT', '1.4 ESCALATE']);
    expect(state.tip).toBe('2');
  }
});

test('an attempt that is stopped while it is measured still counts', async () => {
  const { run } = world((changes, time) => {
    if (time === 3) throw new Error('stopped');
    return changes;
  });
  await expect(run()).rejects.toThrow('stopped');
  expect(await run()).toMatchObject({ round: 1, attempt: 2 });
});
