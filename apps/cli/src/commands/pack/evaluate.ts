import { Project, type ProjectOptions, readDocument, readRecord } from '@gate/batch/gatepack';
import { GateError } from '@gate/canon';
import {
  evaluateStudy,
  type PackRegistry,
  type Study,
  unpackStudy,
  verifyReport,
} from '@gate/packs/gatepack';
import type { Command } from 'commander';
import { EXIT } from '../../exit-code.ts';
import { type FormatFlags, formatOption } from '../../options.ts';
import { report } from '../../output/report.ts';
import { addFloorsOption, addProjectOptions } from './options.ts';
import { reportLines } from './report-text.ts';

interface Flags extends ProjectOptions, FormatFlags {
  readonly binding?: string;
  readonly metrics?: string;
  readonly holdout?: string;
  readonly upstream?: string;
  readonly trusted?: string;
  readonly now?: string;
}

const STUDY = 'one JSON file with all the inputs, in place of the options';
const SEPARATE =
  '--binding binding.yaml --metrics metrics.json --holdout holdout.json --upstream upstream.json';

export function defineEvaluate(command: Command): void {
  addStudyOptions(command)
    .summary('Judge a study, and print its report.')
    .description(
      'Judge a study. Exits 0 for PROMOTE, 1 for HOLD, 3 for ROLLBACK and 2 if it is refused.',
    )
    .argument('[study]', STUDY)
    .option('--now <time>', 'the time of the evaluation (default: now)')
    .addHelpText('after', `\nExample:\n  gate pack evaluate ${SEPARATE}`)
    .action(async (file: string | undefined, flags: Flags) => {
      const { study, registry } = loadStudy(file, flags);
      const judged = evaluateStudy(study, registry);
      await report<'gate-report'>(flags.format, judged, reportLines(judged));
      process.exitCode = EXIT[judged.decision];
    });
}

export function defineVerify(command: Command): void {
  addStudyOptions(command)
    .summary('Recompute a stored report from its inputs.')
    .description(
      'Recompute a stored report. Exits 0 if it is what its inputs give, whatever its decision, and else 2.',
    )
    .argument('<report>', 'the stored GateReport')
    .argument('[study]', STUDY)
    .addHelpText('after', `\nExample:\n  gate pack verify report.json ${SEPARATE}`)
    .action(async (stored: string, file: string | undefined, flags: Flags) => {
      const claimed = readRecord(stored);
      const { study, registry } = loadStudy(file, flags);
      const { decision, digest } = verifyReport(claimed, study, registry);
      await report<'pack-verify'>(flags.format, { verified: true, decision, digest }, [
        `Verified: ${decision}, ${digest}`,
      ]);
    });
}

function addStudyOptions(command: Command): Command {
  return addFloorsOption(addProjectOptions(command))
    .addOption(formatOption())
    .option('--binding <file>', 'the frozen binding')
    .option('--metrics <file>', 'the observations')
    .option('--holdout <file>', 'the sealed record of the first access to held-out data')
    .option('--upstream <file>', 'the sealed integrity record of the harness')
    .option(
      '--trusted <digest>',
      "the binding's registered digest (default: the holdout record's)",
    );
}

function loadStudy(
  file: string | undefined,
  flags: Flags,
): { study: Study; registry: PackRegistry } {
  const { format: _, ...inputs } = flags;
  const [extra] = Object.keys(inputs);
  if (file === undefined) return loadSeparate(flags);
  if (extra === undefined) return unpackStudy(readRecord(file));
  throw usage(
    `--${extra} cannot be added to a study file`,
    'put it in the file, or give each input as an option',
  );
}

function loadSeparate(flags: Flags): { study: Study; registry: PackRegistry } {
  const required = (name: 'binding' | 'metrics' | 'holdout'): string => {
    if (flags[name] !== undefined) return flags[name];
    throw usage(`the study has no ${name}`, `give --${name} FILE, or one file with all the inputs`);
  };
  const file = required('binding');
  const binding = readDocument(file);
  const holdout = readDocument(required('holdout'));
  const project = new Project(flags);
  project.prepare(binding, file);
  const study = {
    binding,
    holdout,
    trustedBindingDigest: flags.trusted ?? Object(holdout).frozenDigest,
    metrics: readRecord(required('metrics')),
    upstream: flags.upstream === undefined ? null : readRecord(flags.upstream),
    floors: project.floorsOver(file),
    now: flags.now ?? new Date().toISOString(),
  };
  return { study, registry: project.registry };
}

function usage(cause: string, remedy: string): GateError {
  return new GateError({ code: 'usage', cause, remedy });
}
