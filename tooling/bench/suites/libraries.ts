import assert from 'node:assert/strict';
import { callsIn } from '../gaps/calls.ts';
import { writeInputs } from '../gaps/inputs.ts';
import { rankGaps, type Timing } from '../gaps/rank.ts';
import { type Measurement, race } from '../measure.ts';

/** Each package's main entry point, warm, against the least that it could cost. */
export function measure(): AsyncIterable<Measurement> {
  return rankGaps(async (folder, scale) => {
    writeInputs(folder, scale);
    const timings: Timing[] = [];
    for (const [what, call, [floor, least]] of await callsIn(folder, scale)) {
      const checked = async (): Promise<void> => assert.ok(await call(), what);
      timings.push({ what, floor, times: await race(scale === 1 ? 31 : 5, checked, least) });
    }
    return timings;
  });
}
