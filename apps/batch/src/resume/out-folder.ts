import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { GateError, type SemanticDigest } from '@gate/canon';
import type { SweepLine } from '@gate/packs';

const DECISIONS = 'decisions.jsonl';
const SUMMARY = 'summary.json';
const SUMMARY_VERSION = 'gate.sweep-summary/v1';
const DRAFT = '.unfinished-';

/** The files that a sweep leaves in a folder. */
export function outputsIn(folder: string): string[] {
  return [join(folder, DECISIONS), join(folder, SUMMARY)];
}

/**
 * Where a sweep keeps its work. Each run appends to a draft of its own, named for the sweep's key,
 * and renames it at the end. So a kill at any moment leaves only files that the next run can trust.
 */
export class OutFolder {
  /** The files in which earlier runs with the same key left decisions. */
  readonly earlier: readonly string[];
  readonly #folder: string;
  readonly #key: SemanticDigest;
  readonly #draft: string;
  readonly #descriptor: number;
  readonly #counts = { candidates: 0, PROMOTE: 0, HOLD: 0, ROLLBACK: 0, errors: 0 };
  readonly #promoted: string[] = [];

  constructor(folder: string, key: SemanticDigest) {
    this.#folder = folder;
    this.#key = key;
    const prefix = `${DRAFT}${key.slice(-32)}-`;
    this.#attempt(() => fs.mkdirSync(folder, { recursive: true }));
    const [summary, decisions] = [SUMMARY, DECISIONS].map((name) => this.#headOf(name));
    this.earlier = [
      ...(decisions && summary?.includes(key) ? [join(folder, DECISIONS)] : []),
      ...this.#drafts(prefix),
    ];
    this.#draft = join(folder, `${prefix}${randomUUID()}`);
    this.#descriptor = this.#attempt(() => fs.openSync(this.#draft, 'wx'));
  }

  append(line: SweepLine): void {
    this.#attempt(() => fs.writeFileSync(this.#descriptor, `${JSON.stringify(line)}\n`));
    this.#counts.candidates++;
    this.#counts[line.outcome]++;
    if ('error' in line) this.#counts.errors++;
    if (line.outcome === 'PROMOTE') this.#promoted.push(line.candidate);
  }

  /** The summary vouches for the decisions beside it, so it goes first and comes back last. */
  finish(): void {
    const summary = {
      apiVersion: SUMMARY_VERSION,
      key: this.#key,
      counts: this.#counts,
      promoted: this.#promoted,
    };
    const summaryDraft = join(this.#folder, `${DRAFT}summary`);
    this.#attempt(() => fs.fsyncSync(this.#descriptor));
    this.#claim();
    this.#attempt(() => {
      fs.writeFileSync(summaryDraft, `${JSON.stringify(summary, null, 2)}\n`, { flush: true });
      fs.rmSync(join(this.#folder, SUMMARY), { force: true });
      fs.renameSync(this.#draft, join(this.#folder, DECISIONS));
      fs.renameSync(summaryDraft, join(this.#folder, SUMMARY));
    });
  }

  close(): void {
    fs.closeSync(this.#descriptor);
  }

  /** Removes every other draft. Of two sweeps that end at once, at most one then has its own. */
  #claim(): void {
    const others = fs.existsSync(this.#draft) ? this.#drafts(DRAFT) : [];
    for (const draft of others)
      if (draft !== this.#draft) this.#attempt(() => fs.rmSync(draft, { force: true }));
    if (fs.existsSync(this.#draft)) return;
    throw new GateError({
      code: 'cannot-write',
      at: { file: this.#folder },
      cause: 'another sweep was saved here while this one ran',
      remedy: 'give each sweep a folder of its own',
    });
  }

  #drafts(prefix: string): string[] {
    const names = this.#attempt(() => fs.readdirSync(this.#folder));
    return names.filter((name) => name.startsWith(prefix)).map((name) => join(this.#folder, name));
  }

  /** The start of one of our files. Somebody else's file of that name is never replaced. */
  #headOf(name: string): string | undefined {
    const file = join(this.#folder, name);
    if (!fs.existsSync(file)) return undefined;
    const bytes = Buffer.alloc(256);
    this.#attempt(() => {
      const descriptor = fs.openSync(file, 'r');
      fs.readSync(descriptor, bytes);
      fs.closeSync(descriptor);
    });
    const head = bytes.toString();
    if (/^\{\s*"apiVersion": ?"gate\.|^\0*$/.test(head)) return head;
    const cause = 'no sweep wrote this file, and this one would replace it';
    throw new GateError({
      code: 'cannot-write',
      at: { file },
      cause,
      remedy: 'name another folder',
    });
  }

  #attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw new GateError({
        code: 'cannot-write',
        at: { file: this.#folder },
        cause: `the sweep cannot be saved here (${(error as NodeJS.ErrnoException).code})`,
        remedy: 'name a folder that you may write to, with room for it',
      });
    }
  }
}
