import type { ArmBuilder } from '../columns/arm-builder.ts';
import type { Reader } from '../reader.ts';
import {
  isDeepEval,
  isHyperfine,
  isInspect,
  isJunit,
  isLmEval,
  isPromptfoo,
  isRagas,
  isRagoptRun,
  isSweBenchList,
  isSweBenchMap,
  isTrecEval,
} from './recognise.ts';
import { amendMap } from './swe-bench/maps.ts';

/** A format whose reader loads, with its libraries, only once a file needs it. */
interface OwnReader {
  load(): Promise<Pick<Reader, 'read'>>;
}

/** A format that adds to what the reader of plain rows has made. */
interface Amendment {
  amend(arm: ArmBuilder): void;
}

/** A built-in format, or a reader of the user's. */
export type Format = Pick<Reader, 'name' | 'recognises'> & {
  /** It is plain rows as well, and is read as such if the user names any column. */
  readonly isPlainRows?: boolean;
  /** Given one file, it also reads those beside it. */
  readonly opensOthers?: boolean;
  /** One file may hold several arms. */
  readonly holdsArms?: boolean;
} & (OwnReader | Amendment);

/** The tools' formats, in the order that they are tried. Plain rows come after them all. */
export const FORMATS: readonly Format[] = [
  {
    name: 'ragopt',
    recognises: isRagoptRun,
    load: () => import('./ragopt/index.ts'),
    holdsArms: true,
  },
  {
    name: 'promptfoo',
    recognises: isPromptfoo,
    load: () => import('./promptfoo/index.ts'),
    holdsArms: true,
  },
  { name: 'inspect', recognises: isInspect, load: () => import('./inspect/index.ts') },
  {
    name: 'lm-eval',
    recognises: isLmEval,
    load: () => import('./lm-eval/index.ts'),
    opensOthers: true,
  },
  { name: 'deepeval', recognises: isDeepEval, load: () => import('./deepeval.ts') },
  { name: 'ragas', recognises: isRagas, load: () => import('./ragas.ts'), isPlainRows: true },
  { name: 'swe-bench', recognises: isSweBenchList, load: () => import('./swe-bench/lists.ts') },
  { name: 'swe-bench-map', recognises: isSweBenchMap, amend: amendMap, isPlainRows: true },
  { name: 'junit', recognises: isJunit, load: () => import('./junit/index.ts') },
  { name: 'trec_eval', recognises: isTrecEval, load: () => import('./trec-eval.ts') },
  { name: 'hyperfine', recognises: isHyperfine, load: () => import('./hyperfine/index.ts') },
];
