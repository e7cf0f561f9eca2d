import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import { expect } from 'vitest';
import { workspace } from '../../../apps/cli/test/gate.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const FOLDER = join(ROOT, 'apps/cli/schemas');
export const NAMES = readdirSync(FOLDER).map((file) => file.replace('.schema.json', ''));

export const read = (...path) => readFileSync(join(...path), 'utf8');
export const fixture = (name) => read(ROOT, 'fixtures', name);
export const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  inlineRefs: false,
  code: { optimize: false },
});

/** A published schema as a function. `closed` refuses every field that it does not describe. */
export function validator(name: string, closed = false) {
  const close = (_, value) =>
    closed && value?.type === 'object' ? { additionalProperties: false, ...value } : value;
  return ajv.compile(JSON.parse(read(FOLDER, `${name}.schema.json`), close));
}

/** The schemas that this test file has tried on real documents. */
export const tried = new Set<string>();

function fitting(closed: boolean) {
  return (name: string, ...documents) => {
    const validate = validator(name, closed);
    expect(documents.length).toBeGreaterThan(0);
    for (const document of documents)
      expect(validate(document) || validate.errors, name).toBe(true);
    tried.add(name);
  };
}

export const fits = fitting(false);
/** The documents fit, and the schema describes every field in them. */
export const describes = fitting(true);

/** A copy of a fixture folder. `shows` runs a command, and holds its JSON to a schema. */
export function project(name: string, files = {}) {
  const { dir, gate, write } = workspace(files);
  cpSync(join(ROOT, 'fixtures', name), dir, { recursive: true });
  const run = (line, options = {}) => {
    const { status, stdout, stderr } = gate(line.split(' '), options);
    expect([0, 1, 3], stderr).toContain(status);
    return stdout;
  };
  const shows = (schema, line, options = {}) => {
    const document = JSON.parse(run(`${line} --format json`, options));
    describes(schema, document);
    return document;
  };
  return { dir, gate, write, run, shows };
}
