import { type Digest, semanticDigest } from '@gate/canon';
import type { Candidate } from '@gate/evidence';
import type { Job, Judged, Runner } from '../job.ts';
import { identifyAll } from '../pool/identify-all.ts';
import { importStack } from '../stack-module.ts';
import { VERSION } from '../version.ts';
import { EarlierDecisions } from './earlier.ts';
import { OutFolder } from './out-folder.ts';

/** A runner that saves its lines in a folder, and passes on only the work not already there. */
export function resumable(
  runner: Runner,
  folder: string,
  workers: number | undefined,
  tell: (message: string) => void,
): Runner {
  const earlier = new EarlierDecisions();
  let out: OutFolder | undefined;
  const closing = new AbortController();

  /** The candidates whose digest is that of an earlier decision. */
  async function unchanged(job: Job, candidates: readonly Candidate[]): Promise<Set<Candidate>> {
    const known = candidates.filter(({ name }) => earlier.get(name));
    const isAt = ({ name }: Candidate, now: { digest: Digest } | undefined): boolean =>
      now?.digest === earlier.get(name)!.digest;
    const done = new Set(known.filter((candidate) => isAt(candidate, candidate.arm)));
    const unread = known.filter(({ arm }) => !arm);
    for await (const batch of identifyAll(unread, job, closing.signal, workers)) {
      for (const [candidate, now] of batch) if (isAt(candidate, now)) done.add(candidate);
    }
    return done;
  }

  async function* run(job: Job, candidates: readonly Candidate[]): AsyncGenerator<Judged> {
    const { read, schedule, policy, incumbent, family } = job;
    const { digest: stack } = await importStack(job.stack);
    const inputs = {
      incumbent: [incumbent.name, incumbent.digest],
      // A ragopt run also checks the policy's exact bytes.
      policy: policy && [policy.digest, 'fileDigest' in policy ? policy.fileDigest : null],
      schedule: schedule?.digest,
    };
    out = new OutFolder(
      folder,
      semanticDigest({ version: VERSION, ...inputs, stack, read, family }),
    );
    for (const file of out.earlier) await earlier.add(file);

    const done = await unchanged(job, candidates);
    if (closing.signal.aborted) return;
    if (done.size > 0)
      tell(`${done.size} of ${candidates.length} decisions are already in ${folder}`);

    const fresh = runner
      .run(
        job,
        candidates.filter((candidate) => !done.has(candidate)),
      )
      [Symbol.asyncIterator]();
    for (const candidate of candidates) {
      const judged: Judged = done.has(candidate)
        ? { line: earlier.get(candidate.name)!.read() }
        : (await fresh.next()).value;
      out.append(judged.line);
      if (candidate === candidates.at(-1)) out.finish();
      yield judged;
    }
  }

  return {
    run,
    async close() {
      closing.abort();
      await runner.close();
      earlier.close();
      out?.close();
    },
  };
}
