import type { Decision, SweepLine } from '@gate/packs';
import { countLine, noCounts, type SweepCounts } from './counts.ts';
import { familyText } from './decision.ts';
import { effectOf } from './effect.ts';
import { causes } from './line.ts';
import { plural } from './numbers.ts';

/** One cause of not being promoted, with the first few candidates that it stopped. */
interface Reason {
  readonly check: string;
  readonly status: string;
  readonly examples: string[];
  candidates: number;
}

/** What a report shows of a sweep. */
export interface Standings {
  readonly counts: SweepCounts;
  /** The leading lines, in order. */
  readonly lines: readonly SweepLine[];
  /** The most severe first, then the most common. A candidate can have several. */
  readonly reasons: readonly Reason[];
  /** The first few candidates that could not be read, each with its error. */
  readonly errors: readonly string[];
  readonly title: string;
  readonly footnotes: readonly string[];
}

const EXAMPLES = 3;

/** Takes any number of lines, and keeps the best `limit` and a count of the rest. */
export class Leaderboard {
  readonly #limit: number;
  readonly #counts = noCounts();
  readonly #reasons = new Map<string, Reason>();
  readonly #errors: string[] = [];
  readonly #footnotes = new Set<string>();
  #entries: { line: SweepLine; key: number[] }[] = [];
  #first: Decision | undefined;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(line: SweepLine): void {
    countLine(this.#counts, line);
    for (const [check, status] of causes(line)) this.#blame(check, status, line.candidate);
    if (!('error' in line)) this.#note(line);
    else if (this.#errors.length < EXAMPLES) this.#errors.push(`${line.candidate}: ${line.error}`);
    if (this.#entries.push({ line, key: sortKey(line) }) >= 2 * this.#limit) this.#trim();
  }

  standings(): Standings {
    this.#trim();
    const weight = (reason: Reason): number => Number(reason.status.includes('ROLLBACK'));
    const first = this.#first;
    const against = first ? ` against ${first.incumbent}, policy ${first.policy.name}` : '';
    return {
      counts: this.#counts,
      lines: this.#entries.map(({ line }) => line),
      reasons: [...this.#reasons.values()].sort(
        (a, b) => weight(b) - weight(a) || b.candidates - a.candidates,
      ),
      errors: this.#errors,
      title: plural(this.#counts.candidates, 'candidate') + against,
      footnotes: [...this.#footnotes],
    };
  }

  #note(decision: Decision): void {
    this.#first ??= decision;
    for (const text of familyText(decision)) this.#footnotes.add(text);
    if (decision.drops.rescued > 0) {
      this.#footnotes.add('The gate stack is faulty: some drops promote although data was lost.');
    }
  }

  #blame(check: string, status: string, candidate: string): void {
    const key = `${status} ${check}`;
    const reason = this.#reasons.get(key) ?? { check, status, examples: [], candidates: 0 };
    if (reason.candidates++ < EXAMPLES) reason.examples.push(candidate);
    this.#reasons.set(key, reason);
  }

  #trim(): void {
    this.#entries.sort(({ key: a }, { key: b }) => a[0]! - b[0]! || a[1]! - b[1]! || a[2]! - b[2]!);
    this.#entries = this.#entries.slice(0, this.#limit);
  }
}

/** By outcome first, so that no rank or effect lifts a line above a better verdict. */
function sortKey(line: SweepLine): number[] {
  if ('error' in line) return [3, 0, 0];
  const { observed, better } = effectOf(line) ?? {};
  const loss =
    observed === undefined ? Number.MAX_VALUE : better === 'lower' ? observed : -observed;
  return [{ PROMOTE: 0, HOLD: 1, ROLLBACK: 2 }[line.outcome], line.rank ?? Number.MAX_VALUE, loss];
}
