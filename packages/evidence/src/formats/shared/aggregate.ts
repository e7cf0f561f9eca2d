/** The sum of some values. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The mean of the values that are scored, or NaN if none is. */
export function mean(values: readonly (number | null | undefined)[]): number {
  const scored = values.filter((value): value is number => Number.isFinite(value));
  return sum(scored) / scored.length;
}
