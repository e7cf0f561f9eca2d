import { GateError } from '@gate/canon';
import { type Comparable, diffPolicies } from '@gate/packs/diff';
import type { Command } from 'commander';
import { formatOption } from '../../options.ts';
import { report } from '../../output/report.ts';
import { readText } from '../../read-file.ts';
import type { Replay } from './corpus.ts';
import { changeLines, corpusLines } from './text.ts';

export const CORPUS_FLAG = '--corpus <path>';
export const CORPUS_PURPOSE =
  'past evidence: a ledger, or a folder with `incumbent.*` beside candidates';

export function defineDiff(command: Command): void {
  command
    .description('Compare two policies rule by rule. Exits 1 if anything is, or may be, looser.')
    .argument('<old>', 'a gate.yaml, a ragopt policy, a gate pack or a binding')
    .argument('<new>')
    .option(CORPUS_FLAG, CORPUS_PURPOSE)
    .addOption(formatOption())
    .addHelpText('after', '\nExample:\n  gate govern diff gate.yaml next.yaml --corpus gate.ledger')
    .action(async (old: string, next: string, flags: { corpus?: string; format: string }) => {
      const [from, to] = [await readComparable(old), await readComparable(next)];
      const diff = diffPolicies(from, to);
      const corpus = flags.corpus === undefined ? undefined : await replay(flags.corpus, from, to);
      process.exitCode = diff.loosens ? 1 : 0;
      await report(flags.format, { ...diff, corpus }, [
        diff.loosens ? 'The new policy loosens the gate.' : 'The new policy is no looser.',
        ...changeLines(diff.changes),
        ...corpusLines(corpus),
      ]);
    });
}

/** Besides policies, it reads packs and the bindings of studies, which judge no per-case results. */
async function readComparable(file: string): Promise<Comparable> {
  const { readPolicy } = await import('@gate/batch');
  try {
    return await readPolicy(file);
  } catch (error) {
    if (!readText(file, (text) => text.includes('gates.aiwg.io'))) throw error;
    const { Project, readDocument } = await import('@gate/batch/gatepack');
    const { resolveBinding } = await import('@gate/packs/gatepack');
    const [project, document] = [new Project(), readDocument(file)];
    if (Object(document).kind === 'GatePack') return project.pack(file).composed;
    project.prepare(document, file);
    return resolveBinding(document, project.registry, project.floorsOver(file));
  }
}

async function replay(path: string, from: Comparable, to: Comparable): Promise<Replay> {
  if ('language' in from && 'language' in to) {
    return (await import('./corpus.ts')).replayCorpus(path, { from, to });
  }
  const cause = 'a pack or a study cannot judge a corpus of results';
  throw new GateError({ code: 'not-a-policy', cause, remedy: 'give bindings that `-p` takes' });
}
