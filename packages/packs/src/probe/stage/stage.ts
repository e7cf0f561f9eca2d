import type { Outcome, Status } from '@gate/algebra';
import type { Range } from '../../engine/rule.ts';
import type { Bound } from '../proof/bound.ts';
import type { World } from '../search/world.ts';

/** One rule of any language, as the probe sees it. */
export interface RuleModel {
  readonly name: string;
  /** The columns that it reads. */
  readonly columns: readonly string[];
  /** What is true whenever it passes. */
  readonly gives: readonly Bound[];
  /** It is not broken if one bound of each list is met. Left out where that is not known. */
  readonly needs?: readonly (readonly Bound[])[];
  /** Whether it passes, if that does not depend on the evidence. */
  readonly constant?: boolean;
  /** The built-in check that it only restates. */
  readonly repeats?: string;
  /** True if its whole job is to find evidence insufficient, which then counts as breaking it. */
  readonly asksForData?: boolean;
  /** Numbers of cases that matter to it. */
  readonly sizes?: readonly number[];
  /** Other values that matter to it. */
  readonly values?: readonly number[];
}

/** The values that the evaluator admits in a column. */
export interface Domain {
  readonly range: Range;
  readonly binary?: boolean;
  /** Whether the incumbent's values are the baseline of a ratio, and so never negative. */
  readonly baseline?: boolean;
}

/** The whole verdict of the real evaluator. */
export interface Judged {
  readonly outcome: Outcome;
  /** Each rule or built-in check that did not pass. */
  readonly unmet: ReadonlyMap<string, Status>;
}

/** A policy with the means to make evidence for it, and to have that judged. */
export interface Stage<Evidence> {
  readonly rules: readonly RuleModel[];
  readonly domains: ReadonlyMap<string, Domain>;
  /** Each block's group. */
  readonly blocks: readonly (string | undefined)[];
  readonly mostCases: number;
  readonly ceiling?: Outcome;
  /** A column that every rule depends on. */
  readonly shared?: string;
  /** Roughly how many values it takes to judge a rule on so many cases. */
  cost(rule: RuleModel, cases: number): number;
  /** Judges one rule at a time, for the search. */
  statusIn(world: World): (rule: RuleModel) => Status;
  /** @throws GateError if the evaluator refuses the evidence. */
  judge(world: World): Judged;
  evidence(world: World): Evidence;
}

const GRAVITY: readonly Status[] = ['pass', 'insufficient', 'inconclusive', 'fail'];

export function gravest(statuses: readonly Status[]): Status {
  return GRAVITY.findLast((status) => statuses.includes(status)) ?? 'pass';
}

/** Too little evidence holds any rule, so it shows nothing about this one's threshold. */
export function isBroken({ asksForData }: RuleModel, status: Status | undefined): boolean {
  return (
    status === 'fail' || status === 'inconclusive' || (status === 'insufficient' && !!asksForData)
  );
}

/** The groups that the rules name, and enough others to tell one group from the whole. */
export function groupsFor(rules: readonly RuleModel[], stated: readonly string[]): string[] {
  const bounds = rules.flatMap((rule) => rule.gives);
  const named = bounds.flatMap(({ scope }) => [...(scope.groups ?? []), ...(scope.except ?? [])]);
  const groups = new Set([...stated, ...named]);
  const isOpen = bounds.some(({ scope }) => scope.each === 'group' && !scope.groups);
  const wanted = groups.size + (isOpen ? 2 : 0);
  for (let count = 1; groups.size < wanted; count++) groups.add(`group-${count}`);
  return [...groups];
}
