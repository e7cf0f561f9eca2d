import { quote } from '@gate/canon';
import type { Effects, Run } from './effects.ts';
import type { Step } from './round.ts';
import { Setback } from './setback.ts';

/** Runs the witnessing commands for one incumbent, and distrusts a run that altered its checkout. */
export class Witnesses {
  readonly #effects: Effects;
  readonly #isProtected: (path: string) => boolean;
  readonly #base: string;
  readonly #usual = new Map<Step, ReadonlySet<string>>();

  constructor(effects: Effects, isProtected: (path: string) => boolean, base: string) {
    this.#effects = effects;
    this.#isProtected = isProtected;
    this.#base = base;
  }

  async incumbent(step: Step): Promise<string> {
    const run = await this.#run(step, this.#base, 'incumbent');
    this.#usual.set(step, new Set(this.#traces(run)));
    return run.output;
  }

  /** A command may leave what it also leaves on the incumbent, such as a cache, and nothing else. */
  async candidate(step: Step, commit: string): Promise<string> {
    const run = await this.#run(step, commit, 'candidate');
    const traces = this.#traces(run);
    if (traces.length > 0 && !this.#usual.has(step)) {
      const usual = await this.#effects.run(step, this.#base);
      if (!('failure' in usual)) this.#usual.set(step, new Set(this.#traces(usual)));
    }
    const odd = traces.find((path) => !this.#usual.get(step)?.has(path));
    if (odd === undefined) return run.output;
    throw new Setback('tampered', `${step} wrote ${quote(odd)} on the candidate alone`);
  }

  /** One measurement of each side, in the order that a coin picks. */
  async measurePair(commit: string): Promise<[incumbent: string, candidate: string]> {
    if (this.#effects.coin()) {
      return [await this.incumbent('measure'), await this.candidate('measure', commit)];
    }
    const candidate = await this.candidate('measure', commit);
    return [await this.incumbent('measure'), candidate];
  }

  async #run(step: Step, commit: string, side: string): Promise<Run> {
    const run = await this.#effects.run(step, commit);
    if ('failure' in run) {
      throw new Setback(`${step}-failed`, `${step} ${run.failure} on the ${side}`);
    }
    const edited = run.edited.find(this.#isProtected);
    if (edited === undefined) return run;
    throw new Setback('tampered', `${step} changed the protected ${quote(edited)} on the ${side}`);
  }

  #traces({ edited, created }: Run): string[] {
    return [...edited, ...created.filter(this.#isProtected)];
  }
}
