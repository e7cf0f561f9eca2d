import { CellState, pairKey, type Report } from '@gate/evidence/model';
import type { BlamedPair } from '../decision.ts';
import { ARMS } from './columns.ts';
import { Grade } from './grade.ts';
import { BLAME_LIMIT, type Judgement } from './judgement.ts';
import { positionOf } from './selection.ts';
import { hasState } from './states.ts';
import { counted } from './words.ts';

/** Never optional: without it, losing a failed case improves the other statistics. */
export function judgePairing(report: Report): Judgement & { readonly complete: number } {
  const { size } = report.pairs;
  const isAbsent = (pair: number, arm: (typeof ARMS)[number]): boolean =>
    report[arm].states[pair] === CellState.absent;
  const isIncomplete = (pair: number): boolean =>
    isAbsent(pair, 'incumbent') || isAbsent(pair, 'candidate');
  const incomplete: number[] = [];
  if (ARMS.some((arm) => hasState(report[arm], CellState.absent))) {
    for (let pair = 0; pair < size; pair++) if (isIncomplete(pair)) incomplete.push(pair);
  }
  const complete = size - incomplete.length;
  const gradeOf = (paired: number, scheduled: number): Grade =>
    paired === scheduled && scheduled > 0 ? Grade.pass : Grade.insufficient;
  const describe = (pair: number): BlamedPair => ({
    ...pairKey(report.pairs, pair),
    ...Object.fromEntries(ARMS.filter((arm) => isAbsent(pair, arm)).map((arm) => [arm, 'absent'])),
  });

  return {
    complete,
    grade(removed, removal) {
      let paired = complete;
      for (const pair of removed) if (!isIncomplete(pair)) paired--;
      return gradeOf(paired, removal === 'lost' ? size : size - removed.length);
    },
    settled(count) {
      if (incomplete.length > count) return Grade.insufficient;
      return incomplete.length === 0 && size > count ? Grade.pass : undefined;
    },
    // At best, the pairs lost are those that were incomplete already.
    settledIfLost: (count) => gradeOf(Math.min(complete, size - count), size),
    explain: () => ({
      message:
        size === 0 ? 'the run has no pairs' : `${complete} of ${counted(size, 'pair')} complete`,
      ...(complete < size && {
        blame: incomplete.slice(0, BLAME_LIMIT).map(describe),
        blamed: incomplete.length,
      }),
    }),
    fragility: (limit) => ({ pairs: Math.min(size, limit), exact: true }),
    gaps(visit) {
      for (const arm of ARMS)
        for (const pair of incomplete) if (isAbsent(pair, arm)) visit(pair, arm);
    },
  };
}

/** A case that asked something else in each arm is no pair at all. */
export function judgeSameContent({ pairs }: Report, changed: Uint32Array): Judgement {
  const selection = { size: changed.length, cases: changed.length, members: changed };
  const gradeOf = (left: number): Grade => (left > 0 ? Grade.insufficient : Grade.pass);
  return {
    grade: (removed) =>
      gradeOf(changed.length - removed.filter((pair) => positionOf(selection, pair) >= 0).length),
    settled: (count) =>
      changed.length === 0 || changed.length > count ? gradeOf(changed.length) : undefined,
    explain: () =>
      changed.length === 0
        ? { message: 'every case has the same content in both arms' }
        : {
            message: `the case's content differs between the arms in ${counted(changed.length, 'pair')}`,
            blame: Array.from(changed.subarray(0, BLAME_LIMIT), (pair) => pairKey(pairs, pair)),
            blamed: changed.length,
          },
    fragility: (limit) => ({ pairs: limit, exact: true }),
    gaps(visit) {
      for (const pair of changed) visit(pair, 'incumbent');
    },
  };
}

/** A fact about the whole run, which no drop changes. */
export function judgeFact(holds: boolean, message: string): Judgement {
  const grade = holds ? Grade.pass : Grade.insufficient;
  return {
    grade: () => grade,
    settled: () => grade,
    explain: () => ({ message }),
    fragility: (limit) => ({ pairs: limit, exact: true }),
    gaps: () => {},
  };
}
