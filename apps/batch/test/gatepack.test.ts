import { parseRecord } from '@gate/packs/gatepack';
import { expect, test } from 'vitest';
import { gate, LAB, pack, report } from '../../../packages/packs/test/gatepack/studies.ts';

test("Python's -0.0 is zero to a predicate, as it is to the digest of the metrics", () => {
  const left = { source: 'input', pointer: '/metrics/providers/lab~1v1/metrics/faults/pooled/n' };
  const metric = { provider: LAB.id, name: 'faults' };
  const notZero = pack('p', [
    gate('predicate', { metric, predicate: { op: 'ne', left, right: 0 } }),
  ]);
  const [negative, positive] = ['-0.0', '0'].map((zero) =>
    report([notZero], parseRecord(`{"faults": {"bySlice": {}, "pooled": {"n": ${zero}}}}`)),
  );
  expect(negative.decision).toBe('ROLLBACK');
  expect(negative).toEqual(positive);
});
