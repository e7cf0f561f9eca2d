import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeNewFile } from '@gate/batch';
import { GateError } from '@gate/canon';
import type { PolicyProbe, Witness } from '@gate/packs/probe';
import { writeFailure } from '../../output/targets.ts';
import { toJson } from '../pack/deliver.ts';
import { BINDING_FILE, type Probed } from './load.ts';

/** Synthetic results must never replace real ones, nor lie among those of an earlier policy. */
export function requireEmpty(folder: string): void {
  if (!existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).length === 0))
    return;
  throw new GateError({
    code: 'cannot-write',
    at: { file: folder },
    cause: 'this is not an empty folder',
    remedy: 'name a new one, or delete this one first',
  });
}

/** Writes a folder for each witness, which then also lists its files and the command that judges them. */
export function saveEvidence(
  { result, files, command, binding }: Probed,
  out: string,
): PolicyProbe<unknown> {
  function save(
    witness: Witness<unknown>,
    folder: string,
  ): Witness<unknown> & Record<'files' | 'command', string[]> {
    const paths = Object.entries(files(witness.evidence())).map(([name, text]) =>
      write(join(out, folder, name), text),
    );
    return { ...witness, files: paths, command: ['gate', ...command, ...paths] };
  }
  if (binding) write(join(out, BINDING_FILE), toJson(binding));
  return {
    ...result,
    canary: result.canary && save(result.canary, 'canary'),
    rules: result.rules.map((rule, index) => ({
      ...rule,
      // The number keeps apart names that differ only in letter case or punctuation.
      twin:
        rule.twin &&
        save(rule.twin, `${index + 1}-${rule.name.replace(/[^\w-]+/g, '_').slice(0, 60)}`),
    })),
  };
}

function write(file: string, text: string): string {
  try {
    mkdirSync(dirname(file), { recursive: true });
  } catch (error) {
    throw writeFailure(file, error);
  }
  writeNewFile(file, text);
  return file;
}
