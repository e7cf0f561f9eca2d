import { severity } from '@gate/algebra';
import { isGateError } from '@gate/canon';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluateStudy, sealMetrics } from '../../src/gatepack/index.ts';
import { child, gate, HI, KINDS, LAB, pack, study } from './studies.ts';

const pick = fc.constantFrom;
const kinds = Object.keys(KINDS).filter(
  (kind) => !['predicate', 'upstream-ceiling'].includes(kind),
);

/** What a gate's author may vary. Steps count towards the strict side. */
const knobs = {
  step: pick(0, 1, 2),
  level: pick(8000, 9000, 9500),
  minimumN: pick(1, 5, 40),
  onFail: pick('ROLLBACK', 'ROLLBACK', 'HOLD'),
  required: pick(['x'], ['y', 'x']),
  parameter: pick(undefined, 'threshold', 'minimumN'),
  scope: pick(
    { mode: 'all' },
    { mode: 'all' },
    { mode: 'each' },
    { mode: 'each', except: ['b'] },
    { mode: 'listed', slices: ['a'] },
    { mode: 'listed', slices: ['b', 'a'] },
    { mode: 'pooled', slices: ['a', 'b'] },
    { mode: 'pooled', slices: ['b', 'a'] },
  ),
};

function build(kind, { step, level, minimumN, onFail, required, parameter, scope }) {
  const made = gate(kind, { onFail, scope, minimumN });
  const spec = {};
  const type = made.statistic ? 'bps' : kind === 'value-threshold' ? 'value' : 'count';
  if (made.statistic) made.statistic = { ...made.statistic, levelBps: level };
  if (made.statistic?.marginBps) made.statistic.marginBps += 1000 * step;
  if (made.evidence) made.evidence = { required };
  if (made.threshold) {
    const { op } = made.threshold;
    const value =
      made.threshold.value + step * (op === 'lte' ? -1 : 1) * (type === 'bps' ? 500 : 1);
    made.threshold = parameter === 'threshold' ? { op, param: 'p' } : { op, value };
    if (parameter === 'threshold')
      spec.parameters = { p: { type, direction: made.direction, default: value } };
  }
  if (parameter === 'minimumN') {
    made.minimumN = { param: 'n' };
    spec.parameters = { n: { type: 'count', direction: HI, default: minimumN } };
  }
  return [[made], spec];
}

/** Every metric's observation at once. The total need not agree with the slices. */
const observation = fc.option(
  fc
    .record({
      n: pick(0, 3, 12, 35, 60),
      share: pick(0, 0.04, 0.3, 1),
      available: fc.array(fc.record({ id: pick('x', 'y'), passed: pick(true, true, false) })),
    })
    .map(({ n, share, available }) => {
      const events = Math.floor(n * share);
      const paired = { both: n - events, candidateOnly: 0, baselineOnly: events, neither: 0 };
      const differences = Array.from({ length: n }, (_, at) =>
        at < events ? -0.5 : 0.5 + at / 200,
      );
      return { n, events, paired, differences, value: 10 * share + 3, available };
    }),
);
const observations = fc.array(
  fc.tuple(observation, observation, observation).map(([a, b, pooled]) => {
    const series = { bySlice: { a, b }, pooled };
    return { faults: series, wins: series, latency: series, gain: series, proofs: series };
  }),
  { minLength: 3, maxLength: 3 },
);

function outcome({ inputs, registry }, series) {
  const metrics = sealMetrics({ providers: { [LAB.id]: { metrics: series } } }, registry);
  return severity(evaluateStudy({ ...inputs, metrics }, registry).decision);
}

async function neverMilder(derive) {
  const tally = { accepted: 0, refused: 0 };
  const change = fc.oneof(
    ...Object.entries(knobs).map(([key, knob]) => fc.record({ [key]: knob })),
  );
  const changes = fc.array(change, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(
      pick(...kinds),
      fc.record(knobs),
      changes,
      observations,
      (kind, before, edits, data) => {
        const base = pack('base', ...build(kind, before));
        let derived: ReturnType<typeof study>;
        try {
          derived = derive(base, build(kind, Object.assign({ ...before }, ...edits)));
        } catch (error) {
          if (!isGateError(error) || !error.code.startsWith('loosens')) throw error;
          tally.refused++;
          return;
        }
        tally.accepted++;
        const original = study([base]);
        for (const series of data) {
          expect(outcome(derived, series)).toBeGreaterThanOrEqual(outcome(original, series));
        }
      },
    ),
    { numRuns: 250 },
  );
  expect(Math.min(tally.accepted, tally.refused)).toBeGreaterThan(50);
}

test('an accepted child is never milder than its parent', async () => {
  await neverMilder((base, changed) => study([base, child(base, ...changed)]));
});

test('a binding that meets a floor is never milder than that floor', async () => {
  await neverMilder((base, changed) =>
    study([pack('team', ...changed)], {}, { floors: { floors: [{ pack: base }] } }),
  );
});
