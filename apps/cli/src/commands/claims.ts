import { readText } from '@gate/batch';
import { describeProblem, GateError, isGateError } from '@gate/canon';
import {
  type Claim,
  checkText,
  type Fault,
  probeClaim,
  selftest,
  toAttestation,
} from '@gate/claims';
import type { Command } from 'commander';
import { type FormatFlags, formatOption } from '../options.ts';
import { countOf, report } from '../output/report.ts';
import { unreadable } from '../read-file.ts';

/** Anything larger is refused unread. The library has the exact limit. */
const MOST_MEBIBYTES = 1;

const PROBE_EXAMPLE = `gate claims probe release.lex --claim '{"type":"gate","clause":"Ship","condition":"Approved"}'`;

export function define(command: Command): void {
  command
    .description('check a Lexon text, and prove claims about it')
    .addHelpText('after', `\nExample:\n  ${PROBE_EXAMPLE}`);
  subcommand(command, 'check', 'gate claims check release.lex')
    .description('Parse, bind, round-trip and type a text; exit 1 if it is not valid.')
    .argument('<file>', 'a Lexon text')
    .action(check);
  subcommand(command, 'probe', PROBE_EXAMPLE)
    .description('Decide a claim and test it on its negations; exit 0 only for RELATION PASS.')
    .argument('<file>', 'a Lexon text')
    .requiredOption('--claim <json>', 'a gate, ordering, conjunction or absence claim')
    .option(
      '--attest <id>',
      "add the result to the JSON as an attestation for a pack's evidence gate",
    )
    .action(probe);
  subcommand(command, 'selftest', 'gate claims selftest')
    .description('Run the probe on texts whose answers are known.')
    .action(test);
}

function subcommand(parent: Command, name: string, example: string): Command {
  return parent
    .command(name)
    .addOption(formatOption())
    .addHelpText('after', `\nExample:\n  ${example}`);
}

async function check(file: string, { format }: FormatFlags): Promise<void> {
  const result = withText(file, checkText);
  process.exitCode = result.ok ? 0 : 1;
  if (!result.ok)
    return report<'claims-check'>(format, result, describeFaults(result.errors, file));
  const { definitions, clauses, triples } = result.counts;
  const counts = [
    countOf(definitions, 'definition'),
    countOf(clauses, 'clause'),
    countOf(triples, 'triple'),
  ];
  await report<'claims-check'>(format, result, [`${file} is valid: ${counts.join(', ')}`]);
}

async function probe(
  file: string,
  flags: FormatFlags & { claim: string; attest?: string },
): Promise<void> {
  const claim = parseClaim(flags.claim);
  const result = withText(file, (text) => probeClaim(text, claim));
  const { status, reason, twins, errors } = result;
  const attestation = flags.attest === undefined ? undefined : toAttestation(flags.attest, result);
  process.exitCode = status === 'RELATION PASS' ? 0 : 1;
  await report<'claims-probe'>(flags.format, { ...result, attestation }, [
    `${status}: ${reason}`,
    ...twins.map(({ change }) => `  twin: ${change}`),
    ...describeFaults(errors, twins.length > 0 ? 'twin' : file),
  ]);
}

async function test({ format }: FormatFlags): Promise<void> {
  const result = selftest();
  process.exitCode = result.ok ? 0 : 1;
  const lines = result.trials.map(({ name, expected, status }) =>
    status === expected
      ? `ok     ${name}: ${status}`
      : `WRONG  ${name}: ${status}, not ${expected}`,
  );
  await report<'claims-selftest'>(format, result, lines);
}

function withText<Value>(file: string, use: (text: string) => Value): Value {
  try {
    return use(readText(file, { mostMebibytes: MOST_MEBIBYTES }));
  } catch (error) {
    throw isGateError(error) && error.code === 'bad-claim' ? error : unreadable(error, file);
  }
}

function parseClaim(json: string): Claim {
  try {
    return JSON.parse(json);
  } catch {
    const remedy = `quote it for the shell, as in: ${PROBE_EXAMPLE}`;
    throw new GateError({ code: 'bad-claim', cause: '`--claim` is not JSON', remedy });
  }
}

function describeFaults(faults: readonly Fault[], file: string): string[] {
  return faults.map(({ stage, line, column, cause, remedy }) =>
    describeProblem({ code: stage, at: { file, line, column }, cause, remedy }),
  );
}
