import { setImmediate } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inOrder } from '../src/pool/in-order.ts';

const numbers = (length) => Array.from({ length }, (_, at) => at);

test('results keep their order, however the lanes finish, and no lane has two pieces', async () =>
  await fc.assert(
    fc.property(
      fc.scheduler(),
      fc.nat(40),
      fc.integer({ min: 1, max: 4 }),
      async (scheduler, pieces, count) => {
        const busy = new Set();
        const lanes = numbers(count).map((lane) => async (piece) => {
          expect(busy.has(lane)).toBe(false);
          busy.add(lane);
          await scheduler.schedule(Promise.resolve());
          busy.delete(lane);
          return piece;
        });
        const results = [];
        const read = async () => {
          for await (const result of inOrder(numbers(pieces), lanes)) results.push(result);
        };
        await scheduler.waitFor(read());
        expect(results).toEqual(numbers(pieces));
      },
    ),
  ));

test('little runs ahead of a slow reader, and nothing starts once it has gone', async () => {
  let started = 0;
  const lane = () => setImmediate(started++);
  const rest = async () => {
    for (let turn = 0; turn < 50; turn++) await setImmediate();
  };
  const slow = inOrder(numbers(1000), [lane, lane]);
  await slow.next();
  await rest();
  expect(started).toBe(9);

  const left = inOrder(numbers(1000), [lane, lane]);
  await left.next();
  await left.return();
  const before = started;
  await rest();
  expect(started).toBe(before);
});

test('a failure is thrown in its turn', async () => {
  const results = inOrder(numbers(4), [
    (piece) => setImmediate(piece),
    () => Promise.reject(new Error('broken lane')),
  ]);
  expect((await results.next()).value).toBe(0);
  await expect(results.next()).rejects.toThrow('broken lane');
});
