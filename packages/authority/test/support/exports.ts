import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createFileSystemLayer } from 'typescript/fs';
import { type API, type Program, SymbolFlags, type Type } from 'typescript/sync';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** The source of every entry point of every package. */
export function entryPoints() {
  const folders = ['packages', 'apps'].flatMap((top) =>
    readdirSync(join(ROOT, top)).map((name) => join(ROOT, top, name)),
  );
  return folders
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .flatMap((folder) => {
      const { exports = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const sources = Object.values(exports).flatMap((target) => target['@gate/source'] ?? []);
      return sources.map((source) => join(folder, source));
    });
}

/** A program of the entry points, and of some files that exist only as this text. */
export function compile(api: API, imagined: Record<string, string>) {
  const { options } = api.parseConfigFile(join(ROOT, 'tooling/tsconfig.sources.json'));
  const rootFiles = [...entryPoints(), ...Object.keys(imagined)];
  const { operation } = api.createSnapshot({
    fileSystem: createFileSystemLayer(Object.entries(imagined)),
    createPrograms: [{ rootFiles, compilerOptions: options }],
  });
  return operation.createdPrograms[0];
}

/**
 * Each exported value that gives an Application, takes one, or is named for applying. It looks
 * through results, callbacks, properties, unions and type arguments.
 */
export function pathsIn(program: Program, file: string): string[] {
  const { checker } = program.getProject();
  const isOurs = (symbol) =>
    symbol?.declarations.some(({ path }) => !path.includes('/node_modules/'));
  const isBrand = (type) =>
    type.getSymbol()?.name === 'Brand' &&
    relative(ROOT, type.getSymbol().declarations[0].resolve().getSourceFile().fileName) ===
      join('packages/authority/src/authorise.ts');

  function walk(root: Type): string[] {
    const found = new Set<string>();
    const seen = { gives: new Set(), takes: new Set() };
    function visit(type, way, depth) {
      if (isBrand(type)) found.add(way);
      if (seen[way].has(type) || depth > 24) return;
      seen[way].add(type);
      const next = (inner, direction = way) => inner && visit(inner, direction, depth + 1);
      if (type.isUnionType() || type.isIntersectionType())
        for (const part of type.getTypes()) next(part);
      if (type.isTypeParameter()) next(checker.getConstraintOfTypeParameter(type));
      if (type.isTypeReference())
        for (const argument of checker.getTypeArguments(type)) next(argument);
      for (const argument of type.getAliasTypeArguments()) next(argument);
      if (!type.isObjectType() || !isOurs(type.getSymbol())) return;
      for (const property of type.getProperties()) next(checker.getTypeOfSymbol(property));
      for (const index of checker.getIndexInfosOfType(type)) next(index.valueType);
      for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
        next(signature.getReturnType());
        next(checker.getTypePredicateOfSignature(signature)?.type);
        for (const parameter of signature.getParameters())
          next(checker.getTypeOfSymbol(parameter), way === 'gives' ? 'takes' : 'gives');
      }
    }
    visit(root, 'gives', 0);
    return [...found];
  }

  const module = checker.getSymbolOfSourceFile(file);
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol =
      exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & SymbolFlags.Value)) return [];
    const acts = /^(apply|deploy|release|rollOut)/i.test(exported.name) ? ['applies'] : [];
    return [...walk(checker.getTypeOfSymbol(symbol)), ...acts].map(
      (way) => `${exported.name} ${way}`,
    );
  });
}
