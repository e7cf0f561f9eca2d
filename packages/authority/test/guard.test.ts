import { join } from 'node:path';
import { API } from 'typescript/sync';
import { afterAll, expect, test } from 'vitest';
import { compile, entryPoints, pathsIn, ROOT } from './support/exports.ts';

const FORGERY = join(ROOT, 'packages/authority/src/forgery.ts');
const BREACH = join(ROOT, 'packages/authority/src/breach.ts');

const api = new API();
afterAll(() => api.close());

const program = compile(api, {
  [FORGERY]: `import type { Application } from './index.ts';
    declare const real: Application, fields: { [Key in keyof Application]: Application[Key] };
    export const passed: Application = real;
    export const literal: Application = fields;
    export const spread: Application = { ...real };
    export const branded: Application = { ...fields, brand: undefined as never };
    real.subject = fields.subject;`,
  [BREACH]: `import type { Application } from './index.ts';
    export declare function later(): Promise<{ all: readonly Application[] }>;
    export declare function calling(back: (application: Application) => void): void;
    export declare class Mint { make(): Application | undefined }
    export declare function narrow(value: unknown): value is Application;
    export declare function ship(options: { permit: Application }): void;
    export declare function applyPlan(plan: string): void;
    export declare function harmless(plan: string): string;`,
});

test('forging an Application does not compile', () => {
  const errors = program.getSemanticDiagnostics(FORGERY);
  const lines = errors.map(({ startPosition }) => startPosition.line + 1);
  expect(lines).toEqual([4, 5, 6, 7]);
});

test('one export of all the packages gives an Application, and none applies one', () => {
  expect(entryPoints().length).toBeGreaterThan(10);
  expect(entryPoints().flatMap((file) => pathsIn(program, file))).toEqual(['authorise gives']);
});

test('the guard finds a second path, however it is wrapped', () => {
  expect(pathsIn(program, BREACH).sort()).toEqual([
    'Mint gives',
    'applyPlan applies',
    'calling gives',
    'later gives',
    'narrow gives',
    'ship takes',
  ]);
});

test('the library can neither sign, start a program, reach a network nor read a clock', () => {
  const sources = program
    .getSourceFileNames()
    .filter((file) => file.includes('/packages/authority/src/'));
  const text = sources.map((file) => program.getSourceFile(file).text).join('\n');
  const imports = [...text.matchAll(/import \{([^}]*)\} from '(node:[^']+)'/g)];
  const names = imports.flatMap(([, list]) => list.split(',').map((name) => name.trim()));
  expect(new Set(text.match(/node:\w+/g))).toEqual(new Set(['node:crypto']));
  expect(new Set(names.filter((name) => !name.startsWith('type ')))).toEqual(
    new Set(['createPublicKey', 'hash', 'verify']),
  );
  expect(text).not.toMatch(/Date\.now|new Date\(\)|fetch\(|Math\.random/);
});
