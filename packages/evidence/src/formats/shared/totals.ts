import type { ResultSink } from '../../reader.ts';

/** Notes a total that the file states and its rows do not give. */
export function checkTotal(
  sink: ResultSink,
  what: string,
  stated: unknown,
  found: number,
  tolerance = 1e-9 * Math.max(1, Math.abs(found)),
): void {
  if (typeof stated !== 'number' || Number.isNaN(stated)) return;
  if (Math.abs(stated - found) <= tolerance) return;
  const rows = Number.isNaN(found) ? 'none' : rounded(found);
  sink.note(`the file's total for ${what} is ${rounded(stated)}, but its rows give ${rows}`);
}

/** Notes a run that left some of its data set out. */
export function noteLimit(sink: ResultSink, what: string, ran: number, size: number): void {
  if (ran >= size) return;
  const remedy = 'if that was meant, state them with `--schedule`';
  sink.note(`${what} was limited to ${ran} of ${size} cases; ${remedy}`);
}

/** A figure short enough for a note. */
function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(6));
}
