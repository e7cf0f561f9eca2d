import { GateError } from '@gate/canon';
import { DEFAULT_BREAKER, stepBreaker } from '../breaker.ts';
import type { Keep } from '../evaluate.ts';
import { protector } from '../protection.ts';
import { numberComparer } from './compare-numbers.ts';
import { rowComparer } from './compare-rows.ts';
import type { Comparer, Comparison } from './comparer.ts';
import type { Effects } from './effects.ts';
import type { Plan } from './plan.ts';
import type { Progress, Round } from './round.ts';
import { Setback } from './setback.ts';
import { tryProposal } from './trial.ts';
import { Witnesses } from './witnesses.ts';

/**
 * Proposes, measures, and keeps or reverts, from the commit `tip` until the rounds end or the
 * breaker escalates. Given what an earlier loop saved, it goes on from there.
 *
 * @returns The last round.
 * @throws GateError if the baseline cannot be measured.
 */
export async function runLoop(
  plan: Plan,
  effects: Effects,
  tip: string,
  saved: Progress = { attempts: 0 },
): Promise<Round> {
  return new Loop(plan, effects, tip, saved).run();
}

type Position = Pick<Round, 'run' | 'round' | 'streak'>;

class Loop {
  readonly #plan: Plan;
  readonly #effects: Effects;
  readonly #comparer: Comparer;
  readonly #isProtected: (path: string) => boolean;
  #base: string;
  #progress: Progress;

  constructor(plan: Plan, effects: Effects, tip: string, saved: Progress) {
    const { metric, repeats } = plan;
    this.#plan = plan;
    this.#effects = effects;
    this.#comparer =
      typeof metric === 'function' ? rowComparer(metric, repeats) : numberComparer(metric, repeats);
    this.#isProtected = protector(plan);
    this.#base = tip;
    this.#progress = saved;
  }

  async run(): Promise<Round> {
    const { pending } = this.#progress;
    // A keep that never reached the branch is forgotten, and its round is played again.
    if (pending && (pending.commit ?? this.#base) === this.#base) {
      if (await this.#conclude(pending, true)) return pending;
    }
    await this.#measureBaseline();
    for (;;) {
      const round = await this.#play(this.#next());
      await this.#save({ pending: round });
      if (round.commit) await this.#effects.advance(round.commit, this.#base);
      this.#base = round.commit ?? this.#base;
      if (await this.#conclude(round, false)) return round;
    }
  }

  async #measureBaseline(): Promise<void> {
    try {
      await this.#comparer.baseline(await this.#witnesses().incumbent('measure'));
    } catch (error) {
      if (!(error instanceof Setback)) throw error;
      throw new GateError({
        code: 'no-baseline',
        cause: `the baseline cannot be measured: ${error.message}`,
        remedy:
          'in a fresh checkout of committed files, `measure` must succeed and print one number, or rows for a `policy`',
      });
    }
  }

  #next(): Position {
    const { last, finished } = this.#progress;
    if (!last || finished || this.#endsRun(last)) {
      return { run: (last?.run ?? 0) + 1, round: 1, streak: 0 };
    }
    return { run: last.run, round: last.round + 1, streak: last.streak };
  }

  async #play({ run, round, streak }: Position): Promise<Round> {
    const { branch, rules, breaker } = this.#plan;
    const base = this.#base;
    const witnesses = this.#witnesses();
    const proposal = await this.#effects.propose(base, round, this.#progress.last);
    const { evaluation, ...trial } = await tryProposal(proposal, {
      plan: this.#plan,
      base,
      witnesses,
      isProtected: this.#isProtected,
      compare: (commit) => this.#compare(witnesses, commit),
    });
    const step = stepBreaker(streak, evaluation, breaker);
    const kept = 'keep' in evaluation && (await this.#commit(evaluation.keep, round, trial.reason));
    const apiVersion = 'gate.round/v1';
    return { apiVersion, branch, run, round, ...step, ...trial, base, ...kept, rules };
  }

  async #compare(witnesses: Witnesses, commit: string): Promise<Comparison> {
    // Counted first, so that stopping the loop cannot take back an attempt.
    const attempt = this.#progress.attempts + 1;
    await this.#save({ attempts: attempt, pending: undefined });
    const result = await this.#comparer.compare(() => witnesses.measurePair(commit), attempt);
    return { ...result, figures: { ...result.figures, attempt } };
  }

  async #commit(keep: Keep, round: number, why: string): Promise<Pick<Round, 'commit' | 'keep'>> {
    const message = `Keep round ${round}: ${why}\n\nGate-Keep: ${keep.digest}\n`;
    return { commit: await this.#effects.commit(keep, message), keep: keep.digest };
  }

  /** Records a round, and says whether it was the last. */
  async #conclude(round: Round, again: boolean): Promise<boolean> {
    const finished = this.#endsRun(round);
    await this.#effects.record(round, again);
    await this.#save({ last: round, finished, pending: undefined });
    return finished;
  }

  #endsRun({ round, streak }: Round): boolean {
    return round >= this.#plan.rounds || streak >= (this.#plan.breaker ?? DEFAULT_BREAKER);
  }

  #witnesses(): Witnesses {
    return new Witnesses(this.#effects, this.#isProtected, this.#base);
  }

  #save(change: Partial<Progress>): Promise<void> {
    this.#progress = { ...this.#progress, ...change };
    return this.#effects.save(this.#progress);
  }
}
