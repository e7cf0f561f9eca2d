import { dirname, isAbsolute, join } from 'node:path';
import { type Policy, parsePolicy } from '@gate/packs';
import { readText } from './read-text.ts';

/**
 * Loads a policy file, with everything that it extends.
 *
 * @throws GateError with the file, line and column at fault.
 */
export async function readPolicy(file: string): Promise<Policy> {
  const text = readPolicyText(file);
  // The name is only a hint, which spares other policies the loading of gate packs.
  const binding =
    text.includes('gates.aiwg.io') && (await import('./gatepack/index.ts')).readBindingPolicy(file);
  return binding || withParents(file, text).policy;
}

/** The policy in `text`, and every file that it came from. */
export function withParents(file: string, text: string): { policy: Policy; files: string[] } {
  const files = [file];
  const policy = parsePolicy(text, {
    file,
    open(path, from = file) {
      const parent = beside(from, path);
      files.push(parent);
      return { file: parent, text: readPolicyText(parent, `correct \`extends\` in ${from}`) };
    },
  });
  return { policy, files };
}

/** Where a path that is written in `file` leads. */
export function beside(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path);
}

/** A ragopt run records the digest of its policy's exact bytes. The parser has the exact limit. */
export function readPolicyText(
  file: string,
  ifMissing = 'write one with `gate init`, or name another with -p',
  noun = 'policy file',
): string {
  return readText(file, { noun, ifMissing, mostMebibytes: 1, keepsByteOrderMark: true });
}
