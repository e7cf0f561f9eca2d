import type { Candidate } from '@gate/evidence';
import { Piscina } from 'piscina';
import { type Job, type Judged, undecided } from '../job.ts';
import { WORKER_FILE } from '../worker-file.ts';
import type { Answer, Task } from './task.ts';

/** Only a few tasks run ahead of their reader, so that memory does not grow with the job. */
const TASKS_AHEAD = 4;

/** Threads that run tasks, and that are replaced when they die. */
export class Pool {
  readonly size: number;
  readonly #threads: Piscina;
  #closed = false;

  constructor(size: number) {
    this.size = size;
    this.#threads = new Piscina({
      filename: WORKER_FILE,
      minThreads: size,
      maxThreads: size,
      recordTiming: false,
      // A quarter of the default, which is no slower and saves each thread tens of megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    // A worker that dies while idle is replaced, and no task is lost.
    this.#threads.on('error', () => {});
  }

  run<Kind extends Task>(task: Kind): Promise<Answer<Kind>> {
    return this.#threads.run(task);
  }

  /** Tries once more if the worker dies. */
  runOrRetry<Kind extends Task>(task: Kind): Promise<Answer<Kind>> {
    return this.run(task).catch((error) => (this.#closed ? Promise.reject(error) : this.run(task)));
  }

  /** Starts each piece of work a little before its turn, and gives the results in order. */
  async *inOrder<Piece, Result>(
    pieces: Iterable<Piece>,
    start: (piece: Piece) => Promise<Result>,
  ): AsyncGenerator<Result> {
    const pending: Promise<Result>[] = [];
    for (const piece of pieces) {
      const result = start(piece);
      // It is awaited in its turn, unless the reader has gone by then.
      result.catch(() => {});
      if (pending.push(result) > this.size * TASKS_AHEAD) yield pending.shift()!;
    }
    yield* pending;
  }

  /**
   * Each candidate's `Judged` as JSON, which is smaller to hold while it waits for its turn. If the
   * worker dies, each gets another try alone, so that only the cause is held.
   */
  async judge(job: Job, candidates: readonly Candidate[], retry = true): Promise<string[]> {
    if (this.#closed) return [];
    try {
      return await this.run({ kind: 'judge', job, candidates });
    } catch (error) {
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
}
