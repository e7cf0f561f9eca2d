import { CellState, type Report } from '@gate/evidence/model';
import type { CheckResult } from '../decision.ts';
import type { Json } from './go-json.ts';
import type { RagoptPolicy } from './policy.ts';

/** What ragopt says of one check. The keys of `values` are sorted. */
interface Wording {
  readonly message: string;
  readonly values?: Json;
}

/** Words each check as ragopt would. A check that ragopt does not have gets no wording. */
export function wordingOf(
  { document, fileDigest }: RagoptPolicy,
  report: Report,
): (check: CheckResult) => Wording | undefined {
  const { hard_gates: hard, target, regressions } = document;
  const { incumbent, candidate, pairs } = report;
  const { size } = pairs;
  const all = Array.from(pairs.caseOf.keys());
  const paired = all.filter((pair) => incumbent.states[pair] && candidate.states[pair]);
  const counted = (state: number): number =>
    paired.filter((pair) => candidate.states[pair] === state).length;
  const within = (groups: readonly string[]): number[] => {
    if (groups.length === 0 || groups.includes('all')) return paired;
    const members = new Set(groups.flatMap((group) => Array.from(pairs.groups.get(group) ?? [])));
    return paired.filter((pair) => members.has(pair));
  };
  const deltas = (metric: string, among: readonly number[]): number[] =>
    scored(
      among,
      (pair) =>
        Number(candidate.metrics.get(metric)?.[pair]) -
        Number(incumbent.metrics.get(metric)?.[pair]),
    );
  const selected = within(target.groups ?? []);
  const pairing = (): Wording => ({ message: `complete pairs ${paired.length} of ${size}` });

  const wordings: Record<string, (first: string, second: string) => Wording> = {
    policy_bytes: () => ({
      message: 'run policy bytes match the loaded gate policy',
      values: { loaded: fileDigest, run: candidate.run?.policy },
    }),
    run_complete() {
      const { state } = (
        incumbent.run?.complete === false ? incumbent.run : (candidate.run ?? incumbent.run)
      )!;
      return { message: `evaluated run state is ${JSON.stringify(state)}`, values: { state } };
    },
    complete_pairing: pairing,
    require_all_cells: pairing,
    require_completed: () => ({
      message: `candidate completed ${paired.length - counted(CellState.errored)} of ${size}`,
    }),
    require_contract_valid: () => ({
      message: `candidate contract-valid ${counted(CellState.ok)} of ${size}`,
    }),
    max_failure_rate() {
      const values = { actual: counted(CellState.errored) / size, maximum: hard.max_failure_rate };
      return {
        message: `candidate failure rate ${fixed(values.actual)} <= ${fixed(values.maximum)}`,
        values,
      };
    },
    metric_floor(metric) {
      const scores = scored(paired, (pair) => candidate.metrics.get(metric)?.[pair]);
      const [floor, minimum] = [hard.metric_floors![metric]!, lowest(scores)];
      return {
        message: `candidate ${metric} minimum ${fixed(minimum)} across ${scores.length} pairs; floor ${fixed(floor)}`,
        values: { expected_pairs: size, floor, minimum, pairs_with_metric: scores.length },
      };
    },
    metric_presence: (metric) => ({
      message: `target metric present in ${deltas(metric, selected).length} of ${selected.length} selected pairs`,
    }),
    minimum_mean_delta(metric) {
      const values = { actual: mean(deltas(metric, selected)), minimum: target.minimum_mean_delta };
      return {
        message: `target mean delta ${fixed(values.actual)} >= ${fixed(values.minimum)}`,
        values,
      };
    },
    positive_each_repeat(metric) {
      const byRepeat = new Map<string, number[]>();
      for (const pair of selected) {
        const repeat = String(pairs.repeatOf[pair]);
        for (const delta of deltas(metric, [pair])) {
          if (!byRepeat.get(repeat)?.push(delta)) byRepeat.set(repeat, [delta]);
        }
      }
      const means = [...byRepeat.keys()]
        .sort()
        .map((repeat) => [repeat, mean(byRepeat.get(repeat)!)] as const);
      return {
        message: 'target mean delta must be positive in every represented repeat',
        values: { repeat_means: new Map(means) },
      };
    },
    maximum_case_delta(metric) {
      const found = deltas(metric, paired);
      const limit = regressions!.maximum_case_delta![metric]!;
      return {
        message: `worst case delta ${fixed(lowest(found))} >= ${fixed(limit)} with metric in ${found.length} of ${size} pairs`,
      };
    },
    maximum_mean_delta(group, metric) {
      const members = within([group]);
      const found = deltas(metric, members);
      const limit = regressions!.maximum_mean_delta![group]![metric]!;
      return {
        message: `${group} mean delta ${fixed(mean(found))} >= ${fixed(limit)} with metric in ${found.length} of ${found.length && members.length} pairs`,
      };
    },
  };

  return ({ phase, name }) => {
    if (phase === 'tie_break' && document.tie_breakers?.includes(name)) {
      // A run with a metric of the same name holds the cost under another.
      const delta = mean(
        deltas(candidate.metrics.has(`cost:${name}`) ? `cost:${name}` : name, paired),
      );
      return {
        message: `candidate minus incumbent mean ${name} delta ${fixed(delta)}; lower is preferred only after quality gates`,
        values: { delta },
      };
    }
    const [kind = '', first = '', second = ''] = name.split(':');
    return Object.hasOwn(wordings, kind) ? wordings[kind]!(first, second) : undefined;
  };
}

function scored(pairs: readonly number[], scoreOf: (pair: number) => number | undefined): number[] {
  return pairs.map(scoreOf).filter((value): value is number => Number.isFinite(value));
}

/** Summed from left to right in suite order, so that the last digit is ragopt's. */
function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

function lowest(values: readonly number[]): number {
  return values.reduce((least, value) => Math.min(least, value), values[0] ?? 0);
}

/** C's `%.6f`. Unlike `toFixed`, it rounds a tie to even, keeps -0 and has no exponent. */
function fixed(value: number): string {
  if (value < 0 || Object.is(value, -0)) return `-${fixed(-value)}`;
  if (value >= 1e21) return `${BigInt(value)}.000000`;
  // Only an odd multiple of 1/128 lies exactly between two six-digit decimals.
  const below = value.toFixed(7).slice(0, -1);
  return (value * 128) % 2 === 1 && /[02468]$/.test(below) ? below : value.toFixed(6);
}
