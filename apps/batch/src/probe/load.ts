import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { GateError } from '@gate/canon';
import type { Policy } from '@gate/packs';
import {
  AIWG_PROVIDERS,
  bindingPolicy,
  type Provider,
  resolveBinding,
  SHIPPED_PACKS,
  type Study,
} from '@gate/packs/gatepack';
import {
  bindForProbe,
  judgesResults,
  type PolicyProbe,
  probePolicy,
  probeStudy,
  type Rows,
} from '@gate/packs/probe';
import { Project, type ProjectOptions, readDocument } from '../gatepack/index.ts';
import { readPolicy } from '../read-policy.ts';
import { readText } from '../read-text.ts';

/** What to probe, and where to put the evidence. */
export interface ProbeOptions extends ProjectOptions {
  /** The file of a policy, a binding or a pack, or a shipped pack's id. */
  readonly policy: string;
  /** A new or empty folder. */
  readonly out?: string;
  /** Values for a pack's parameters. */
  readonly set?: Record<string, number>;
}

/** A probe's result, and how to put its evidence in files. */
export interface Probed<Evidence = unknown> {
  readonly result: PolicyProbe<Evidence>;
  /** The text of each file of one witness, by name, in the order that `command` takes them. */
  files(evidence: Evidence): Record<string, string>;
  /** The arguments of `gate` that judge those files. */
  readonly command: readonly string[];
  /** The binding that was made for a pack, where `command` needs it. */
  readonly binding?: unknown;
}

export const BINDING_FILE = 'binding.json';

export function indented(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export async function loadAndProbe(options: ProbeOptions): Promise<Probed> {
  const { policy: file, out = '.' } = options;
  const kind = kindOf(file);
  if (options.set && kind !== 'GatePack') {
    const [cause, remedy] = ['`--set` is for a pack', 'put the value in the policy or binding'];
    throw new GateError({ code: 'usage', cause, remedy });
  }
  if (kind !== 'GatePack' && kind !== 'GateBinding') return onResults(await readPolicy(file), file);

  const project = new Project(options);
  const floors = project.floorsOver(file);
  const binding = kind === 'GatePack' ? bindPack(project, floors, options) : readDocument(file);
  project.prepare(binding, file);
  if (!judgesResults(resolveBinding(binding, project.registry, floors))) {
    return onStudy(binding, project, floors, options);
  }
  const policy = bindingPolicy(binding, project.registry, floors);
  if (kind === 'GateBinding') return onResults(policy, file);
  return { ...onResults(policy, join(out, BINDING_FILE)), binding };
}

function kindOf(file: string): unknown {
  if (!existsSync(file)) return SHIPPED_PACKS.has(file) ? 'GatePack' : undefined;
  return /Gate(Pack|Binding)/.test(readText(file)) ? Object(readDocument(file)).kind : undefined;
}

function bindPack(
  project: Project,
  floors: unknown,
  { policy, out = '.', set }: ProbeOptions,
): unknown {
  const pack = project.pack(policy);
  const packFiles = project.filesOf(pack).map((file) => relative(out, file).replaceAll('\\', '/'));
  return bindForProbe(pack, project.registry, floors, { parameters: set, packFiles });
}

function onResults(policy: Policy, file: string): Probed {
  const lines = (rows: readonly object[]): string =>
    rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  const probed: Probed<Rows> = {
    result: probePolicy(policy),
    files: ({ incumbent, candidate }) => ({
      'incumbent.jsonl': lines(incumbent),
      'candidate.jsonl': lines(candidate),
    }),
    command: ['check', '-p', file],
  };
  return probed;
}

/** Each witness is one file that also holds the packs and providers. */
function onStudy(
  binding: unknown,
  project: Project,
  floors: unknown[],
  options: ProbeOptions,
): Probed {
  const result = probeStudy(binding, project.registry, floors);
  const described = [
    ...AIWG_PROVIDERS,
    ...((options.provider ?? []).flatMap(readDocument) as Provider[]),
  ];
  const providers = [...new Map(described.map((provider) => [provider.id, provider])).values()];
  const pins = [
    ...Object(binding).spec.packs,
    ...floors
      .flatMap((layer) => Object(layer).floors ?? [])
      .flatMap((floor) => floor.packRef ?? floor.pack.spec.extends ?? []),
  ];
  const packs = [...new Set(pins.flatMap(({ id }) => project.filesOf(project.find(id))))].map(
    readDocument,
  );
  const probed: Probed<Study> = {
    result,
    files: (study) => ({ 'study.json': indented({ providers, packs, ...study }) }),
    command: ['pack', 'evaluate'],
  };
  return probed;
}
