import { type Outcome, probe } from '@gate/algebra';
import { GateError, isGateError, quote } from '@gate/canon';
import { type Conflict, Proofs } from './proof/prove.ts';
import { Search } from './search/search.ts';
import type { World } from './search/world.ts';
import { isBroken, type Judged, type RuleModel, type Stage } from './stage/stage.ts';

/** Synthetic evidence, and what the real evaluator made of it. */
export interface Witness<Evidence> {
  readonly outcome: Outcome;
  /** The rules and built-in checks that did not pass. */
  readonly unmet: readonly string[];
  /** Spells the evidence out, which may be large. */
  evidence(): Evidence;
}

/** What the probe found out about one rule. */
export interface RuleProbe<Evidence> {
  readonly name: string;
  /**
   * `effective`: the twin breaks only this rule. `shadowed`: proved never to be broken alone.
   * `vacuous`: proved never to be broken. `undetermined`: there is no such twin and no such proof.
   */
  readonly status: 'effective' | 'shadowed' | 'vacuous' | 'undetermined';
  /** Null where that is undetermined. */
  readonly canFail: boolean | null;
  readonly reason: string;
  readonly shadowedBy?: readonly string[];
  readonly twin?: Witness<Evidence>;
}

/** Whether a policy can tell good from bad. */
export interface PolicyProbe<Evidence> {
  /** True when there is a canary and every rule can fail. */
  readonly ok: boolean;
  readonly status: 'passable' | 'contradictory' | 'undetermined';
  readonly reason: string;
  readonly canary?: Witness<Evidence>;
  readonly conflicts: readonly Conflict[];
  readonly rules: readonly RuleProbe<Evidence>[];
}

const MOST_RULES = 500;

/** Proves what it can, searches for the rest, and has the real evaluator confirm each find. */
export function runProbe<Evidence>(stage: Stage<Evidence>): PolicyProbe<Evidence> {
  requireFewRules(stage);
  const proofs = new Proofs(stage.rules);
  const search = new Search(stage);
  const conflicts = [...ceilingConflicts(stage), ...proofs.conflicts()];
  const reconcilable = stage.rules.filter(
    ({ name }) => !conflicts.some(({ rules }) => rules.includes(name)),
  );
  const { world: base, unmet } = search.canary(reconcilable);
  const judge = judgeOnce(stage);
  const hasCanary = judge(base)?.outcome === 'PROMOTE';

  function witness(world: World): Witness<Evidence> {
    const { outcome, unmet } = judge(world)!;
    return { outcome, unmet: [...unmet.keys()], evidence: () => stage.evidence(world) };
  }

  function twinOf(rule: RuleModel, keep: readonly RuleModel[]): Witness<Evidence> | undefined {
    const twin = search.twin(base, rule, keep);
    if (!twin) return undefined;
    const claim = {
      wellFormed: (world: World): boolean => judge(world) !== undefined,
      holds: (world: World): boolean => !isBroken(rule, judge(world)!.unmet.get(rule.name)),
      twins: (): World[] => [twin],
    };
    // Without a canary there is nothing to negate, but evidence may still show the rule failing.
    const isConfirmed = hasCanary
      ? probe(claim, base).status === 'RELATION PASS'
      : claim.wellFormed(twin) && !claim.holds(twin);
    return isConfirmed ? witness(twin) : undefined;
  }

  const rules = stage.rules.map((rule): RuleProbe<Evidence> => {
    const { name } = rule;
    if (proofs.isVacuous(rule)) {
      return { name, status: 'vacuous', canFail: false, reason: 'no evidence can fail it' };
    }
    const shadows = proofs.shadowsOf(rule);
    const keep = reconcilable.filter((other) => other !== rule && !unmet.includes(other));
    return conclude(name, twinOf(rule, shadows ? [] : keep), shadows);
  });
  return {
    ok: hasCanary && rules.every(({ canFail }) => canFail),
    ...passability(hasCanary, conflicts, unmet),
    canary: hasCanary ? witness(base) : undefined,
    conflicts,
    rules,
  };
}

function conclude<Evidence>(
  name: string,
  twin: Witness<Evidence> | undefined,
  shadowedBy: readonly string[] | undefined,
): RuleProbe<Evidence> {
  const found = { canFail: twin ? true : null, twin };
  if (twin?.unmet.length === 1) {
    return { name, status: 'effective', reason: `it alone gives ${twin.outcome}`, ...found };
  }
  if (twin && shadowedBy) {
    const reason = `whenever it fails, ${shadowedBy.map(quote).join(' or ')} does not pass either`;
    return { name, status: 'shadowed', reason, shadowedBy, ...found };
  }
  const reason = twin
    ? `it can fail, but was only seen to with ${listed(twin.unmet.filter((other) => other !== name))}`
    : 'found no evidence that fails it, and no proof that there is none';
  return { name, status: 'undetermined', reason, ...found };
}

function passability(
  hasCanary: boolean,
  conflicts: readonly Conflict[],
  unmet: readonly RuleModel[],
): Pick<PolicyProbe<unknown>, 'status' | 'reason'> {
  if (hasCanary) return { status: 'passable', reason: 'the canary is promoted' };
  if (conflicts.length > 0) {
    return { status: 'contradictory', reason: conflicts.map(({ reason }) => reason).join('; ') };
  }
  const nearest =
    unmet.length > 0 ? `; the nearest misses ${listed(unmet.map(({ name }) => name))}` : '';
  const reason = `found no evidence that is promoted, and no proof that there is none${nearest}`;
  return { status: 'undetermined', reason };
}

function listed(names: readonly string[]): string {
  return `${names.slice(0, 3).map(quote).join(', ')}${names.length > 3 ? ' and others' : ''}`;
}

function ceilingConflicts({ ceiling = 'PROMOTE' }: Stage<unknown>): Conflict[] {
  return ceiling === 'PROMOTE' ? [] : [{ rules: [], reason: `the ceiling is ${ceiling}` }];
}

/** Gives undefined for evidence that the evaluator refuses. */
function judgeOnce(stage: Stage<unknown>): (world: World) => Judged | undefined {
  const known = new WeakMap<World, Judged>();
  return (world) => {
    try {
      if (!known.has(world)) known.set(world, stage.judge(world));
    } catch (error) {
      if (!isGateError(error)) throw error;
    }
    return known.get(world);
  };
}

function requireFewRules({ rules }: Stage<unknown>): void {
  if (rules.length <= MOST_RULES) return;
  throw new GateError({
    code: 'too-many-rules',
    cause: `the policy has ${rules.length} rules, and the probe takes ${MOST_RULES}`,
    remedy: 'probe it in parts, or replace the rules for single groups by one for each group',
  });
}
