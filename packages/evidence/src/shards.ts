import { GateError, isGateError } from '@gate/canon';
import type { Arm, Results } from './arm.ts';
import { absorb } from './columns/absorb.ts';
import { ArmBuilder } from './columns/arm-builder.ts';
import { digestOf } from './input/raw-file.ts';

/** Joins the parts of one run. If any shard holds several arms, arms are matched by name. */
export function mergeShards(shards: readonly Results[], name: string, file: string): Results {
  const several = shards.some(({ arms }) => arms.length > 1);
  const parts = new Map<string, Arm[]>();
  for (const arm of shards.flatMap(({ arms }) => arms)) {
    const key = several ? arm.name : name;
    if (!parts.get(key)?.push(arm)) parts.set(key, [arm]);
  }
  return {
    format: distinct(shards.map(({ format }) => format)).join('+'),
    arms: Array.from(parts, ([key, arms]) => mergeArms(arms, key, file)),
    notes: distinct(shards.flatMap(({ notes }) => notes)),
    defaultPolicy: shards[0]!.defaultPolicy,
  };
}

function mergeArms(parts: readonly Arm[], name: string, file: string): Arm {
  if (parts.length === 1) return { ...parts[0]!, name };
  const builder = new ArmBuilder(file);
  for (const part of parts) absorbShard(builder, part);
  const unfinished = parts.find(({ run }) => run?.complete === false);
  if (unfinished) builder.setRun(unfinished.run!);
  // Sizes that the merged cases exceed cannot be the whole run's, so each is its shard's own.
  const sizes = parts.map(({ declared }) => declared.cases);
  if (sizes.every((size) => size < builder.layout.cases.count)) {
    builder.declareSize({ cases: sizes.reduce((sum, size) => sum + size) });
  }
  const digests = parts.map(({ digest }) => digest).sort();
  const notes = distinct(parts.flatMap((part) => part.notes));
  return builder.finish({ name, digest: digestOf(digests.join('\n')), notes });
}

function absorbShard(builder: ArmBuilder, shard: Arm): void {
  try {
    absorb(builder, shard);
  } catch (error) {
    if (!isGateError(error) || error.code !== 'duplicate-cell') throw error;
    const remedy = 'shards of one run must not overlap; to judge separate runs, use a sweep';
    throw new GateError({ ...error.problem, remedy, at: { file: shard.file } });
  }
}

function distinct(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}
