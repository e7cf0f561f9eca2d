import type { Candidate } from '@gate/evidence';
import { Piscina } from 'piscina';
import { type Job, type Judged, undecided } from '../job.ts';
import { WORKER_FILE } from '../worker-file.ts';
import type { Answer, Task } from './task.ts';

/** Threads that run tasks, and that are replaced when they die. */
export class Pool {
  /** How many tasks its threads can hold at once. */
  readonly capacity: number;
  readonly #threads: Piscina;
  #closed = false;
  #failure: Error | undefined;

  constructor(size: number, tasksEach = 1) {
    this.capacity = size * tasksEach;
    this.#threads = new Piscina({
      filename: WORKER_FILE,
      minThreads: size,
      maxThreads: size,
      concurrentTasksPerWorker: tasksEach,
      recordTiming: false,
      // A quarter of the default, which is no slower and saves each thread tens of megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    this.#threads.on('error', (error) => this.#noteDeath(error));
    // One for each thread, ahead of any work, so that no candidate is blamed if it cannot start.
    for (let count = 0; count < size; count++)
      this.#threads.run({ kind: 'start' } satisfies Task).catch((error) => this.#fail(error));
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** A task that runs `alone` shares its thread with none that could take it down. */
  async run<Kind extends Task>(task: Kind, alone = false): Promise<Answer<Kind>> {
    if (this.#failure) throw this.#failure;
    try {
      // Piscina gives a task that might be aborted a thread to itself.
      return await this.#threads.run(task, alone ? { signal: new AbortController().signal } : {});
    } catch (error) {
      this.#noteDeath(error as Error);
      throw this.#failure ?? error;
    }
  }

  /** Tries once more if the worker dies. */
  runOrRetry<Kind extends Task>(task: Kind): Promise<Answer<Kind>> {
    return this.run(task).catch((error) => (this.#closed ? Promise.reject(error) : this.run(task)));
  }

  /**
   * Each candidate's `Judged` as JSON, which is smaller to hold while it waits for its turn. If the
   * worker dies, each gets another try alone, so that only the cause is held.
   */
  async judge(job: Job, candidates: readonly Candidate[], retry = true): Promise<string[]> {
    if (this.#closed) return [];
    try {
      return await this.run({ kind: 'judge', job, candidates }, !retry);
    } catch (error) {
      if (this.#failure) throw this.#failure;
      if (retry)
        return (await Promise.all(candidates.map((one) => this.judge(job, [one], false)))).flat();
      const reason = `its worker died: ${(error as Error).message}`;
      return candidates.map(({ name }) =>
        JSON.stringify({ line: undecided(name, reason), fatal: true } satisfies Judged),
      );
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#threads.destroy();
  }

  /** A replacement that cannot start is not replaced, and with no thread, tasks would wait for ever. */
  #noteDeath(cause: Error): void {
    if (this.#threads.threads.length === 0) this.#fail(cause);
  }

  #fail(cause: Error): void {
    if (this.#closed || this.#failure) return;
    this.#failure = new Error(`a worker thread could not start: ${cause.message}`, { cause });
    void this.#threads.destroy();
  }
}
