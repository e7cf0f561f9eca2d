import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { quote } from '@gate/canon';
import { digestOf } from '../../input/raw-file.ts';
import type { Source } from '../../reader.ts';
import { broken, expectSame } from './broken.ts';
import { anyJson } from './codec.ts';
import { readRecord } from './decode.ts';
import { expectKind, openFile, verifyFile } from './folder.ts';
import { sortedJson } from './go-json.ts';
import { Config, Inputs, Manifest, Status, Suite, Summary } from './records.ts';
import { compareTimes } from './time.ts';

/** All that a run folder says besides its cells, verified. */
export interface Run {
  readonly folder: Source;
  readonly id: string;
  readonly state: string;
  readonly config: Config;
  /** Each case's groups, in suite order. */
  readonly cases: ReadonlyMap<string, readonly string[]>;
  readonly policyPath: string;
}

/** Reads the manifest, configuration, status and inputs, and checks each against the others. */
export function openRun(folder: Source): Run {
  const manifestFile = openFile(folder, 'manifest.json');
  const at = { file: manifestFile.path };
  const manifest = readRecord(Manifest, manifestFile);
  if (basename(realpathSync(folder.path)) !== manifest.run_id) {
    throw broken(`the folder must be named for its run, ${quote(manifest.run_id)}`, {
      file: folder.path,
    });
  }
  const configFile = openFile(folder, 'config.json');
  const configDigest = digestOf(sortedJson(readRecord(anyJson, configFile)));
  if (configDigest !== manifest.config_digest)
    throw broken('`config.json` has another digest', { ...at, key: 'config_digest' });
  const config = readRecord(Config, configFile);
  if (config.incumbent_arm === config.challenger_arm) {
    throw broken('both arms have the same name', { file: configFile.path });
  }
  const state = readState(folder, manifest.started_at);
  const pathOf = verifyInputs(folder, config);
  const policyDigest = new Map(config.input_digests).get('gate-policy') ?? '';
  expectSame('policy_digest', config.policy_digest, policyDigest, { file: configFile.path });
  const cases = readCases(folder.open(pathOf('evaluation-suite')), config);
  return {
    folder,
    id: manifest.run_id,
    state,
    config,
    cases,
    policyPath: folder.open(pathOf('gate-policy')).path,
  };
}

function readState(folder: Source, start: string): string {
  const file = openFile(folder, 'status.json');
  const at = { file: file.path };
  const { state, started_at, finished_at, error } = readRecord(Status, file);
  if (compareTimes(started_at, start) !== 0)
    throw broken('the manifest has another start time', at);
  if (finished_at && compareTimes(finished_at, start) < 0)
    throw broken('the run finishes before it starts', at);
  if (
    (state === 'active') === (finished_at !== undefined) ||
    (error !== '' && state !== 'failed')
  ) {
    throw broken(`the finish time or error does not fit the state ${quote(state)}`, at);
  }
  if (state === 'complete') readRecord(Summary, openFile(folder, 'results/summary.json'));
  return state;
}

/** Checks every copied input, and gives the path of one by its role. */
function verifyInputs(folder: Source, config: Config): (role: string) => string {
  expectKind(`${folder.path}/inputs`, 'folder');
  const file = openFile(folder, 'inputs/manifest.json');
  const at = { file: file.path };
  const inputs = readRecord(Inputs, file);
  const unlisted = new Set(
    file
      .list()
      .filter((name) => name !== 'manifest.json')
      .map((name) => `inputs/${name}`),
  );
  const digests = new Map(config.input_digests);
  for (const input of inputs) {
    const { role, copied_path, sha256 } = input;
    if (!unlisted.delete(copied_path))
      throw broken(`${quote(copied_path)} is missing from \`inputs\`, or listed twice`, at);
    if (digests.get(role) !== sha256)
      throw broken(`the role ${quote(role)} does not match \`config.json\``, at);
    digests.delete(role);
    const path = `${folder.path}/${copied_path}`;
    verifyFile(path, expectKind(path, 'file'), input);
  }
  const [extra] = [
    ...digests.keys(),
    ...[...unlisted].filter((name) => !name.startsWith('inputs/.pending-')),
  ];
  if (extra !== undefined) throw broken(`${quote(extra)} is not listed`, at);
  return (role) => {
    const input = inputs.find((input) => input.role === role);
    if (input === undefined) throw broken(`no input has the role ${quote(role)}`, at);
    return input.copied_path;
  };
}

function readCases(file: Source, config: Config): Map<string, string[]> {
  const at = { file: file.path };
  const suite = readRecord(Suite, file);
  const cases = new Map<string, string[]>();
  for (const { id, groups } of suite.cases) {
    if (cases.has(id)) throw broken(`two cases have the id ${quote(id)}`, at);
    cases.set(id, groups);
  }
  if (digestOf(Suite.write(suite)) !== config.suite_digest) {
    throw broken('its digest is not the `suite_digest` of `config.json`', at);
  }
  return cases;
}
