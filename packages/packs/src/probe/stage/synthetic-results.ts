import { byteDigest } from '@gate/canon';
import { CellState, type Pairs, type Report, type Side } from '@gate/evidence/model';
import { BUILT_IN } from '../../engine/rule.ts';
import { type Mix, runsOf, sum, type World } from '../search/world.ts';

/** Rows for `gate check`, one a cell. */
export interface Rows {
  readonly incumbent: readonly object[];
  readonly candidate: readonly object[];
}

type Arms = readonly [incumbent: Float64Array, candidate: Float64Array];

interface Layout {
  readonly pairs: Pairs;
  readonly spread: WeakMap<readonly Mix[], Arms>;
}

const NO_FILE = byteDigest('');

/** Spells worlds out as per-case results. A gap in the column `error` is an absent cell. */
export class SyntheticResults {
  readonly #blocks: readonly (string | undefined)[];
  readonly #repeats: number;
  readonly #layouts = new WeakMap<World['sizes'], Layout>();

  constructor(blocks: readonly (string | undefined)[], repeats: number) {
    this.#blocks = blocks;
    this.#repeats = repeats;
  }

  /** A world shares most of its columns with the last, so each is made once. */
  report({ sizes, columns }: World): Report {
    const layout = this.#layouts.get(sizes) ?? { pairs: this.#pairs(sizes), spread: new WeakMap() };
    this.#layouts.set(sizes, layout);
    const arms = new Map<string, Arms>();
    for (const [name, mixes] of columns) {
      if (!layout.spread.has(mixes)) layout.spread.set(mixes, this.#spread(mixes, sizes));
      arms.set(name, layout.spread.get(mixes)!);
    }
    return {
      pairs: layout.pairs,
      incumbent: sideOf(arms, 0),
      candidate: sideOf(arms, 1),
      notes: [],
    };
  }

  rows(world: World): Rows {
    const { pairs, incumbent, candidate } = this.report(world);
    const groupOf = world.sizes.flatMap((size, block) => Array(size).fill(this.#blocks[block]));
    const rowsOf = ({ states, metrics }: Side): object[] =>
      Array.from(states, (state, pair) => ({
        case: `case-${pairs.caseOf[pair]! + 1}`,
        repeat: this.#repeats > 1 ? pairs.repeatOf[pair] : undefined,
        group: groupOf[pairs.caseOf[pair]!],
        error: state === CellState.errored || undefined,
        valid: state === CellState.invalid ? false : undefined,
        metrics: Object.fromEntries(
          Array.from(metrics, ([name, values]) => [
            name,
            Number.isNaN(values[pair]) ? null : values[pair],
          ]),
        ),
      })).filter((_, pair) => states[pair] !== CellState.absent);
    return { incumbent: rowsOf(incumbent), candidate: rowsOf(candidate) };
  }

  /** Within a block the repeats follow one another, so that a share can fall in one of them. */
  #pairs(sizes: World['sizes']): Pairs {
    const count = sum(sizes);
    const size = count * this.#repeats;
    const [caseOf, repeatOf] = [new Uint32Array(size), new Uint32Array(size)];
    const groups = new Map<string, Uint32Array>();
    let first = 0;
    for (const [block, cases] of sizes.entries()) {
      const members = new Uint32Array(cases * this.#repeats).map(
        (_, at) => first * this.#repeats + at,
      );
      members.forEach((pair, at) => {
        caseOf[pair] = first + (at % cases);
        repeatOf[pair] = Math.floor(at / cases);
      });
      const group = this.#blocks[block];
      if (group !== undefined && cases > 0) groups.set(group, members);
      first += cases;
    }
    // Only the rows are ever shown, so the cases need no names here.
    const cases = { count, bytes: new Uint8Array(), offsets: new Uint32Array(count + 1) };
    return { size, cases, caseOf, repeatOf, groups };
  }

  #spread(mixes: readonly Mix[], sizes: World['sizes']): Arms {
    const size = sum(sizes) * this.#repeats;
    const arms = [new Float64Array(size), new Float64Array(size)] as const;
    let start = 0;
    for (const [level, count] of mixes.flatMap((mix, at) =>
      runsOf(mix, sizes[at]! * this.#repeats),
    )) {
      for (const arm of [0, 1] as const) arms[arm].fill(level[arm], start, start + count);
      start += count;
    }
    return arms;
  }
}

function sideOf(arms: ReadonlyMap<string, Arms>, arm: 0 | 1): Side {
  const [errors, valid] = [arms.get('error')![arm], arms.get('valid')![arm]];
  const metrics = new Map<string, Float64Array>();
  for (const [name, values] of arms) if (!BUILT_IN.has(name)) metrics.set(name, values[arm]);
  const states = new Uint8Array(errors.length);
  for (let pair = 0; pair < states.length; pair++) {
    if (errors[pair] === 0) states[pair] = valid[pair] ? CellState.ok : CellState.invalid;
    if (errors[pair] === 1) states[pair] = CellState.errored;
  }
  if (states.includes(CellState.absent)) {
    for (const [name, values] of metrics) {
      metrics.set(
        name,
        values.map((value, pair) => (states[pair] === CellState.absent ? Number.NaN : value)),
      );
    }
  }
  const name = arm === 0 ? 'incumbent' : 'candidate';
  return { name, file: name, digest: NO_FILE, states, metrics, traits: new Map() };
}
