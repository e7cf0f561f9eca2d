import { quote } from '@gate/canon';
import { SaxesParser } from 'saxes';
import type { Source } from '../../reader.ts';
import { malformed } from '../shared/shape.ts';

/** What the tool is called in messages. */
export const TOOL = 'the test runner';
const MAX_DEPTH = 64;
/** Runners copy a test's colour codes into the report, although XML forbids them. */
const HARMLESS_FAULT = /(disallowed character|malformed character entity)\.$/;

/** Where runners put logs, and processing instructions, in which no log can open. */
const LOGS =
  /(<!\[CDATA\[).*?(?=\]\]>|$)|(<!--).*?(?=-->|$)|(<(?:failure|error) (?:type="[^"<]*" )?message=")[^"<]*|<\?.*?(?=\?>|$)/gs;

/** From best to worst. A test with several children has the worst. */
const STATES = ['passed', 'skipped', 'failure', 'error'] as const;
type State = (typeof STATES)[number];

/** GoogleTest and CTest state a result as an attribute. */
const STATE_WORDS = new Map<string | undefined, State>([
  ['notrun', 'skipped'],
  ['disabled', 'skipped'],
  ['skipped', 'skipped'],
  ['suppressed', 'skipped'],
  ['fail', 'failure'],
  ['failed', 'failure'],
  ['error', 'error'],
]);

type Attributes = Readonly<Record<string, string | undefined>>;

/** A `testsuite`, or the `testsuites` around them. */
export interface Suite {
  readonly attributes: Attributes;
  /** The names of the suites down to this one. */
  readonly path: string;
  readonly tests: Test[];
  readonly suites: Suite[];
}

/** A `testcase`. */
export interface Test {
  readonly attributes: Attributes;
  readonly suite: Suite;
  readonly line: number;
  state: State;
}

/** The top-level suites of a report. Declared entities are never expanded. */
export function parseReport(source: Source): Suite[] {
  const parser = new SaxesParser<{ position: false; xmlns: false }>({
    position: false,
    xmlns: false,
  });
  const document: Suite = { attributes: {}, path: '', tests: [], suites: [] };
  const open: (Suite | Test | undefined)[] = [document];
  const refuse = (cause: string): never => {
    throw malformed(TOOL, cause, { file: source.path, line: parser.line, column: parser.column });
  };
  parser.on('error', ({ message }) => {
    if (!HARMLESS_FAULT.test(message)) refuse(`the XML is broken or cut short (${quote(message)})`);
  });
  parser.on('doctype', (text) => text.includes('<!ENTITY') && refuse('the XML declares entities'));
  parser.on('closetag', () => open.pop());
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > MAX_DEPTH) refuse(`elements nest more than ${MAX_DEPTH} deep`);
    const parent = open.at(-1);
    const isInSuite = parent !== undefined && 'tests' in parent;
    if (!/^test(suites?|case)$/.test(name)) {
      if (parent && !isInSuite) worsen(parent, name as State);
      open.push(undefined);
    } else if (!isInSuite) refuse(`a ${quote(name)} lies outside any suite`);
    else if (name === 'testcase') open.push(addTest(parent, attributes, parser.line));
    else open.push(addSuite(parent, name, attributes));
  });
  // XML allows nothing before its declaration, but a blank line there does no harm.
  parser.write(withoutLogs(source.text()).replace(/^(\s+)(<\?xml.*?\?>)/, '$2$1')).close();
  if (document.suites.length === 0) refuse('the XML holds no `testsuite`');
  return document.suites;
}

/**
 * Empties CDATA, comments and messages without moving later lines. The parser would gather them
 * piece by piece, in many times their size.
 */
function withoutLogs(xml: string): string {
  return xml.replace(LOGS, (aside, cdata?: string, comment?: string, message?: string) => {
    const mark = cdata ?? comment ?? message;
    if (mark === undefined) return aside;
    let breaks = 0;
    for (let at = aside.indexOf('\n'); at >= 0; at = aside.indexOf('\n', at + 1)) breaks++;
    return '\n'.repeat(breaks) + mark;
  });
}

function addSuite(parent: Suite, element: string, attributes: Attributes): Suite {
  const own = element === 'testsuite' ? attributes.name : undefined;
  const path = [parent.path, own].filter(Boolean).join('/');
  const suite = { attributes, path, tests: [], suites: [] };
  parent.suites.push(suite);
  return suite;
}

function addTest(suite: Suite, attributes: Attributes, line: number): Test {
  const test: Test = { attributes, suite, line, state: 'passed' };
  for (const word of [attributes.status, attributes.result]) {
    worsen(test, STATE_WORDS.get(word?.toLowerCase()) ?? 'passed');
  }
  suite.tests.push(test);
  return test;
}

function worsen(test: Test, state: State): void {
  if (STATES.indexOf(state) > STATES.indexOf(test.state)) test.state = state;
}
