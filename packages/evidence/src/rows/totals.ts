import { quote } from '@gate/canon';
import type { ArmBuilder } from '../columns/arm-builder.ts';
import { textAt } from '../model/report.ts';

const LABEL = /^(?:(?:grand )?totals?|sum|mean|average|avg|overall|summary|all):?$/i;
/** Allows for a spreadsheet's rounding. */
const TOLERANCE = 0.0051;

/**
 * Removes the rows of totals from the foot of a table, and returns notes on them. A row is one
 * only if its name says so and each of its numbers is its column's sum or mean.
 */
export function removeTotals(arm: ArmBuilder): string[] {
  const { cases, caseOf } = arm.layout.keys();
  const idAt = (slot: number): string => textAt(cases, caseOf[slot]!);
  let body = caseOf.length;
  while (
    body > arm.cells.inherited &&
    caseOf[body - 1] === cases.count - (caseOf.length - body) - 1 &&
    LABEL.test(idAt(body - 1))
  )
    body--;
  if (body === caseOf.length || body < 2) return [];

  const foot = Array.from({ length: caseOf.length - body }, (_, index) => body + index);
  const names = foot.map((slot) => quote(idAt(slot)));
  const totals = [...arm.columns.values()].flatMap(({ values }) =>
    foot
      .filter((slot) => !Number.isNaN(values[slot]))
      .map((slot) => isTotal(values[slot]!, values.subarray(0, body))),
  );
  if (totals.length === 0 || totals.includes(false) || caseOf.indexOf(caseOf[body]!) < body) {
    return names.map((name) => `the row ${name} is read as a case; remove it if it is a total`);
  }
  arm.layout.rewind(body, cases.count - foot.length);
  return names.map((name) => `the row ${name} only sums up the others, and is left out`);
}

function isTotal(value: number, column: Float64Array): boolean {
  const scored = column.filter((held) => !Number.isNaN(held));
  const sum = scored.reduce((total, held) => total + held, 0);
  return [sum, sum / scored.length].some(
    (total) => Math.abs(value - total) <= TOLERANCE * Math.max(1, Math.abs(total)),
  );
}
