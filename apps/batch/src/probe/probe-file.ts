import { loadAndProbe, type ProbeOptions } from './load.ts';
import { requireEmpty, type SavedProbe, saveEvidence } from './save.ts';

/**
 * Shows that the policy in a file can be passed, and that each of its rules can fail.
 *
 * @throws GateError if the policy is unusable, or `out` holds anything.
 */
export async function probeFile(options: ProbeOptions): Promise<SavedProbe> {
  const { out } = options;
  if (out === undefined) return (await loadAndProbe(options)).result;
  requireEmpty(out);
  return saveEvidence(await loadAndProbe(options), out);
}
