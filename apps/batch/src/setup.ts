import { existsSync } from 'node:fs';
import { type ReadOptions, readSchedule, type Schedule } from '@gate/evidence';
import type { Policy } from '@gate/packs';
import { readPolicy } from './read-policy.ts';
import type { StackModule } from './stack-module.ts';

/** What a check and a sweep share: how to read, and what to judge by. */
export interface GateOptions extends Omit<ReadOptions, 'readers'> {
  /**
   * A policy, or the path of one. By default it is the policy that the incumbent's run carries, or
   * else `gate.yaml`, which may be absent only if `stack` brings checks of its own.
   */
  readonly policy?: string | Policy;
  /**
   * The path of a module whose default export is a stack of your own checks, which must pass as
   * well as any policy. It may also export `readers`.
   */
  readonly stack?: string;
  /** The path of the schedule. By default it is every pair that either arm holds or declares. */
  readonly schedule?: string;
  /** How many candidates share the confidence. A sweep never counts fewer than it judges. */
  readonly family?: number;
  /** By default, one thread for each core that has enough to do. One means this thread alone. */
  readonly workers?: number;
}

export const DEFAULT_POLICY = 'gate.yaml';

/** The read options alone, so that they can be sent to another thread. */
export function readOptionsOf(options: GateOptions): Omit<ReadOptions, 'readers'> {
  const { from, caseColumn, repeatColumn, groupColumn, armColumn, wide } = options;
  return { from, caseColumn, repeatColumn, groupColumn, armColumn, wide };
}

export function scheduleOf({ schedule }: GateOptions): Schedule | undefined {
  return schedule === undefined ? undefined : readSchedule(schedule);
}

/** The policy that the user named, if any. It is read before the results, which may be large. */
export async function namedPolicy({ policy }: GateOptions): Promise<Policy | undefined> {
  return typeof policy === 'string' ? readPolicy(policy) : policy;
}

export async function defaultPolicy(
  { stack }: StackModule,
  carried: string | undefined,
): Promise<Policy | undefined> {
  const path = carried ?? usualPolicy(stack !== undefined);
  return path === undefined ? undefined : readPolicy(path);
}

/** A stack may stand alone, but it never displaces a `gate.yaml` that is there. */
export function usualPolicy(hasStack: boolean): string | undefined {
  return hasStack && !existsSync(DEFAULT_POLICY) ? undefined : DEFAULT_POLICY;
}
