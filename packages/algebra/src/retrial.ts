import { type Applied, applyCheck, isObservation } from './apply-check.ts';
import { type Check, outcomeOf, type Removal, type Ruling, type Summary } from './check.ts';
import { worstPossible } from './evaluate.ts';
import { severity } from './outcome.ts';

/** How to take pairs out of a report. Pairs are numbered from 0. */
export interface DropSpace<Report> {
  size(report: Report): number;
  /** A reduced copy. It is needed only by checks that have no summary. */
  remove(report: Report, pairs: readonly number[], removal: Removal): Report;
}

/** One check, ready to rule again on the report less some pairs. */
export interface Retrial extends Required<Omit<Summary, 'finding'>> {
  readonly name: string;
  readonly original: Ruling;
  /** The severity of the worst outcome that the check can give. */
  readonly worst: number;
  /** True when it was too costly to evaluate again, so that it keeps its original ruling. */
  readonly omitted: boolean;
  severityOf(ruling: Ruling): number;
}

const BROKEN: Ruling = { status: 'insufficient' };

/** Uses the check's summary if it has one, else evaluates it again on `reduced`, if given. */
export function toRetrial<Report>(
  check: Check<Report>,
  { finding: original, summary }: Applied,
  reduced: ((pairs: readonly number[], removal: Removal) => Report) | undefined,
): Retrial {
  const fixed = isObservation(check) || (!summary && !reduced);
  return {
    name: check.name,
    original,
    worst: severity(worstPossible(check)),
    omitted: fixed && !isObservation(check),
    severityOf: (ruling) => severity(outcomeOf(ruling, check.onFail)),
    without(pairs, removal) {
      if (fixed) return original;
      if (!summary) return applyCheck(check, reduced!(pairs, removal)).finding;
      try {
        return summary.without(pairs, removal) ?? BROKEN;
      } catch {
        return BROKEN;
      }
    },
    settled(count, removal) {
      try {
        return fixed ? original : summary?.settled?.(count, removal);
      } catch {
        return undefined;
      }
    },
    suspects() {
      try {
        return summary?.suspects?.();
      } catch {
        return undefined;
      }
    },
  };
}

/** Makes each reduced report once, however many checks ask for it in a row. */
export function reducerOf<Report>(
  report: Report,
  space: DropSpace<Report>,
): (pairs: readonly number[], removal: Removal) => Report {
  let last: { readonly key: string; readonly report: Report } | undefined;
  return (pairs, removal) => {
    const key = `${removal} ${pairs}`;
    if (last?.key !== key) last = { key, report: space.remove(report, [...pairs], removal) };
    return last.report;
  };
}
