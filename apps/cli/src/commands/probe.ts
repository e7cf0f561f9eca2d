import { type ProbeOptions, probeFile, type SavedProbe } from '@gate/batch/probe';
import type { Command } from 'commander';
import { type FormatFlags, formatOption } from '../options.ts';
import { report } from '../output/report.ts';
import { addFloorsOption, addProjectOptions, setOption } from './pack/options.ts';

export function define(command: Command): void {
  command
    .summary('show that a policy can be passed, and that each rule can fail')
    .description(
      'Build evidence that a policy promotes, and for each rule a twin that breaks only that rule. ' +
        'Exits 0 if there is such a canary and every rule can fail, else 1.',
    )
    .option(
      '-p, --policy <file>',
      "a policy, a binding, a pack or a shipped pack's id",
      'gate.yaml',
    )
    .option('-o, --out <folder>', 'a new or empty folder for the evidence')
    .addOption(setOption());
  addFloorsOption(addProjectOptions(command))
    .addOption(formatOption())
    .addHelpText('after', '\nExample:\n  gate probe -p gate.yaml --out witnesses')
    .action(async (flags: ProbeOptions & FormatFlags) => {
      const { out } = flags;
      const result = await probeFile(flags);
      const saved = out === undefined ? [] : ['', `The evidence is in ${out}.`];
      await report<'probe'>(flags.format, { apiVersion: 'gate.probe/v1', ...result }, [
        ...describe(result),
        ...saved,
      ]);
      process.exitCode = result.ok ? 0 : 1;
    });
}

function describe({ ok, status, reason, rules }: SavedProbe): string[] {
  const width = Math.max(...rules.map(({ name }) => name.length));
  const able = rules.filter(({ canFail }) => canFail).length;
  return [
    `${ok ? 'PASS' : 'FAIL'}: ${able} of ${rules.length} rules can fail`,
    `${status}: ${reason}`,
    '',
    ...rules.map(
      (rule) => `  ${rule.status.padEnd(12)}  ${rule.name.padEnd(width)}  ${rule.reason}`,
    ),
  ];
}
