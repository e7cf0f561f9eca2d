import type { Arm } from '../arm.ts';
import { FileSource } from '../input/source.ts';
import type { Report } from '../model/report.ts';
import type { ReadOptions } from '../options.ts';
import { chooseArm, type Loaded, load, loadAligned } from '../read.ts';
import { FileReader } from '../read-file.ts';
import type { Schedule } from '../schedule.ts';
import { parseSpec, type Spec } from '../spec.ts';
import { Pairing } from './pairing.ts';

export interface PairOptions extends ReadOptions {
  readonly schedule?: Schedule;
}

/** Options for {@link createPairer}. */
export interface PairerOptions extends PairOptions {
  /** Reads a file once for several of its arms in a row, and so misses any change to it. */
  readonly reusesFiles?: boolean;
}

/** Pairs a candidate, given as an arm or an arm spec. Its report is valid until the next call. */
export type Pairer = (candidate: string | Arm) => Promise<Report>;

/** Pairs many candidates with one incumbent, reading each into the memory of the last. */
export function createPairer(incumbent: Arm, options: PairerOptions = {}): Pairer {
  const reader = new FileReader(options);
  const pairing = new Pairing(incumbent, options.schedule);
  const loadSpec = options.reusesFiles ? reusing() : load;
  let busy = false;
  return async (candidate) => {
    if (busy) throw new Error('a pairer takes one candidate at a time: await each call');
    if (typeof candidate !== 'string') return pairing.withArm(candidate);
    busy = true;
    try {
      return await pairSpec(pairing, await parseSpec(candidate), reader, loadSpec);
    } finally {
      busy = false;
    }
  };
}

export async function pairSpec(
  pairing: Pairing,
  spec: Spec,
  reader: FileReader,
  loadSpec = load,
): Promise<Report> {
  if (spec.paths.length === 1 && spec.arm === undefined && reader.options.wide === undefined) {
    const source = new FileSource(spec.paths[0]!);
    if (!source.isFolder)
      return pairing.withAligned(await loadAligned(source, reader, pairing.begin()));
  }
  return pairing.withArm(chooseArm(await loadSpec(spec, reader), spec.arm));
}

function reusing(): typeof load {
  let last: { readonly key: string; readonly loaded: Loaded } | undefined;
  return async (spec, reader) => {
    const key = JSON.stringify(spec.paths);
    if (last?.key === key && last.loaded.arms.some(({ name }) => name === spec.arm))
      return last.loaded;
    last = undefined;
    const loaded = await load(spec, reader);
    if (loaded.arms.length > 1) last = { key, loaded };
    return loaded;
  };
}
