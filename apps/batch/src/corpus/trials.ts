import { existsSync, readdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { findCandidates } from '@gate/evidence';
import { Ledger } from '@gate/ledger';
import type { Decision } from '@gate/packs';
import type { CheckOptions } from '../check.ts';
import { attemptOf, DECISION_TYPE } from '../record/index.ts';

/** One past comparison. From a ledger, it comes with the decision that it gave. */
export interface Trial {
  readonly name: string;
  readonly options: CheckOptions;
  readonly recorded?: Decision;
}

/** A folder that has an incumbent is read as `gate sweep` would. In any other, each folder is. */
export async function trialsIn(folder: string, root: string): Promise<Trial[]> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  const own = entries.find(({ name }) => /^incumbent(\.|$)/i.test(name));
  if (!own) {
    const folders = entries.filter((entry) => entry.isDirectory());
    return (
      await Promise.all(folders.map(({ name }) => trialsIn(join(folder, name), root)))
    ).flat();
  }
  const incumbent = join(folder, own.name);
  const below = join(folder, 'candidates');
  const found = await findCandidates(incumbent, [existsSync(below) ? below : folder]);
  return found.map(({ name, spec }) => ({
    name: join(relative(root, folder), name),
    options: { incumbent, candidate: spec },
  }));
}

export function trialsOfFile(file: string): Trial[] {
  const ledger = new Ledger(file, { readOnly: true });
  try {
    return trialsOf(ledger, ledger.find({ type: DECISION_TYPE }));
  } finally {
    ledger.close();
  }
}

export function trialsOf(ledger: Ledger, seqs: readonly number[]): Trial[] {
  const trials = new Map<string, Trial>();
  for (const seq of seqs) {
    const { decision: recorded, inputs } = attemptOf(ledger.get(seq));
    if ('error' in recorded) continue;
    const { directory, policy: _, ...options } = inputs;
    const find = (path?: string): string | undefined =>
      path && resolve(existsSync(directory) ? directory : '.', path.replace(/^\/dev\/stdin/, '-'));
    const { candidate: name, family, evidence } = recorded;
    const paths = {
      incumbent: find(options.incumbent)!,
      candidate: find(options.candidate),
      schedule: find(options.schedule),
    };
    // A ledger may come from anyone, so it never chooses what code runs.
    const trial = { name, recorded, options: { ...options, ...paths, family, stack: undefined } };
    trials.set(JSON.stringify([name, family, evidence, recorded.policy.digest]), trial);
  }
  return [...trials.values()];
}
