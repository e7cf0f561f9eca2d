import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { sweepCsv } from '../src/csv/index.ts';
import { decisionHtml, sweepHtml } from '../src/html/index.ts';
import { decisionText, renderSweep, sweepJson, sweepText, terminalText } from '../src/index.ts';
import { decisionJunit, sweepJunit } from '../src/junit/index.ts';
import { decisionMarkdown, sweepMarkdown } from '../src/markdown/index.ts';
import { AWKWARD, decision, decisionNamed, sweep, unreadable } from './samples.ts';

const renderers = [
  ...[decisionText, decisionMarkdown, decisionJunit, (line) => withoutCode(decisionHtml(line))],
  ...[sweepText, sweepMarkdown, sweepJunit, sweepCsv].map(
    (writer) => (line) => renderSweep([line], writer()),
  ),
];
const withoutCode = (html) => html.replace(/<(script|style)[\s\S]*?<\/\1>/g, '');
const capped = (outcome) => decision('capped', 0.05, 1, { outcome, fragility: undefined });

test('no format shows a milder outcome, even when every check passed', () => {
  for (const line of [decision(), decision('a', -0.12), capped('HOLD'), capped('ROLLBACK')]) {
    for (const render of renderers) {
      const shown = render(line)
        .replaceAll('0 PROMOTE', '')
        .match(/PROMOTE|HOLD|ROLLBACK/g);
      expect(shown[0]).toBe(line.outcome);
      expect(shown).not.toContain('PROMOTE');
    }
  }
});

test('a corrected confidence and a faulty stack are said', () => {
  const line = decision('a', 0.05, 1, {
    family: 33,
    drops: { enumerated: 500, rescued: 3, pivotal: 0 },
  });
  for (const render of renderers.slice(0, -1)) {
    expect(render(line)).toContain('corrected for 33 candidates (Bonferroni)');
    expect(render(line)).toContain('stack is faulty');
    expect(render(decision())).not.toMatch(/Bonferroni|faulty/);
  }
});

test('a JSON sweep holds its lines and their counts', () => {
  const decisions = [decision('a', 0.05), decision('b', -0.12), unreadable()];
  expect(JSON.parse(renderSweep(decisions, sweepJson()))).toEqual({
    apiVersion: 'gate.sweep/v1',
    decisions,
    counts: { candidates: 3, promoted: 1, held: 1, rolledBack: 1, unreadable: 1 },
  });
  expect(JSON.parse(renderSweep([], sweepJson())).decisions).toEqual([]);
});

describe('Markdown', () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const both = (name) =>
    decisionMarkdown(decisionNamed(name)) + renderSweep([decisionNamed(name)], sweepMarkdown());
  const outsideCode = (name) => markdown.render(both(name)).replace(/<code>.*?<\/code>/g, '');
  const tags = (name) => outsideCode(name).match(/<[^>]*>/g);

  test('reads as its goldens', async () => {
    await expect(decisionMarkdown(decision('a', -0.12))).toMatchFileSnapshot('goldens/rollback.md');
    await expect(renderSweep(sweep(12), sweepMarkdown())).toMatchFileSnapshot('goldens/sweep.md');
  });

  test('names add no markup, mention or cell', async () => {
    const pieces = fc.constantFrom(...AWKWARD, ...'`|\\*_<>#-[]() @~', '``', '1.', 'a', '---');
    const plain = tags('plain');
    await fc.assert(
      fc.property(fc.string({ unit: pieces, minLength: 1 }), (name) => {
        expect(tags(name)).toEqual(plain);
        expect(outsideCode(name)).not.toMatch(/[@#$|`]|:smile:/);
      }),
      { numRuns: 60, examples: AWKWARD.map((name) => [name]) },
    );
  });

  test('a name survives a table cell', () => {
    expect(markdown.render(both(AWKWARD[1]))).toContain(`<td><code>${AWKWARD[1]}</code></td>`);
  });

  test('a huge decision fits a comment, verdict first and folds closed', () => {
    const base = decisionNamed('漢`'.repeat(300));
    const text = decisionMarkdown({ ...base, checks: Array(60).fill(base.checks).flat() });
    expect(Buffer.byteLength(text)).toBeLessThan(65_536);
    expect(text.split('\n')[1]).toContain('HOLD');
    expect(text.split('<details>').length).toBe(text.split('</details>').length);
    expect(Buffer.byteLength(renderSweep(Array(300).fill(base), sweepMarkdown()))).toBeLessThan(
      65_536,
    );
  });
});

describe('JUnit', () => {
  const suites = (xml) => {
    expect(XMLValidator.validate(xml)).toBe(true);
    const isArray = (name) => ['testsuite', 'testcase'].includes(name);
    const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray });
    return parser.parse(xml).testsuites.testsuite;
  };

  test.each(['fail', 'inconclusive', 'insufficient'])(
    'a check that is %s is a failure',
    (status) => {
      const line = decision();
      const checks = line.checks.with(1, { ...line.checks[1], status });
      const [suite] = suites(decisionJunit({ ...line, checks }));
      expect(suite).toMatchObject({ tests: '5', failures: '1' });
      expect(suite.testcase.map((each) => each.failure?.type).join()).toBe(',HOLD,,,');
    },
  );

  test('only a PROMOTE is green', () => {
    const lines = [decision('a', 0.05), capped('HOLD'), unreadable()];
    const totals = suites(renderSweep(lines, sweepJunit())).map((suite) =>
      [suite.failures, suite.errors].join(),
    );
    expect(totals).toEqual(['0,0', '1,0', '0,1']);
  });

  test.each([...AWKWARD, 'true'])('%j stays text', (name) => {
    const [suite] = suites(decisionJunit(decisionNamed(name)));
    expect(suite.testcase[1].name).toBe(terminalText(name));
    expect(suite.testcase[1].failure['#text']).toContain(terminalText(name));
  });
});

describe('CSV', () => {
  const rows = (lines) => parse(renderSweep(lines, sweepCsv()), { columns: true });

  test('has a row a candidate, with numbers in full', () => {
    expect(rows([unreadable(), decision('a', -0.0123456), unreadable('last')])).toMatchObject([
      { candidate: 'broken', outcome: 'HOLD', error: 'line 3: not JSON', delta: '' },
      { stopped_by: 'solves-more (inconclusive)', delta: '-0.0123456', 'mean.cost': '1.2' },
      { candidate: 'last' },
    ]);
    expect(rows([unreadable()])).toHaveLength(1);
  });

  test.each(['=1+1,"a"', '+1', '-1+1', '@SUM(1)'])('%j is no formula', (name) => {
    expect(rows([decisionNamed(name)])[0]).toMatchObject({
      candidate: `'${name}`,
      metric: `'${name}`,
    });
  });
});

describe('HTML', () => {
  const payload = (html) =>
    JSON.parse(gunzipSync(Buffer.from(/gzip">([^<]*)/.exec(html)[1], 'base64')).toString());

  test('holds the decision, and no name becomes an element', () => {
    const line = decisionNamed(AWKWARD[0]);
    const html = decisionHtml(line);
    expect(payload(html)).toEqual({ decision: line });
    expect(html).not.toContain('<img');
    expect(html).toContain("default-src 'none'; script-src 'sha256-");
  });

  test('1,000 candidates whose case ids do not compress stay under 5 MB', () => {
    const base = decision();
    const noise = (seed) => createHash('sha512').update(seed).digest('base64');
    const lines = Array.from({ length: 1000 }, (_, at) => {
      const cases = base.focus.cases.map((pair) => ({ ...pair, case: noise(pair.case + at) }));
      return { ...base, focus: { ...base.focus, cases } };
    });
    const html = renderSweep(lines, sweepHtml());
    expect(Buffer.byteLength(html)).toBeLessThan(5_000_000);
    expect(payload(html).sweep.lines).toHaveLength(1000);
    expect(payload(html).sweep.lines[0].notes[0]).toContain('stop at 10');
  });
});
