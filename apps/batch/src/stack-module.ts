import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { byteDigest, GateError, type SemanticDigest, semanticDigest } from '@gate/canon';
import type { Reader } from '@gate/evidence';
import type { Gate, OwnStack, Policy } from '@gate/packs';
import { importFile } from './import-file.ts';

/** What a team's own module brings. It may bring either, or both. */
export interface StackModule {
  /** Its default export. */
  readonly stack?: OwnStack;
  /** Its export `readers`. */
  readonly readers?: readonly Reader[];
  /** Of its own bytes, and not of what it imports. */
  readonly digest?: SemanticDigest;
}

interface Exports {
  readonly default?: Omit<OwnStack, 'name'>;
  readonly readers?: readonly Reader[];
}

/** Imports a module by path. Each worker does this for itself, as code cannot be sent to it. */
export async function importStack(file: string | undefined): Promise<StackModule> {
  if (file === undefined) return {};
  const refuse = (cause: string, remedy: string): GateError =>
    new GateError({ code: 'bad-stack', at: { file }, cause, remedy });
  const { default: stack, readers }: Exports = await importFile(file).catch((error: Error) => {
    throw refuse(
      `the module did not load: ${error.message}`,
      'name a JavaScript module that Node can import',
    );
  });
  const digest = semanticDigest({ module: byteDigest(readFileSync(file)) });
  if (stack === undefined && Array.isArray(readers)) return { readers, digest };
  if (!Array.isArray(stack?.phases) || !stack.phases.every(isPhase)) {
    throw refuse(
      'its default export is not a stack',
      'export default { phases: [{ name, checks: [{ name, judge }] }] }',
    );
  }
  return { stack: { name: parse(file).name, digest, ...stack }, readers, digest };
}

export function gateOf(policy: Policy | undefined, { stack }: StackModule): Gate {
  return [policy, stack].filter((part) => part !== undefined);
}

function isPhase(phase: { name?: unknown; checks?: unknown } | undefined): boolean {
  return (
    typeof phase?.name === 'string' &&
    Array.isArray(phase.checks) &&
    phase.checks.every((check) => typeof check?.name === 'string')
  );
}
