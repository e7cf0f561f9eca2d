import { InvalidArgumentError, Option } from 'commander';

/** The flag of every command that reports. */
export interface FormatFlags {
  readonly format: string;
}

/** The flags of most commands that use a ledger. */
export interface LedgerFlags extends FormatFlags {
  readonly ledger: string;
}

export function formatOption(...more: string[]): Option {
  return new Option('--format <format>', 'what to print')
    .choices(['text', 'json', ...more])
    .default('text');
}

export function ledgerOption(purpose = 'the ledger'): Option {
  return orFromEnv('GATE_LEDGER', new Option('--ledger <file>', purpose));
}

/** An empty variable counts as unset. */
export function orFromEnv(variable: string, option: Option): Option {
  return process.env[variable] === '' ? option : option.env(variable);
}

/** Parses an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function positiveInteger(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of 1 or more.');
}
