import { setTimeout as sleep } from 'node:timers/promises';
import { type JobsOptions, Queue } from 'bullmq';
import { type Connection, queueError } from './connect.ts';
import { patience, refused, TROUBLES, type Trouble } from './patience.ts';
import { QUEUE_NAME, type Reply, type Ticket } from './protocol.ts';

const HOUR_SECONDS = 3600;

const RETRIES: JobsOptions = {
  attempts: 6,
  backoff: { type: 'exponential', delay: 100 },
  // For the tasks of a sweep that was killed before it could collect them.
  removeOnComplete: { age: HOUR_SECONDS },
  removeOnFail: { age: HOUR_SECONDS },
};

const LOOK_AROUND_MILLISECONDS = 250;
const CLOSING_MILLISECONDS = 1000;

/** One sweep's tasks on the queue. It rides out a restart of the server or of a worker. */
export class Board {
  readonly #queue: Queue<Ticket, Reply>;
  readonly #connection: Connection;
  readonly #endure: (trouble: Trouble | undefined) => void;
  /** By id, oldest first. An id names its sweep, so sweeps never mix, and adding it twice adds one. */
  readonly #open = new Map<string, Ticket>();
  #posted = 0;
  #sawWorker = false;
  #lookedAt = 0;

  constructor(connection: Connection, tell: (message: string) => void) {
    this.#connection = connection;
    this.#endure = patience(connection.address, tell);
    // Events repeat each result, and nothing here reads them.
    this.#queue = new Queue(QUEUE_NAME, {
      connection: connection.redis,
      streams: { events: { maxLen: 1 } },
    });
    this.#queue.on('error', () => {});
  }

  /** If the server is away, the task is added when it is found to be missing. */
  async post(ticket: Ticket): Promise<void> {
    const id = `${ticket.order.id}-${this.#posted++}`;
    this.#open.set(id, ticket);
    await this.#add([[id, ticket]]).catch(() => {});
  }

  /** The reply to the oldest task, if it has come. Each is given once. */
  async collect(): Promise<Reply | undefined> {
    const [id = ''] = this.#open.keys();
    const seen = await this.#look(id).catch(() => ({ trouble: TROUBLES.noServer }));
    if ('failure' in seen) {
      const { cause, remedy } = refused(seen.failure);
      throw queueError(this.#connection.address, cause, remedy);
    }
    if ('trouble' in seen) this.#endure(seen.trouble);
    if (!('reply' in seen)) return undefined;
    this.#endure(undefined);
    this.#sawWorker = true;
    this.#open.delete(id);
    this.#queue.remove(id).catch(() => {});
    return seen.reply;
  }

  /** Takes back the tasks that are not yet running, unless the server hangs. */
  async close(): Promise<void> {
    const removals = Array.from(this.#open.keys(), (id) => this.#queue.remove(id));
    await Promise.race([
      Promise.allSettled(removals).then(() => this.#queue.close()),
      sleep(CLOSING_MILLISECONDS, undefined, { ref: false }),
    ]);
    this.#connection.redis.disconnect();
  }

  async #look(
    id: string,
  ): Promise<
    | { reply: Reply }
    | { failure: string }
    | { trouble: Trouble | undefined }
    | Record<string, never>
  > {
    const task = await this.#queue.getJob(id);
    if (task?.returnvalue) return { reply: task.returnvalue };
    if (task?.finishedOn) return { failure: task.failedReason };
    if (!task) await this.#add([...this.#open]);
    if (performance.now() - this.#lookedAt < LOOK_AROUND_MILLISECONDS) return {};
    this.#lookedAt = performance.now();
    return { trouble: await this.#diagnose(task?.failedReason) };
  }

  async #diagnose(lastFailure: string | undefined): Promise<Trouble | undefined> {
    const [workers, running] = await Promise.all([
      this.#queue.getWorkers(),
      this.#queue.getActiveCount(),
    ]);
    // The server lists the workers of all its databases.
    const own = String(this.#connection.redis.options.db ?? 0);
    if (!workers.some(({ db = own }) => db === own))
      return this.#sawWorker ? TROUBLES.workersLeft : TROUBLES.noWorker;
    this.#sawWorker = true;
    if (running > 0) return undefined;
    return lastFailure ? refused(lastFailure) : TROUBLES.idle;
  }

  #add(tasks: readonly (readonly [string, Ticket])[]): Promise<unknown> {
    return this.#queue.addBulk(
      tasks.map(([jobId, data]) => ({ name: 'judge', data, opts: { ...RETRIES, jobId } })),
    );
  }
}
