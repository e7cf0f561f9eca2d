import { basename, dirname, resolve, sep } from 'node:path';
import { GateError, quote } from '@gate/canon';
import type { Arm } from './arm.ts';

/** One candidate of a sweep. */
export interface Candidate {
  /** Distinct within the sweep. Where two would clash, each has its folder in front. */
  readonly name: string;
  readonly spec: string;
  /** Set where finding the candidate meant reading it. */
  readonly arm?: Arm;
}

export function withDistinctNames(candidates: Candidate[]): Candidate[] {
  const areDistinct = new Set(candidates.map(({ name }) => name)).size === candidates.length;
  return areDistinct ? candidates : withFolders(withExtensions(candidates));
}

/** Files of one folder that differ only in their extension keep it. */
function withExtensions(candidates: Candidate[]): Candidate[] {
  const places = candidates.map(({ name, spec }) => resolve(dirname(spec), name));
  const counts = countsOf(places);
  return candidates.map((candidate, index) =>
    candidate.arm || counts.get(places[index]!) === 1
      ? candidate
      : { ...candidate, name: basename(candidate.spec) },
  );
}

function countsOf(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** Puts more and more of the path in front of each name that is shared. */
function withFolders(candidates: Candidate[]): Candidate[] {
  const named = [...candidates];
  for (let depth = 1; ; depth++) {
    const counts = countsOf(named.map(({ name }) => name));
    if (counts.size === named.length) return named;
    for (const [index, candidate] of candidates.entries()) {
      if (counts.get(named[index]!.name) === 1) continue;
      const { arm, spec } = candidate;
      const inFile = spec.endsWith(`#${candidate.name}`) && arm !== undefined;
      const parts = (inFile ? resolve(arm.file) : dirname(resolve(spec))).split(sep);
      if (depth > parts.length) throw clash(candidate);
      const name = [...parts.slice(-depth), candidate.name].join('/');
      named[index] = arm ? { name, spec, arm: { ...arm, name } } : { name, spec };
    }
  }
}

function clash({ name, spec }: Candidate): GateError {
  return new GateError({
    code: 'duplicate-candidate',
    cause: `two candidates in one folder are both named ${quote(name)}`,
    remedy: 'rename one, or choose among them with a glob such as `*.jsonl`',
    at: { file: spec },
  });
}
