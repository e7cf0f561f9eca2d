import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classify, evaluate, isKeep, stepBreaker } from '../src/index.ts';

const subject = { base: 'base', tree: 'tree', rules: 'rules' };
const gain = (more = {}) => ({
  subject: { ...subject },
  metric: { better: 'higher', before: 1, after: 2 },
  suiteGreen: true,
  truthClean: true,
  ...more,
});

const number = fc.oneof(fc.double(), fc.constantFrom(0, -0, 1, Number.NaN, Infinity, -Infinity));
const witnesses = fc.record({
  subject: fc.constant(subject),
  class: fc.constantFrom(undefined, 'full', 'proof-carrying', 'docs-only', 'unknown'),
  metric: fc.record({ better: fc.constantFrom('higher', 'lower'), before: number, after: number }),
  suiteGreen: fc.boolean(),
  truthClean: fc.boolean(),
});

function reference({ class: kind, metric: { better, before, after }, suiteGreen, truthClean }) {
  if (!Number.isFinite(before) || !Number.isFinite(after) || !truthClean) return 'REVERT';
  if (kind === 'docs-only') return 'KEEP';
  if (better === 'higher' ? after <= before : after >= before) return 'REVERT';
  return suiteGreen || kind === 'proof-carrying' ? 'KEEP' : 'REVERT';
}

describe('evaluate', () => {
  test('keeps exactly what the reference keeps', async () => {
    await fc.assert(
      fc.property(witnesses, (witness) => evaluate(witness).decision === reference(witness)),
      { numRuns: 2000 },
    );
  });

  test('is deterministic, and leaves its input alone', async () => {
    await fc.assert(
      fc.property(witnesses, witnesses, (witness, between) => {
        const first = evaluate(witness);
        evaluate(between);
        expect(evaluate(witness)).toEqual(first);
        expect(Object.isFrozen(witness.metric)).toBe(false);
      }),
    );
  });

  test.each([
    [{ better: 'lower', before: 4.2, after: 4.1, minGain: 0.1 }, 'REVERT'],
    [{ better: 'lower', before: 4.2, after: 4.09, minGain: 0.1 }, 'KEEP'],
    [{ better: 'higher', before: 4.1, after: 4.2, minGain: 0.1 }, 'REVERT'],
    [{ better: 'higher', before: 4.1, after: 4.21, minGain: 0.1 }, 'KEEP'],
    [{ better: 'higher', before: 2, after: 1, minGain: -5 }, 'REVERT'],
    [{ better: 'less', before: 2, after: 1 }, 'REVERT'],
    [{ better: 'higher', before: '1', after: '2' }, 'REVERT'],
    [{ better: 'higher', attempt: 1, pairs: Array(6).fill([0, 1]) }, 'KEEP'],
    [{ better: 'higher', attempt: 1, pairs: Array(5).fill([0, 1]) }, 'REVERT'],
    [{ better: 'higher', attempt: 2, pairs: Array(6).fill([0, 1]) }, 'REVERT'],
    [{ better: 'higher', attempt: 0, pairs: [[0, 1]] }, 'REVERT'],
    [{ better: 'higher', attempt: 1, pairs: [...Array(30).fill([0, 1]), [31, 0]] }, 'REVERT'],
    [{ better: 'lower', attempt: 1, pairs: Array(6).fill([1, 0]) }, 'KEEP'],
    [{ better: 'lower', attempt: 1, pairs: [...Array(30).fill([0, 1]), [31, 0]] }, 'REVERT'],
    [{ better: 'higher', attempt: 1, pairs: [...Array(30).fill([0, 1]), [30, 0]] }, 'REVERT'],
    [{ better: 'higher', attempt: 1, pairs: [...Array(30).fill([0, 0]), [0, 1]] }, 'REVERT'],
    [
      { better: 'higher', attempt: 1, minGain: 1, pairs: [...Array(30).fill([0, 1]), [0, 9]] },
      'REVERT',
    ],
    [{ outcome: 'PROMOTE', decision: 'sha256:0' }, 'KEEP'],
    [{ outcome: 'HOLD', decision: 'sha256:0' }, 'REVERT'],
    [undefined, 'REVERT'],
  ])('metric %#', (metric, decision) => {
    expect(evaluate(gain({ metric })).decision).toBe(decision);
  });

  test('a keep cannot be forged or altered, and is bound to its subject', () => {
    const facts = gain();
    const { keep } = evaluate(facts);
    const copies = [{ ...keep }, Object.create(keep), structuredClone(keep), new Proxy(keep, {})];
    expect([keep, ...copies, null].map(isKeep)).toEqual([true, false, false, false, false, false]);
    expect(() => Object.assign(keep.witness.subject, { tree: 'other' })).toThrow(TypeError);
    expect(() => Object.assign(keep, { digest: 'other' })).toThrow(TypeError);
    for (const key of ['base', 'tree', 'rules']) {
      facts.subject = Object.assign(facts.subject, subject, { [key]: 'other' });
      expect(evaluate(facts).keep.digest).not.toBe(keep.digest);
      expect(keep.witness.subject).toEqual(subject);
    }
  });
});

test('the class follows from the paths', () => {
  const rules = { docs: ['*.md'], proven: ['proofs'] };
  const lists = [[], ['a/b.md'], ['a.md', 'proofs/p'], ['a.md', 'proofs/p', 'main.c']];
  const classes = lists.map((paths) => classify(paths, rules));
  expect(classes).toEqual(['full', 'docs-only', 'proof-carrying', 'full']);
  expect(classify(['README.md'], {})).toBe('full');
});

test('the breaker escalates at K non-keeps in a row, and stays there', async () => {
  const rounds = {
    k: evaluate(gain()),
    d: evaluate(gain({ class: 'docs-only' })),
    r: evaluate(gain({ truthClean: false })),
    f: { decision: 'KEEP', keep: { ...evaluate(gain()).keep } },
  };
  const histories = fc.array(fc.constantFrom('k', 'd', 'r', 'f'));
  await fc.assert(
    fc.property(histories, fc.integer({ min: 1, max: 4 }), (history, limit) => {
      let streak = 0;
      for (const [index, kind] of history.entries()) {
        const seen = history
          .slice(0, index + 1)
          .join('')
          .replaceAll('d', '');
        const tripped = new RegExp(`[rf]{${limit}}`).test(seen);
        const step = stepBreaker(streak, rounds[kind], limit);
        expect(step.decision).toBe(tripped ? 'ESCALATE' : 'kd'.includes(kind) ? 'KEEP' : 'REVERT');
        streak = step.streak;
      }
    }),
  );
  expect(() => stepBreaker(0, rounds.r, 0)).toThrow(RangeError);
});
