import { pairArms, type Report, readPair } from '@gate/evidence';
import { type Decision, decide, type Gate, type Policy } from '@gate/packs';
import { readApart } from './pool/read-apart.ts';
import {
  defaultPolicy,
  type GateOptions,
  namedPolicy,
  readOptionsOf,
  scheduleOf,
} from './setup.ts';
import { gateOf, importStack } from './stack-module.ts';

/** Options for {@link check}. */
export interface CheckOptions extends GateOptions {
  readonly incumbent: string;
  /** Left out when the incumbent's file holds both arms. */
  readonly candidate?: string;
}

/** All that one decision is made from. */
export interface LoadedCheck {
  readonly gate: Gate;
  readonly policy: Policy | undefined;
  readonly report: Report;
}

/** Reads the policy and both arms, for `decide` or `enumerateDrops`. */
export async function loadCheck(options: CheckOptions): Promise<LoadedCheck> {
  const module = await importStack(options.stack);
  const named = await namedPolicy(options);
  const { incumbent, candidate, stack, workers } = options;
  const read = readOptionsOf(options);
  const schedule = scheduleOf(options);
  const apart =
    candidate !== undefined &&
    (await readApart([incumbent, candidate], { read, schedule, stack }, workers));
  const runs = apart
    ? { ...apart, report: pairArms(apart.incumbent, apart.candidate, schedule) }
    : await readPair(incumbent, candidate, { ...read, readers: module.readers, schedule });
  const policy = named ?? (await defaultPolicy(module, runs.defaultPolicy));
  return { gate: gateOf(policy, module), policy, report: runs.report };
}

/**
 * One decision from files.
 *
 * @throws GateError for input that cannot be used.
 */
export async function check(options: CheckOptions): Promise<Decision> {
  const { gate, report } = await loadCheck(options);
  return decide(gate, report, options);
}
