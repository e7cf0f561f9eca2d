import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { duration, type Measurement, race } from '../measure.ts';
import { GATE, peakMegabytes, runNode } from '../process.ts';
import { type Shape, type SweepFiles, sweepFiles } from './data.ts';
import { duckdbArguments } from './duckdb.ts';
import type { BenchGate } from './gates.ts';

const MOST_MEGABYTES = 300;

/** The arguments of a Node process that sweeps these files with the built command. */
export function sweepArguments(files: SweepFiles, gate: BenchGate): string[] {
  const policy = join(files.folder, `${gate.name}.yaml`);
  writeFileSync(policy, gate.policy);
  return [GATE, 'sweep', files.incumbent, files.candidates, '-p', policy, '--format', 'jsonl'];
}

/** Times whole processes in turn, once both are known to give the same verdicts. */
export async function versusDuckdb(
  shape: Shape,
  gate: BenchGate,
  factor: number,
  flags: () => string[] = () => [],
): Promise<Measurement> {
  const files = sweepFiles(shape);
  const ours = (): string[] => [...sweepArguments(files, gate), '--workers', '2', ...flags()];
  const theirs = duckdbArguments(shape, files, gate);
  const verdicts = outcomesOf(runNode(ours()));
  assert.deepEqual(verdicts, outcomesOf(runNode(theirs)));
  assert.deepEqual(new Set(verdicts), new Set(['PROMOTE', 'HOLD']));
  const [gateTime, peerTime] = await race(
    3,
    () => runNode(ours()),
    () => runNode(theirs),
  );
  const memory = peakMegabytes(ours());
  const rows = (shape.candidates * shape.cases * (shape.repeats ?? 1)) / 1e6;
  return {
    what: `${shape.name}, ${gate.name}, ${rows} million rows`,
    gate: `${duration(gateTime)}, ${memory} MB`,
    peer: `DuckDB ${duration(peerTime)}, ${peakMegabytes(theirs)} MB (${(peerTime / gateTime).toFixed(2)}×)`,
    target: {
      text: `${factor}×, under ${MOST_MEGABYTES} MB`,
      met: peerTime / gateTime >= factor && memory < MOST_MEGABYTES,
    },
  };
}

function outcomesOf(jsonl: string): string[] {
  return jsonl
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).outcome);
}
