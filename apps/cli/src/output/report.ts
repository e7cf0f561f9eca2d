import { terminalText } from '@gate/render';
import { print } from './print.ts';
import type { Printed } from './printed.ts';

/**
 * Prints a result as JSON, on one line unless a person is reading, or else its lines of text.
 * `Name` must be given, so that no command prints JSON that has no schema.
 */
export async function report<Name extends keyof Printed = never>(
  format: string,
  result: NoInfer<Printed[Name]>,
  lines: readonly string[] = [],
): Promise<void> {
  await print(
    format === 'json'
      ? `${JSON.stringify(result, null, process.stdout.isTTY ? 2 : 0)}\n`
      : lines.map((line) => `${terminalText(line)}\n`).join(''),
  );
}

export function countOf(count: number, noun = 'record'): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Labels in one column and values in the next. A row with no value is left out. */
export function fields(rows: readonly (readonly [string, string | null | undefined])[]): string[] {
  return rows.flatMap(([label, value]) => (value ? [`  ${label.padEnd(10)} ${value}`] : []));
}
