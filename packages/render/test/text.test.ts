import { stripVTControlCharacters } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decisionText, renderSweep, sweepText, terminalText } from '../src/index.ts';
import { gauge } from '../src/text/gauge.ts';
import { effectOf } from '../src/view/effect.ts';
import { figureBeside, percent } from '../src/view/numbers.ts';
import { AWKWARD, decision, decisionNamed, sweep, unreadable } from './samples.ts';

const both = (line, options?) =>
  decisionText(line, options) + renderSweep([line], sweepText(options));

test('a decision and a sweep read as their goldens', async () => {
  const lines = [...sweep(12), unreadable()];
  await expect(decisionText(decision())).toMatchFileSnapshot('goldens/hold.txt');
  await expect(decisionText(decision('tuned', 0.05))).toMatchFileSnapshot('goldens/promote.txt');
  await expect(renderSweep(lines, sweepText())).toMatchFileSnapshot('goldens/sweep.txt');
});

test('any names fit the width', async () => {
  const names = fc.string({
    unit: fc.constantFrom('a', ' ', '漢', '\u001b', 'long'.repeat(9)),
    size: 'medium',
  });
  await fc.assert(
    fc.property(names, fc.integer({ min: 60, max: 120 }), (name, width) => {
      const lines = both(decisionNamed(name), { width }).replaceAll('漢', '..').split('\n');
      expect(lines.filter((line) => line.length > width)).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test.each(AWKWARD)('%j cannot steer the terminal or start a line', (name) => {
  const text = both(decisionNamed(name));
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(text).not.toMatch(/^PROMOTE/m);
});

test('escaping leaves ordinary text alone', () => {
  expect(terminalText('naïve 漢字 👩‍🔬 C:\\runs')).toBe('naïve 漢字 👩‍🔬 C:\\runs');
  expect(terminalText('a\n\u001b[2J')).toBe('a\\n\\u001b[2J');
});

test('colour changes nothing but colour', () => {
  const coloured = both(decision('a', -0.12), { color: true });
  expect(coloured).toContain('\u001b[31m');
  expect(stripVTControlCharacters(coloured)).toBe(both(decision('a', -0.12)));
});

test('a sweep of 10,000 stays short, and keeps the best', () => {
  const held = decision();
  const lines = Array(10_000).fill(held).with(7777, decision('winner', 0.05));
  const text = renderSweep(lines, sweepText()).split('\n');
  expect(text.length).toBeLessThan(60);
  expect(text[0]).toBe('1 PROMOTE, 9,999 HOLD');
  expect(text[4]).toMatch(/winner +PROMOTE/);
});

test('rank comes before effect, and outcome before both', () => {
  const lines = [
    decision('held', 0.3, 2),
    { ...decision('second', 0.2), rank: 2, pareto: false },
    { ...decision('first', 0.1), rank: 1, pareto: true },
  ];
  expect(renderSweep(lines, sweepText())).toMatch(/1\* +first.*\n2 +second.*\n +held/);
});

test('rounding never carries a value onto or across its threshold', async () => {
  const finite = fc.double({ min: -1e12, max: 1e12, noNaN: true });
  await fc.assert(
    fc.property(finite, fc.double({ min: -1e-3, max: 1e-3, noNaN: true }), (threshold, offset) => {
      const value = threshold + offset;
      const shown = Number(figureBeside(value, threshold));
      expect([shown < threshold, shown > threshold]).toEqual([
        value < threshold,
        value > threshold,
      ]);
    }),
  );
  expect(figureBeside(-0.02004, -0.02)).toBe('-0.02004');
  expect([0.95, 0.975, 1 - 0.05 / 33, 0.9999995].map(percent)).toEqual([
    '95%',
    '97.5%',
    '99.85%',
    '99.99995%',
  ]);
});

test('a drawn interval meets the threshold only if the real one does', async () => {
  const values = fc.array(fc.double({ min: -1e6, max: 1e6, noNaN: true }), {
    minLength: 3,
    maxLength: 3,
  });
  await fc.assert(
    fc.property(values, (three) => {
      const [lower, observed, upper] = three.sort((a, b) => a - b);
      const reading = { observed, threshold: 0, bounds: { lower, upper, confidence: 0.95 } };
      expect(gauge([reading])(reading).includes('│')).toBe(lower > 0 || upper < 0);
    }),
  );
});

test('a failed check is named before an inconclusive one', () => {
  const lines = [decision('dear', 0.012, 2)];
  expect(renderSweep(lines, sweepText())).toContain('✗ affordable +1');
});

test('a missing cell is blamed on its arm', () => {
  const [pairing, ...rest] = decision().checks;
  const blame = [
    { case: 'a', repeat: 0, incumbent: 'absent' },
    { case: 'b', repeat: 0, candidate: 'absent' },
  ];
  const checks = [{ ...pairing, status: 'insufficient', outcome: 'HOLD', blame }, ...rest];
  expect(decisionText(decision('a', 0.012, 1, { checks }))).toMatch(
    /a +absent in the incumbent\n +b +absent in the candidate/,
  );
});

test.each([
  ['every pair, some counted as worst', { cases: 500, observed: 0.01 }, 0.01, true],
  ['every case, in repeats', { cases: 100, observed: 0.05 }, 0.05, true],
  ['one group', { cases: 100, observed: 0.4 }, 0.05, false],
  ['one group that moved as the run did', { cases: 160, observed: 0.05 }, 0.05, false],
])(
  'the change on a leaderboard is that of the run, under a rule on %s',
  (_, own, change, bound) => {
    const checks = [{ ...decision('a', 0.05).checks[1], ...own }];
    const { observed, bounds } = effectOf(decision('a', 0.05, 1, { checks }))!;
    expect([observed, bounds !== undefined]).toEqual([change, bound]);
  },
);
