import { type ByteDigest, byteDigest, type Digest } from '@gate/canon';

/** What an arm holds for one pair. A present cell may still leave any metric unscored. */
export const CellState = { absent: 0, ok: 1, invalid: 2, errored: 3 } as const;

/** Many strings packed as UTF-8: string `i` is `bytes` from `offsets[i]` to `offsets[i + 1]`. */
export interface PackedText {
  readonly count: number;
  readonly bytes: Uint8Array;
  readonly offsets: Uint32Array;
}

/** The pairs that must exist. A pair is known everywhere by its index, from 0 to `size - 1`. */
export interface Pairs {
  readonly size: number;
  /** The distinct case ids. Each has at least one pair. */
  readonly cases: PackedText;
  /** Set where the ids are the questions themselves, which {@link pairKey} then keeps to itself. */
  readonly idsArePrompts?: boolean;
  /** For each pair, its case's index in `cases`. */
  readonly caseOf: Uint32Array;
  readonly repeatOf: Uint32Array;
  /** Each group's pairs, ascending. No group is empty, and all pairs of a case share its groups. */
  readonly groups: ReadonlyMap<string, Uint32Array>;
}

/** What a result format knows about one of its metrics. */
export interface MetricTraits {
  readonly better?: 'higher' | 'lower';
  readonly range?: readonly [number, number];
  /** `primary` is the tool's headline score, `cost` a resource spent, `detail` neither. */
  readonly role?: 'primary' | 'cost' | 'detail';
  /**
   * Set where the tool looks for regressions case by case, and not for a gain on average: the
   * share by which any one case may get worse.
   */
  readonly tolerance?: number;
  /** Why no rule can use it, for example that it cannot be averaged per case. */
  readonly unusable?: string;
}

/** How a run ended, where its format records that. */
export interface RunStatus {
  /** The tool's own word for it. */
  readonly state: string;
  readonly complete: boolean;
  /** The policy file that the run was made under. */
  readonly policy?: ByteDigest;
}

/** One arm's cells, as columns with one entry a pair. */
export interface Side {
  readonly name: string;
  /** The file or folder as the user named it, for error messages. It never enters a decision. */
  readonly file: string;
  readonly digest: ByteDigest;
  /** A {@link CellState} for each pair. */
  readonly states: Uint8Array;
  /** NaN where unscored or absent, otherwise finite. An errored cell keeps what it carried. */
  readonly metrics: ReadonlyMap<string, Float64Array>;
  readonly traits: ReadonlyMap<string, MetricTraits>;
  readonly run?: RunStatus;
}

/** Two arms laid over one schedule: all that a gate may look at. Plain, cloneable data. */
export interface Report {
  readonly pairs: Pairs;
  readonly incumbent: Side;
  readonly candidate: Side;
  /** Where both formats fingerprint their cases: the pairs whose content differs, ascending. */
  readonly changed?: Uint32Array;
  /** Set when the user stated the schedule. */
  readonly schedule?: StatedSchedule;
  readonly notes: readonly string[];
}

/** How a schedule that the user stated met the evidence. */
export interface StatedSchedule {
  readonly digest: Digest;
  /** Whether it fixes the number of repeats as well as the cases. */
  readonly fixesRepeats: boolean;
  /** The first cell that lay outside it. Such cells are left out, and a note counts them. */
  readonly stray?: PairKey & { readonly file: string };
}

/** A pair as people know it. */
export interface PairKey {
  readonly case: string;
  readonly repeat: number;
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** String `index` of a {@link PackedText}. */
export function textAt({ bytes, offsets }: PackedText, index: number): string {
  return utf8.decode(bytes.subarray(offsets[index], offsets[index + 1]));
}

/** The case and repeat of a pair. A prompt, unlike a label such as `q1`, gives way to its digest. */
export function pairKey(pairs: Pairs, pair: number): PairKey {
  const id = textAt(pairs.cases, pairs.caseOf[pair]!);
  const isPrompt = pairs.idsArePrompts && /\s|[^ -~]/.test(id);
  return { case: isPrompt ? byteDigest(id).slice(7, 19) : id, repeat: pairs.repeatOf[pair]! };
}
