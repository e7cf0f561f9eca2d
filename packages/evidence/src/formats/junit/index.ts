import { GateError, quote } from '@gate/canon';
import type { ArmSink, Cell, ResultSink, Source } from '../../reader.ts';
import { sum } from '../shared/aggregate.ts';
import { malformed } from '../shared/shape.ts';
import { checkTotal } from '../shared/totals.ts';
import { COST, PASS_RATE } from '../shared/traits.ts';
import { parseReport, type Suite, type Test, TOOL } from './report.ts';

const COUNTS = { failures: 'failure', errors: 'error', skipped: 'skipped' } as const;

type Identify = (test: Test) => Pick<Cell, 'case' | 'groups'>;

/** A JUnit XML report. A skipped test is present but unscored, never a pass. */
export function read(source: Source, sink: ResultSink): void {
  const roots = parseReport(source);
  const { attributes, suites } = roots[0]!;
  if (attributes.name === 'promptfoo' && suites.length > 0) {
    for (const suite of suites) {
      const arm = sink.arm(suites.length > 1 ? suite.path : undefined);
      addSuites([suite], arm, (test) => byDescription(test, source.path), source.path);
    }
  } else {
    addSuites(roots, sink.arm(), byClassAndName(roots.flatMap(testsIn)), source.path);
  }
  const tests = roots.flatMap(testsIn);
  checkTotal(sink, '`tests`', declared(roots, 'tests'), tests.length);
  for (const [count, state] of Object.entries(COUNTS)) {
    checkTotal(
      sink,
      quote(count),
      declared(roots, count),
      tests.filter((test) => test.state === state).length,
    );
  }
}

function addSuites(suites: readonly Suite[], arm: ArmSink, identify: Identify, file: string): void {
  arm.describeMetric('passed', PASS_RATE);
  for (const name of ['failed', 'skipped']) {
    arm.describeMetric(name, { better: 'lower', range: [0, 1], role: 'detail', tolerance: 0 });
  }
  arm.describeMetric('time', COST);
  const tests = suites.flatMap(testsIn);
  const ids = new Set<string>();
  for (const test of tests) {
    const identity = identify(test);
    ids.add(identity.case);
    arm.add(
      { ...identity, errored: test.state === 'error', metrics: metricsOf(test, file) },
      test.line,
    );
  }
  const unlisted = (declared(suites, 'tests') ?? 0) - tests.length;
  arm.declareSize({ cases: ids.size + Math.max(unlisted, 0) });
}

function metricsOf(test: Test, file: string): Cell['metrics'] {
  if (test.state === 'error') return [];
  if (test.state === 'skipped')
    return [
      ['failed', false],
      ['skipped', true],
    ];
  return [
    ['passed', test.state === 'passed'],
    ['failed', test.state !== 'passed'],
    ['skipped', false],
    ['time', seconds(test, file)],
  ];
}

/** Runners format times in the machine's locale: `1,234.5` or `0,123`. */
function seconds({ attributes: { time }, line }: Test, file: string): number | undefined {
  if (!time?.trim()) return undefined;
  const value = Number(/,.*\./.test(time) ? time.replaceAll(',', '') : time.replace(/^0,/, '0.'));
  if (Number.isFinite(value) || time === 'NaN') return value;
  throw malformed(TOOL, `the time ${quote(time)} is not a plain number of seconds`, { file, line });
}

/** Suite names often differ between runs, so they only tell apart tests that need it. */
function byClassAndName(tests: readonly Test[]): Identify {
  const nameOf = ({ attributes: { classname, name = '' } }: Test): string =>
    classname ? `${classname}::${name}` : name;
  const needsSuite = new Set(
    [...Map.groupBy(tests, nameOf)]
      .filter(([, same]) => same.some(({ suite }) => suite.path !== same[0]!.suite.path))
      .map(([name]) => name),
  );
  // Where each test has a class of its own, as under Jest, the suites are the groups.
  const classes = new Set(tests.map(({ attributes }) => attributes.classname));
  const areClassesShared = classes.size < tests.length;
  return (test) => {
    const name = nameOf(test);
    const { classname } = test.attributes;
    const group = (areClassesShared && classname) || test.suite.path || classname;
    return {
      case: needsSuite.has(name) ? `${test.suite.path}::${name}` : name,
      groups: group ? [group] : [],
    };
  };
}

/** promptfoo puts the provider in the class and a position in the name. Neither is identity. */
function byDescription({ attributes, line }: Test, file: string): ReturnType<Identify> {
  const description = /^test \d+: (.+)/s.exec(attributes.name ?? '')?.[1];
  if (description !== undefined) return { case: description };
  throw new GateError({
    code: 'no-case-id',
    cause: 'this promptfoo test is known only by its position',
    remedy: "give each test a `description`, or pass promptfoo's JSON output",
    at: { file, line },
  });
}

function testsIn(suite: Suite): Test[] {
  return suite.tests.concat(suite.suites.flatMap(testsIn));
}

/** A count as the outermost suites that have it state it. */
function declared(suites: readonly Suite[], count: string): number | undefined {
  const stated = suites.flatMap(({ attributes, suites }) => {
    const own = attributes[count] ?? '';
    return /^\d+$/.test(own) ? Number(own) : (declared(suites, count) ?? []);
  });
  return stated.length === 0 ? undefined : sum(stated);
}
