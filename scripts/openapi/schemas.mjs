// TypeScript types as the OpenAPI 3.0 schemas of their JSON. It asks the compiler what each type comes to, so mapped
// and inferred types need no case here; ts-json-schema-generator reads the syntax instead, and fails on several views.
import { relative, sep } from 'node:path';
import ts from 'typescript';

const { TypeFlags, SymbolFlags } = ts;

/** OpenAPI 3.0 has no null type, and its `nullable` counts only beside a `type`. */
const NULL = { type: 'object', nullable: true, enum: [null] };

const membersOf = (type) => (type.isUnion() ? type.types : [type]);
const has = (type, flags) => membersOf(type).some((member) => member.flags & flags);
const capitalised = (words) => words.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
const homeOf = (symbol) => relative('.', symbol.declarations[0].getSourceFile().fileName).split(sep);

function orNull(schema) {
  if (schema.anyOf) return { anyOf: [...schema.anyOf, NULL] };
  if (!schema.type) return { anyOf: [schema, NULL] };
  return { ...schema, nullable: true, ...(schema.enum && { enum: [...schema.enum, null] }) };
}

/** Whatever stands beside a `$ref` is ignored. */
function described(schema, description) {
  if (!description) return schema;
  return '$ref' in schema ? { description, allOf: [schema] } : { description, ...schema };
}

export class Schemas {
  #checker;
  #named = new Map();

  constructor(checker) {
    this.#checker = checker;
  }

  /** A type that has a name in the sources becomes a reference, which `components` fills in. */
  of(type) {
    const symbol = this.#symbolOf(type);
    if (!symbol) return this.#spelledOut(type);
    if (!this.#named.has(symbol)) {
      const component = { reference: { $ref: '' } };
      this.#named.set(symbol, component);
      component.schema = described(this.#spelledOut(type), this.#commentOn(symbol));
    }
    return this.#named.get(symbol).reference;
  }

  /** The schema of a value that has any of these types. */
  ofAny(types) {
    const values = types.map((type) => this.#valueOf(type)).filter((value) => value !== undefined);
    const enums = ['string', 'number', 'boolean'].flatMap((type) => {
      const choices = values.filter((value) => typeof value === type).sort();
      if (choices.length === 0) return [];
      return type === 'boolean' && choices.length === 2 ? { type } : { type, enum: choices };
    });
    const others = types.filter((type) => this.#valueOf(type) === undefined).map((type) => this.of(type));
    const schemas = [...enums, ...others];
    return schemas.length === 1 ? schemas[0] : { anyOf: schemas };
  }

  /** By name. Where libraries use one name for different things, each is called after its library. */
  components() {
    const symbols = [...this.#named.keys()];
    const components = {};
    for (const [symbol, { reference, schema }] of this.#named) {
      const [top, library] = homeOf(symbol);
      const isShared = top === 'libs' && symbols.some((other) => other !== symbol && other.name === symbol.name);
      const name = (isShared ? capitalised(library) : '') + symbol.name;
      if (name in components) throw new Error(`${top}/${library} has two types called ${symbol.name}. Rename one.`);
      reference.$ref = `#/components/schemas/${name}`;
      components[name] = schema;
    }
    return components;
  }

  #symbolOf(type) {
    const symbol = type.aliasSymbol ?? (type.isClassOrInterface() ? type.symbol : undefined);
    if (!symbol || type.aliasTypeArguments || homeOf(symbol).includes('node_modules')) return undefined;
    return symbol;
  }

  #commentOn(symbol) {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.#checker)).replaceAll('\n', ' ');
  }

  #valueOf(type) {
    if (type.flags & TypeFlags.BooleanLiteral) return this.#checker.typeToString(type) === 'true';
    return type.isLiteral() ? type.value : undefined;
  }

  #spelledOut(type) {
    const checker = this.#checker;
    if (type.flags & TypeFlags.Unknown) return {};
    if (type.flags & TypeFlags.Null) return NULL;
    if (type.isUnion() && has(type, TypeFlags.Null | TypeFlags.Undefined)) {
      const present = checker.getNonNullableType(type);
      if (present.flags & TypeFlags.Never) return NULL;
      const schema = this.of(present);
      return has(type, TypeFlags.Null) ? orNull(schema) : schema;
    }
    if (type.isUnion() || this.#valueOf(type) !== undefined) return this.ofAny(membersOf(type));
    if (type.flags & TypeFlags.StringLike) return { type: 'string' };
    if (type.flags & TypeFlags.Number) return { type: 'number' };
    if (checker.isArrayType(type)) return { type: 'array', items: this.of(checker.getTypeArguments(type)[0]) };
    if (checker.isTupleType(type)) return this.#tuple(type);
    if (type.flags & (TypeFlags.Object | TypeFlags.Intersection) && type.getCallSignatures().length === 0) {
      return this.#object(type);
    }
    throw new Error(`JSON cannot hold ${checker.typeToString(type)}.`);
  }

  #tuple(type) {
    const { minLength, fixedLength, combinedFlags } = type.target;
    const items = this.of(type.getNumberIndexType());
    const isOpen = combinedFlags & ts.ElementFlags.Variable;
    return { type: 'array', items, minItems: minLength, ...(!isOpen && { maxItems: fixedLength }) };
  }

  #object(type) {
    const fields = type
      .getProperties()
      .map((symbol) => ({ symbol, name: symbol.name, held: this.#checker.getTypeOfSymbol(symbol) }))
      .filter(({ held }) => !(held.flags & (TypeFlags.Undefined | TypeFlags.Never)));
    const required = fields
      .filter(({ symbol, held }) => !(symbol.flags & SymbolFlags.Optional) && !has(held, TypeFlags.Undefined))
      .map(({ name }) => name);
    const properties = fields.map(({ symbol, name, held }) => [
      name,
      described(this.of(held), this.#commentOn(symbol)),
    ]);
    const rest = type.getStringIndexType() ?? type.getNumberIndexType();
    // The tag is for a type that others extend, where an index signature would let a misspelt field through.
    const isOpen = type.symbol?.getJsDocTags().some(({ name }) => name === 'additionalProperties');
    const additionalProperties = isOpen || (rest && (rest.flags & TypeFlags.Unknown ? true : this.of(rest)));
    return {
      type: 'object',
      ...(required.length > 0 && { required }),
      ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
      ...(additionalProperties && { additionalProperties }),
    };
  }
}
