import type { Status } from '@gate/algebra';
import type { Report } from '@gate/evidence/model';
import { assemble } from '../../decide/assemble.ts';
import { examineReport } from '../../decide/examine-report.ts';
import { contextOf, type PairedCheck } from '../../engine/check.ts';
import { EVERY_CASE } from '../../gatepack/results/views.ts';
import type { Policy } from '../../policy.ts';
import { firstGuess } from '../search/levels.ts';
import { castOf } from './policy-cast.ts';
import { gravest, groupsFor, type Stage } from './stage.ts';
import { type Rows, SyntheticResults } from './synthetic-results.ts';

const MOST_PAIRS = 500_000;

/** A policy of any language, over per-case results. */
export function policyStage(policy: Policy): Stage<Rows> {
  const { rules, domains, groups, owners, passes } = castOf(policy);
  const isGroup = (name: string): boolean => policy.language !== 'gatepack' || name !== EVERY_CASE;
  const blocks = [undefined, ...groupsFor(rules, groups).filter(isGroup)];
  const repeats = rules.some(({ gives }) => gives.some(({ scope }) => scope.each === 'repeat'))
    ? 2
    : 1;
  const results = new SyntheticResults(blocks, repeats);
  const ownerOf = (check: string): string => owners?.get(check) ?? check;

  // A lowered check can judge any report, so one lowering serves the whole search.
  const sample = results.report(firstGuess({ rules, domains, blocks }, 1));
  const { phases, ceiling } = assemble(policy, contextOf(sample), 1);
  const checks = new Map(rules.map(({ name }): [string, PairedCheck[]] => [name, []]));
  for (const check of phases.flatMap((phase) => phase.checks)) {
    if (!('observe' in check)) checks.get(ownerOf(check.name))?.push(check);
  }

  return {
    rules,
    domains,
    blocks,
    ceiling,
    mostCases: MOST_PAIRS / repeats,
    shared: 'error',
    cost: ({ name }, cases) => cases * repeats * (1 + (passes?.get(name) ?? 0) / 10),
    statusIn(world) {
      const report = results.report(world);
      return ({ name }) => gravest(checks.get(name)!.map((check) => statusOf(check, report)));
    },
    judge(world) {
      const { outcome, checks } = examineReport(policy, results.report(world), {}).examination;
      const unmet = new Map<string, Status>();
      for (const { name, status } of checks) {
        const rule = ownerOf(name);
        if (status !== 'pass') unmet.set(rule, gravest([status, unmet.get(rule) ?? 'pass']));
      }
      return { outcome, unmet };
    },
    evidence: (world) => results.rows(world),
  };
}

/** Asks for the ruling alone, since its explanation costs more. */
function statusOf(check: PairedCheck, report: Report): Status {
  if ('summarise' in check) return check.summarise(report).without([], 'unscheduled').status;
  const found = 'judge' in check && check.judge(report);
  return typeof found === 'object' ? found.status : found ? 'pass' : 'fail';
}
