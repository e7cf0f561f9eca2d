import type { Check, Penalty, Summary } from '@gate/algebra';
import type { Report } from '@gate/evidence/model';
import type { PairedFinding } from '../decision.ts';
import { columnsOf } from './columns.ts';
import { RULINGS } from './grade.ts';
import { type Context, gradeOf, type Judgement } from './judgement.ts';

export type PairedCheck = Check<Report, PairedFinding>;

export function contextOf(report: Report): Context {
  return { report, columns: columnsOf(report) };
}

const JUDGEMENT = Symbol('judgement');

type OwnSummary = Summary<PairedFinding> & { readonly [JUDGEMENT]?: Judgement };

/** A check for the algebra. On the report of `home` it shares that context's columns. */
export function toCheck(
  home: Context,
  { name, onFail }: { readonly name: string; readonly onFail?: Penalty },
  judge: (context: Context) => Judgement,
): PairedCheck {
  function summarise(report: Report): OwnSummary {
    const judgement = judge(report === home.report ? home : contextOf(report));
    return {
      finding: () => Object.assign({}, RULINGS[gradeOf(judgement)]!, judgement.explain()),
      without: (pairs, removal) => RULINGS[judgement.grade(pairs, removal)]!,
      suspects: judgement.suspects,
      settled(count, removal) {
        const grade =
          removal === 'lost' ? judgement.settledIfLost?.(count) : judgement.settled(count);
        return grade === undefined ? undefined : RULINGS[grade];
      },
      // Last, since V8 adds all that follows a computed key one slow step at a time.
      [JUDGEMENT]: judgement,
    };
  }
  return { name, onFail, summarise };
}

/** The judgement behind a summary, unless the check came from elsewhere. */
export function judgementOf(summary: Summary | undefined): Judgement | undefined {
  return (summary as OwnSummary | undefined)?.[JUDGEMENT];
}
