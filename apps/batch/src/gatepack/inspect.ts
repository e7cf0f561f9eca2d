import { existsSync } from 'node:fs';
import { GateError, isGateError, type Problem } from '@gate/canon';
import {
  checkReport,
  type PackRegistry,
  type ResolvedBinding,
  type ResolvedPack,
  resolveBinding,
  unpackStudy,
} from '@gate/packs/gatepack';
import { readRecord } from './files.ts';
import type { Project } from './project.ts';

/** A gate of the pack `from` that its child `by` leaves out. */
export interface Dropped {
  readonly gate: string;
  readonly from: string;
  readonly by: string;
}

/** A sound pack or binding. */
export interface Inspected {
  readonly pin: {
    readonly id: string;
    readonly version: string;
    readonly digest: string;
    /** A pack's, which covers all that it inherits. */
    readonly resolvedDigest?: string;
  };
  readonly dropped: Dropped[];
  readonly pack?: ResolvedPack;
  readonly binding?: ResolvedBinding;
}

/** Whether one file is sound. */
export interface Validation extends Partial<Pick<Inspected, 'pin' | 'dropped'>> {
  readonly file: string;
  readonly valid: boolean;
  readonly error?: Problem;
}

/** Checks a pack, a binding, or the binding of a whole study. */
export function inspect(name: string, project: Project): Inspected {
  const document = Object(existsSync(name) && readRecord(name));
  if (document.kind === 'GateReport') {
    checkReport(document);
    const remedy = 'use `gate pack verify`';
    throw new GateError({
      code: 'usage',
      at: { file: name },
      cause: 'a report can be checked only against its inputs',
      remedy,
    });
  }
  if (document.kind === 'GateBinding') {
    project.prepare(document, name);
    return inspectBinding(document, project.registry, project.floorsOver(name));
  }
  if (document.binding) {
    const { study, registry } = unpackStudy(document);
    return inspectBinding(study.binding, registry, study.floors);
  }
  const pack = project.pack(name);
  return { pin: pack.pin, dropped: droppedIn(pack), pack };
}

function inspectBinding(document: unknown, registry: PackRegistry, floors: unknown): Inspected {
  const binding = resolveBinding(document, registry, floors);
  const { metadata, spec } = binding.binding;
  return {
    pin: { id: metadata.id, version: metadata.version, digest: binding.digest },
    dropped: spec.packs.flatMap((pin) => droppedIn(registry.find(pin.id))),
    binding,
  };
}

/** Like {@link inspect}, but a refusal is a result, so that one run shows every faulty file. */
export function validate(file: string, project: Project): Validation {
  try {
    const { pin, dropped } = inspect(file, project);
    return { file, valid: true, pin, dropped };
  } catch (error) {
    if (!isGateError(error)) throw error;
    return { file, valid: false, error: error.problem };
  }
}

function droppedIn(pack: ResolvedPack | undefined): Dropped[] {
  if (!pack?.parent) return [];
  const [from, by] = [pack.parent.pin.id, pack.pin.id];
  return [...droppedIn(pack.parent), ...pack.dropped.map((gate) => ({ gate, from, by }))];
}
