import type { Report } from '@gate/evidence/model';
import { type Directions, type Surveyed, surveyMetrics } from './survey.ts';

/** Options for {@link draftPolicy}. */
export interface DraftOptions {
  readonly name: string;
  /** Which way some metrics are better. The first is the one to improve. */
  readonly directions?: Directions;
}

const MOST_OBSERVED = 8;
/** How far another metric may slip, as a share of its range or of the incumbent's mean. */
const TOLERANCE = 0.02;

/**
 * The text of a short, commented `gate.yaml` for the metrics of a report: no errors, a gain on the
 * main metric that is larger than noise, and no real loss on the others.
 *
 * @throws GateError if neither the format nor a metric's name says which way it is better.
 */
export function draftPolicy(report: Report, { name, directions = [] }: DraftOptions): string {
  const metrics = surveyMetrics(report, directions);
  const perCase =
    directions.length > 0 ? [] : metrics.filter(({ tolerance }) => tolerance !== undefined);
  const { judged, rules } =
    perCase.length > 0 ? caseByCase(perCase) : gainAndGuards(metrics, directions);
  const observed = metrics.filter((metric) => !judged.includes(metric)).slice(0, MOST_OBSERVED);
  return [
    '# Every rule must pass for a PROMOTE. Check each direction and range before you rely on it.',
    'apiVersion: gate.policy/v1',
    `name: ${flow(name)}`,
    '',
    'metrics:',
    ...judged.map(declaration),
    ...observed
      .filter((metric) => metric.better)
      .map(({ name, better }) => declaration({ name, better })),
    '',
    'rules:',
    '  # A case that errored, or whose output broke its contract, is not valid. None is averaged away.',
    item({ id: 'no-errors', phase: 'hard', metric: 'valid', of: 'candidate', atLeast: 1 }),
    ...rules,
    ...(observed.length > 0
      ? [
          '',
          '# Reported, but never judged.',
          `observe: ${flow(observed.map((metric) => metric.name))}`,
        ]
      : []),
    '',
  ].join('\n');
}

/** Some rules as lines of YAML, and the metrics that they judge. */
interface Drafted {
  readonly judged: readonly Surveyed[];
  readonly rules: readonly string[];
}

function gainAndGuards(metrics: readonly Surveyed[], directions: Directions): Drafted {
  const [main, ...others] = metrics as [Surveyed, ...Surveyed[]];
  const guarded = others.filter(
    ({ name, better, role = 'primary' }) =>
      directions.some(([stated]) => stated === name) || (better && role === 'primary'),
  );
  const tie = main.better === 'higher' ? 'atLeast: -' : 'atMost: ';
  return {
    judged: [main, ...guarded],
    rules: [
      `  # The gain must be larger than noise. To accept a tie, write ${tie}TOLERANCE.`,
      item(gainRule(main)),
      ...(guarded.length > 0 ? ['  # The other scores may slip by 2% at most.'] : []),
      ...guarded.map((metric) => item(guardRule(metric))),
    ],
  };
}

/** For tests and benchmarks, where a tie is a success and a mean would hide one bad case. */
function caseByCase(judged: readonly Surveyed[]): Drafted {
  const rules = judged.map(({ name, better, tolerance = 0 }) => {
    const [key, sign, worst] = better === 'higher' ? ['atLeast', -1, 'min'] : ['atMost', 1, 'max'];
    const bound =
      tolerance === 0
        ? { of: 'delta', statistic: worst, [key]: 0 }
        : { of: 'ratio', each: 'group', [key]: 1 + sign * tolerance };
    return item({ id: `${name}-holds`, metric: name, ...bound });
  });
  return { judged, rules: ['  # No single case may get worse than this.', ...rules] };
}

function declaration({ name, better, range, hasGaps }: Partial<Surveyed>): string {
  return `  ${flow(name)}: ${flow({ better, range, unscored: range && hasGaps ? 'worst' : undefined })}`;
}

function gainRule({ name, better, groups }: Surveyed): object {
  const bound = better === 'higher' ? { above: 0 } : { below: 0 };
  return { id: `${name}-improves`, metric: name, of: 'delta', ...bound, confidence: 0.95, groups };
}

function guardRule({ name, better, range, mean, groups }: Surveyed): object {
  const slack = Number((TOLERANCE * (range ? range[1] - range[0] : Math.abs(mean))).toPrecision(3));
  const bound = better === 'higher' ? { atLeast: -slack } : { atMost: slack };
  return { id: `${name}-holds`, phase: 'regression', metric: name, of: 'delta', ...bound, groups };
}

function item(rule: object): string {
  return `  - ${flow(rule)}`;
}

/** YAML on one line, whatever a name holds. */
function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (typeof value === 'object' && value !== null) {
    const given = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{ ${given.map(([key, item]) => `${key}: ${flow(item)}`).join(', ')} }`;
  }
  const isPlain =
    /^[a-z_][\w.-]*$/i.test(String(value)) && !/^(null|true|false)$/i.test(String(value));
  return isPlain ? String(value) : JSON.stringify(value);
}
