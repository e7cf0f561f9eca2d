import { basename, dirname, resolve } from 'node:path';
import { GateError, isGateError, quote } from '@gate/canon';
import { pairArms, type ReadOptions, type Report, readPair, readResults } from '@gate/evidence';
import { type DraftOptions, draftPolicy } from '@gate/packs';
import { requireNew, writeNewFile } from './new-file.ts';

/** Options for {@link startPolicy}. */
export interface StartOptions extends ReadOptions, Pick<DraftOptions, 'directions'> {
  readonly incumbent: string;
  readonly candidate?: string;
}

/** What {@link startPolicy} wrote. */
export interface StartedPolicy {
  readonly text: string;
  /** The path of the run's own policy, which a check uses unless another is named. */
  readonly defaultPolicy?: string;
}

/**
 * Writes a first policy for these results to a new file.
 *
 * @throws GateError if the file exists, or the results do not say what to improve.
 */
export async function startPolicy(file: string, options: StartOptions): Promise<StartedPolicy> {
  requireNew(file);
  const name = basename(dirname(resolve(file))) || 'gate';
  const { report, defaultPolicy, isOneArm } = await readRuns(options);
  let text: string;
  try {
    text = draftPolicy(report, { name, directions: options.directions });
  } catch (error) {
    throw isOneArm ? suggestWide(error, report) : error;
  }
  writeNewFile(file, text);
  return { text, defaultPolicy };
}

async function readRuns({
  incumbent,
  candidate,
  ...options
}: StartOptions): Promise<{ report: Report; defaultPolicy?: string; isOneArm?: boolean }> {
  const read = { ...options, schedule: undefined };
  if (candidate !== undefined) return readPair(incumbent, candidate, read);
  const { arms, defaultPolicy } = await readResults(incumbent, read);
  const first = arms.find((arm) => arm.name === 'incumbent') ?? arms[0]!;
  const other = arms.find((arm) => arm !== first);
  return { report: pairArms(first, other ?? first), defaultPolicy, isOneArm: !other };
}

/** Several columns whose names say nothing of a direction may well be the names of models. */
function suggestWide(error: unknown, { incumbent }: Report): unknown {
  const [first, second] = incumbent.metrics.keys();
  if (!isGateError(error) || error.code !== 'unknown-direction' || second === undefined)
    return error;
  const wide = `if each column is an arm, name the incumbent's, as in ${quote(`${basename(incumbent.file)}#${first}`)}`;
  return new GateError({ ...error.problem, remedy: `${wide}; else ${error.problem.remedy}` });
}
