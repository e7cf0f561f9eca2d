import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { type SemanticDigest, semanticDigest } from '@gate/canon';
import type { Policy } from '@gate/packs';
import { beside, readPolicyText, withParents } from '../read-policy.ts';
import { type Config, parseConfig } from './config.ts';

/** The configuration and policy, read once, before any command can touch them. */
export interface Rules {
  readonly config: Config;
  readonly policy: Policy | undefined;
  readonly digest: SemanticDigest;
  /** Every file that they came from. */
  readonly files: readonly string[];
}

export function readRules(file: string): Rules {
  const text = readPolicyText(file, 'write it, or name another with --config', 'config file');
  const config = parseConfig(text, file);
  const path = config.policy && beside(file, config.policy);
  const { policy, files = [] } = path
    ? withParents(path, readPolicyText(path, `correct \`policy\` in ${file}`))
    : {};
  const digest = semanticDigest({ config, policy: policy?.digest });
  return { config, policy, digest, files: [file, ...files] };
}

/** The files as a checkout names them, both as given and with links followed. */
export function pathsIn(root: string, files: readonly string[]): string[] {
  return files
    .flatMap((file) => [
      file,
      join(realpathSync(dirname(file)), basename(file)),
      realpathSync(file),
    ])
    .map((file) => relative(root, file));
}
