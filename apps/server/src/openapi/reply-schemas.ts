// Replies are typed and never parsed, so their schemas are read from their types.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

type Schema = Record<string, unknown>;

const SOURCE = fileURLToPath(new URL('replies.ts', import.meta.url));

export const refTo = (name: string) => ({ $ref: `#/components/schemas/${name}` });

class Describer {
  /** Each interface is described once, under its name. */
  readonly schemas: Record<string, Schema> = {};
  readonly #names = new Map<ts.Type, string>();

  constructor(private readonly checker: ts.TypeChecker) {}

  /** Describes the members of an interface, each under its own name. */
  addAll(table: ts.Type): void {
    const members = table
      .getProperties()
      .map((member) => [this.checker.getTypeOfSymbol(member), member.name] as const);
    for (const [type, name] of members) this.#names.set(type, name);
    for (const [type, name] of members) this.schemas[name] = this.#object(type);
  }

  #describe(type: ts.Type): Schema {
    const { checker } = this;
    if (type.isUnion()) return this.#union(type.types);
    if (type.isLiteral()) return { const: type.value };
    if (type.flags & ts.TypeFlags.BooleanLiteral) return { const: type === checker.getTrueType() };
    if (type.flags & (ts.TypeFlags.Unknown | ts.TypeFlags.Any)) return {};
    if (type.flags & ts.TypeFlags.Never) return { not: {} };
    if (type.flags & ts.TypeFlags.Null) return { type: 'null' };
    if (type.flags & ts.TypeFlags.StringLike) return { type: 'string' };
    if (type.flags & ts.TypeFlags.Number) return { type: 'number' };
    if (checker.isArrayLikeType(type)) return this.#array(type as ts.TypeReference);
    return type.isClassOrInterface() ? this.#named(type) : this.#object(type);
  }

  /** JSON has no undefined, and the checker holds a boolean as its two values. */
  #union(types: ts.Type[]): Schema {
    const all = types
      .filter(({ flags }) => !(flags & ts.TypeFlags.Undefined))
      .map((type) => this.#describe(type));
    const values = all.filter((schema) => 'const' in schema).map((schema) => schema.const);
    const options = all.filter((schema) => !('const' in schema));
    const isBoolean = values.length === 2 && values.includes(true) && values.includes(false);
    if (values.length > 0) options.unshift(isBoolean ? { type: 'boolean' } : { enum: values });
    return options.length > 1 ? { anyOf: options } : { ...options[0] };
  }

  #array(type: ts.TypeReference): Schema {
    const items = this.checker.getTypeArguments(type).map((item) => this.#describe(item));
    return this.checker.isTupleType(type)
      ? { type: 'array', prefixItems: items }
      : { type: 'array', items: items[0] };
  }

  #named(type: ts.Type): Schema {
    const known = this.#names.get(type);
    if (known) return refTo(known);
    const { name } = type.symbol;
    if ([...this.#names.values()].includes(name)) throw new Error(`Two types are named ${name}`);
    this.#names.set(type, name);
    this.schemas[name] = this.#object(type);
    return refTo(name);
  }

  #object(type: ts.Type): Schema {
    const members = type.getProperties();
    const rest = type.getStringIndexType() ?? type.getNumberIndexType();
    const describe = (member: ts.Symbol) => ({
      ...this.#describe(this.checker.getTypeOfSymbol(member)),
      ...this.#comment(member),
    });
    return {
      type: 'object',
      ...(type.isClassOrInterface() && this.#comment(type.symbol)),
      properties: Object.fromEntries(members.map((member) => [member.name, describe(member)])),
      required: members.filter((member) => this.#isAlwaysSent(member)).map(({ name }) => name),
      ...(rest && { additionalProperties: this.#describe(rest) }),
    };
  }

  #isAlwaysSent(member: ts.Symbol): boolean {
    const { checker } = this;
    return !checker.isTypeAssignableTo(checker.getUndefinedType(), checker.getTypeOfSymbol(member));
  }

  #comment(symbol: ts.Symbol): Schema {
    const text = ts.displayPartsToString(symbol.getDocumentationComment(this.checker));
    return text ? { description: text.replace(/\s+/g, ' ') } : {};
  }
}

/** The JSON Schema of each of `Replies`, and of every interface inside them. */
export function replySchemas(): Record<string, Schema> {
  const program = ts.createProgram([SOURCE], {
    strict: true,
    stableTypeOrdering: true,
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const checker = program.getTypeChecker();
  const table = program.getSourceFile(SOURCE)?.statements.find(ts.isInterfaceDeclaration);
  if (!table) throw new Error(`${SOURCE} has no interface`);
  const describer = new Describer(checker);
  describer.addAll(checker.getTypeAtLocation(table));
  return describer.schemas;
}
