import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GateError } from '@gate/canon';
import type { PolicyProbe, RuleProbe, Witness } from '@gate/packs/probe';
import { writeNewFile } from '../new-file.ts';
import { BINDING_FILE, indented, type Probed } from './load.ts';

/** A witness whose evidence may have been saved. */
export interface SavedWitness extends Witness<unknown> {
  readonly files?: readonly string[];
  /** The command that judges those files. */
  readonly command?: readonly string[];
}

/** What a probe found. */
export interface SavedProbe extends PolicyProbe<unknown> {
  readonly canary?: SavedWitness;
  readonly rules: readonly (RuleProbe<unknown> & { readonly twin?: SavedWitness })[];
}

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
export function saveEvidence({ result, files, command, binding }: Probed, out: string): SavedProbe {
  function save(witness: Witness<unknown>, folder: string): SavedWitness {
    const paths = Object.entries(files(witness.evidence())).map(([name, text]) =>
      write(join(out, folder, name), text),
    );
    return { ...witness, files: paths, command: ['gate', ...command, ...paths] };
  }
  if (binding) write(join(out, BINDING_FILE), indented(binding));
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
    const cause = `cannot be written (${(error as NodeJS.ErrnoException).code})`;
    throw new GateError({
      code: 'cannot-write',
      at: { file },
      cause,
      remedy: 'choose another place',
    });
  }
  writeNewFile(file, text);
  return file;
}
