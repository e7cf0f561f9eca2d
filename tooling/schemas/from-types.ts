// typescript-json-schema takes a branded digest for a string that is also an object, which nothing
// fits, so this asks the compiler itself.
import { fileURLToPath } from 'node:url';
import { API, type Checker, SymbolFlags, type Type, TypeFlags } from 'typescript/sync';

const SOURCES = fileURLToPath(new URL('../tsconfig.sources.json', import.meta.url));

export type JsonSchema = Record<string, unknown>;

export const DIGEST_SCHEMA = { type: 'string', pattern: '^sha256:[0-9a-f]{64}$' };

/** A schema for each property of an interface, of what `JSON.stringify` makes of its type. */
export function schemasOf(module: URL, name: string): Record<string, JsonSchema> {
  const file = fileURLToPath(module);
  using api = new API();
  const { options } = api.parseConfigFile(SOURCES);
  const { checker } = api.createProgram([file], options).getProject();
  const table = checker.getMemberInModuleExports(checker.getSymbolOfSourceFile(file)!, name)!;
  const members = checker.getDeclaredTypeOfSymbol(table).getProperties();
  return Object.fromEntries(
    members.map((member) => [member.name, translate(checker, checker.getTypeOfSymbol(member))]),
  );
}

function translate(checker: Checker, root: Type): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};
  const named = new Map<string, Type>();

  /** A type that has a name is spelled out once, which also ends recursion. */
  function refer(type: Type): JsonSchema {
    const name = checker.typeToString(type);
    const isCompound = type.isClassOrInterface() || (type.getAliasSymbol() && !isDigest(type));
    if (!isCompound || !/^\w+$/.test(name) || (named.get(name) ?? type) !== type)
      return spell(type);
    if (!named.has(name)) {
      named.set(name, type);
      definitions[name] = spell(type);
    }
    return { $ref: `#/definitions/${name}` };
  }

  function spell(type: Type): JsonSchema {
    const text = checker.typeToString(type);
    if (text === 'unknown') return {};
    if (['string', 'number', 'boolean', 'null'].includes(text)) return { type: text };
    if (isLiteral(type)) return { const: JSON.parse(text) };
    if (isDigest(type)) return DIGEST_SCHEMA;
    if (type.flags & TypeFlags.TemplateLiteral) return { type: 'string' };
    if (type.isUnionType()) return either(type.getTypes());
    if (checker.isArrayLikeType(type) && text !== 'any') {
      return { type: 'array', items: refer(type.getNumberIndexType()!) };
    }
    if (type.flags & (TypeFlags.Object | TypeFlags.Intersection)) return object(type);
    throw new TypeError(`\`${text}\` has no JSON Schema`);
  }

  function either(types: readonly Type[]): JsonSchema {
    const given = types.filter(({ flags }) => !(flags & TypeFlags.Undefined));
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

  function object(type: Type): JsonSchema {
    const properties: Record<string, JsonSchema> = {};
    const required: string[] = [];
    for (const member of type.getProperties()) {
      const declared = checker.getTypeOfSymbol(member);
      const parts = declared.isUnionType() ? declared.getTypes() : [declared];
      const given = parts.filter(({ flags }) => !(flags & TypeFlags.Undefined));
      if (given.length === 0 || declared.getCallSignatures().length > 0) continue;
      const description = member.getDocumentationComment(checker);
      properties[member.name] = { ...refer(declared), ...(description && { description }) };
      if (given.length === parts.length && !(member.flags & SymbolFlags.Optional))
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

  function isDigest(type: Type): boolean {
    if (type.isIntersectionType()) return type.getTypes().some(isDigest);
    return type.isTemplateLiteralType() && type.texts[0] === 'sha256:';
  }

  const schema = spell(root);
  return named.size > 0 ? { ...schema, definitions } : schema;
}

function isLiteral({ flags }: Type): boolean {
  return (flags & TypeFlags.Literal) !== 0;
}
