import { GateError } from '@gate/canon';
import { type Comparable, diffPolicies, type PolicyDiff } from '@gate/packs/diff';
import { resolveBinding } from '@gate/packs/gatepack';
import { Project, readDocument } from '../gatepack/index.ts';
import { readPolicy, readPolicyText } from '../read-policy.ts';
import { type CorpusReplay, replayCorpus } from './replay.ts';

/** How two policies differ, and what that does to past verdicts. */
export interface PolicyComparison extends PolicyDiff {
  readonly corpus?: CorpusReplay;
}

/**
 * Compares two policy files rule by rule and, given a ledger or a folder, on its evidence.
 *
 * @throws GateError if a file is unusable, or none of the corpus can be replayed.
 */
export async function comparePolicies(
  old: string,
  next: string,
  corpus?: string,
): Promise<PolicyComparison> {
  const [from, to] = [await readComparable(old), await readComparable(next)];
  const diff = diffPolicies(from, to);
  if (corpus === undefined) return diff;
  if ('language' in from && 'language' in to) {
    return { ...diff, corpus: await replayCorpus(corpus, { from, to }) };
  }
  const cause = 'a pack or a study cannot judge a corpus of results';
  throw new GateError({ code: 'not-a-policy', cause, remedy: 'give bindings that `-p` takes' });
}

/** Besides policies, it reads packs and the bindings of studies, which judge no per-case results. */
async function readComparable(file: string): Promise<Comparable> {
  try {
    return await readPolicy(file);
  } catch (error) {
    if (!readPolicyText(file, 'check the path').includes('gates.aiwg.io')) throw error;
    const [project, document] = [new Project(), readDocument(file)];
    if (Object(document).kind === 'GatePack') return project.pack(file).composed;
    project.prepare(document, file);
    return resolveBinding(document, project.registry, project.floorsOver(file));
  }
}
