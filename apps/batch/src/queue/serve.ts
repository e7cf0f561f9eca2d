import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'bullmq';
import { Pool } from '../pool/pool.ts';
import { connect } from './connect.ts';
import { fulfiller } from './fulfil.ts';
import { QUEUE_NAME, type Reply, type Ticket } from './protocol.ts';

/** Options for {@link serveQueue}. */
export interface ServeOptions {
  /** A `redis://` or `rediss://` URL. Its password never reaches a message. */
  readonly queue: string;
  /** @defaultValue one thread for each core */
  readonly workers?: number;
  /** The module that sweeps name as their `stack`. No other is ever run. */
  readonly stack?: string;
  /** Stops serving, once the tasks in hand are done. */
  readonly signal: AbortSignal;
  readonly onNotice?: (message: string) => void;
}

const FAILURES_TO_TRIP = 5;
const REST_SECONDS = 15;

/**
 * Judges the tasks of any number of sweeps until it is stopped. After five failures in a row it
 * rests, so that a broken machine does not use up the retries of tasks that others could do.
 *
 * @throws GateError if the queue cannot be reached at the start.
 */
export async function serveQueue(options: ServeOptions): Promise<void> {
  const { workers = availableParallelism(), signal, onNotice = () => {} } = options;
  const { redis, address } = await connect(options.queue, { maxRetriesPerRequest: null });
  const pool = new Pool(workers);
  try {
    const fulfil = await fulfiller(pool, options.stack);
    const worker = new Worker<Ticket, Reply>(QUEUE_NAME, (task) => fulfil(task.data), {
      connection: redis,
      // One more than the threads, so that none waits for the network.
      concurrency: workers + 1,
      // The work is on other threads, so a lock can be short, and a dead worker is soon noticed.
      lockDuration: 4000,
      stalledInterval: 1000,
      maxStalledCount: 5,
      runRetryDelay: 500,
    });
    worker.on('error', () => {});
    addBreaker(worker, onNotice);
    await worker.waitUntilReady();
    onNotice(`serving ${address} on ${workers} ${workers === 1 ? 'thread' : 'threads'}`);
    if (!signal.aborted) await once(signal, 'abort');
    await worker.close(redis.status !== 'ready');
  } finally {
    await pool.close();
    redis.disconnect();
  }
}

function addBreaker(worker: Worker<Ticket, Reply>, tell: (message: string) => void): void {
  let failures = 0;
  worker.on('completed', () => {
    failures = 0;
  });
  worker.on('failed', (_, error) => {
    tell(`a task failed: ${error.message}`);
    if (++failures < FAILURES_TO_TRIP || worker.isPaused()) return;
    tell(`${failures} tasks failed in a row, so this worker rests for ${REST_SECONDS} s`);
    void worker.pause(true);
    setTimeout(() => worker.resume(), REST_SECONDS * 1000).unref();
  });
}
