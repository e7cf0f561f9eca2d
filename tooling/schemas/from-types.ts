// typescript-json-schema takes a branded digest for a string that is also an object, which nothing
// fits, so this asks the compiler itself.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export type JsonSchema = Record<string, unknown>;

export const DIGEST_SCHEMA = { type: 'string', pattern: '^sha256:[0-9a-f]{64}$' };

/** A schema for each property of an interface, of what `JSON.stringify` makes of its type. */
export function schemasOf(module: URL, name: string): Record<string, JsonSchema> {
  const file = fileURLToPath(module);
  const program = ts.createProgram([file], {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    customConditions: ['@gate/source'],
    types: ['node'],
  });
  const checker = program.getTypeChecker();
  const exported = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
  const table = checker.tryGetMemberInModuleExports(name, exported)!;
  const members = checker.getDeclaredTypeOfSymbol(table).getProperties();
  return Object.fromEntries(
    members.map((member) => [member.name, translate(checker, checker.getTypeOfSymbol(member))]),
  );
}

function translate(checker: ts.TypeChecker, root: ts.Type): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};
  const named = new Map<string, ts.Type>();

  /** A type that has a name is spelled out once, which also ends recursion. */
  function refer(type: ts.Type): JsonSchema {
    const name = checker.typeToString(type);
    const isCompound = type.isClassOrInterface() || (type.aliasSymbol && !isDigest(type));
    if (!isCompound || !/^\w+$/.test(name) || (named.get(name) ?? type) !== type)
      return spell(type);
    if (!named.has(name)) {
      named.set(name, type);
      definitions[name] = spell(type);
    }
    return { $ref: `#/definitions/${name}` };
  }

  function spell(type: ts.Type): JsonSchema {
    const text = checker.typeToString(type);
    if (text === 'unknown') return {};
    if (['string', 'number', 'boolean', 'null'].includes(text)) return { type: text };
    if (isLiteral(type)) return { const: JSON.parse(text) };
    if (isDigest(type)) return DIGEST_SCHEMA;
    if (type.flags & ts.TypeFlags.TemplateLiteral) return { type: 'string' };
    if (type.isUnion()) return either(type.types);
    if (checker.isArrayLikeType(type) && text !== 'any') {
      return { type: 'array', items: refer(type.getNumberIndexType()!) };
    }
    if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) return object(type);
    throw new TypeError(`\`${text}\` has no JSON Schema`);
  }

  function either(types: readonly ts.Type[]): JsonSchema {
    const given = types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    // Sorted, since the compiler's order depends on what it met first.
    const values = given
      .filter(isLiteral)
      .map((type) => checker.typeToString(type))
      .sort();
    const others = given.filter((type) => !isLiteral(type)).map(refer);
    const literals =
      values.join() === 'false,true' ? { type: 'boolean' } : { enum: JSON.parse(`[${values}]`) };
    const texts = [...others, ...(values.length > 0 ? [literals] : [])].map((one) =>
      JSON.stringify(one),
    );
    const anyOf = [...new Set(texts)].sort().map((text) => JSON.parse(text));
    return anyOf.length === 1 ? anyOf[0] : { anyOf };
  }

  function object(type: ts.Type): JsonSchema {
    const properties: Record<string, JsonSchema> = {};
    const required: string[] = [];
    for (const member of type.getProperties()) {
      const declared = checker.getTypeOfSymbol(member);
      const parts = declared.isUnion() ? declared.types : [declared];
      const given = parts.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
      if (given.length === 0 || declared.getCallSignatures().length > 0) continue;
      const description = ts.displayPartsToString(member.getDocumentationComment(checker));
      properties[member.name] = { ...refer(declared), ...(description && { description }) };
      if (given.length === parts.length && !(member.flags & ts.SymbolFlags.Optional))
        required.push(member.name);
    }
    const rest = type.getStringIndexType();
    return {
      type: 'object',
      properties,
      required,
      ...(rest && { additionalProperties: refer(rest) }),
    };
  }

  function isDigest(type: ts.Type): boolean {
    if (type.isIntersection()) return type.types.some(isDigest);
    return (type as ts.TemplateLiteralType).texts?.[0] === 'sha256:';
  }

  const schema = spell(root);
  return named.size > 0 ? { ...schema, definitions } : schema;
}

function isLiteral({ flags }: ts.Type): boolean {
  return (flags & ts.TypeFlags.Literal) !== 0;
}
