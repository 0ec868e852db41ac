import { entryOf, isData, sameData, type Data } from '#engine';

/** The part of JSON Schema that rulesets describe themselves in. */
export interface Schema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly format?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
  readonly propertyNames?: Schema;
  readonly items?: Schema | boolean;
  readonly prefixItems?: readonly Schema[];
  readonly maxItems?: number;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  /** Marks a sheet with its game, and a part of it with the table whose entries it may name. */
  readonly ruleset?: string;
  readonly table?: string;
  /** Marks a roll: one face or several, of a die with this many sides. */
  readonly sides?: number;
  /** The die is not always that one. */
  readonly varies?: boolean;
  /** Marks a field of an action that only a GM may fill. */
  readonly gmOnly?: boolean;
  /** Marks a house rule that settles an unclear point. */
  readonly readings?: readonly unknown[];
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const asSchema = (schema: Schema | boolean | undefined): Schema => (typeof schema === 'object' ? schema : {});

export function asText(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

export function variantsOf({ anyOf, oneOf, type, ...rest }: Schema): readonly Schema[] {
  const variants = anyOf ?? oneOf ?? (typeof type === 'object' ? type.map((one) => ({ ...rest, type: one })) : []);
  return variants.filter((variant) => variant.type !== 'null');
}

export function isCompound(schema: Schema): boolean {
  if (schema.sides !== undefined) return false;
  return schema.type === 'object' || schema.type === 'array' || variantsOf(schema).some(isCompound);
}

export function fits(schema: Schema, value: unknown): boolean {
  if (schema.const !== undefined) return value === schema.const;
  if (schema.enum) return schema.enum.includes(value);
  if (schema.type === 'array') return Array.isArray(value);
  if (schema.type !== 'object') return typeof value === (schema.type === 'integer' ? 'number' : schema.type);
  const { properties } = schema;
  const belongs = ([name, part]: [string, unknown]) => {
    const property = entryOf(properties, name);
    return property !== undefined && (property.const === undefined || property.const === part);
  };
  return isData(value) && (!properties || Object.entries(value).every(belongs));
}

/** What a new list entry or a newly added part starts as. */
export function blankOf(schema: Schema): unknown {
  const [variant] = variantsOf(schema);
  if (variant) return blankOf(variant);
  if (schema.const !== undefined) return schema.const;
  if (schema.type === 'array') return [];
  if (schema.type !== 'object') return undefined;
  const blanks = (schema.required ?? []).map((name) => [name, blankOf(entryOf(schema.properties, name) ?? {})]);
  return Object.fromEntries(blanks.filter(([, blank]) => blank !== undefined));
}

/** The same object with one entry set, in its old place, or taken away. */
export function withEntry(data: Data, name: string, value: unknown): Data {
  return Object.fromEntries(Object.entries({ ...data, [name]: value }).filter(([, part]) => part !== undefined));
}

/** The schema of an object, with only some of its fields. */
export function narrowed(schema: Schema, keeps: (name: string, field: Schema) => boolean): Schema {
  const kept = Object.entries(schema.properties ?? {}).filter(([name, field]) => keeps(name, field));
  return { ...schema, properties: Object.fromEntries(kept) };
}

export const hasFields = (schema: Schema | undefined) => Object.keys(schema?.properties ?? {}).length > 0;

/** Half-typed or unusual text, such as `-` or `57%`, stays as typed: the service reads it, or says what is wrong. */
export function numberOrText(text: string): number | string | undefined {
  if (text === '') return undefined;
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

/** One die as a number and a pool as a list, however they are separated. */
export function facesIn(text: string): unknown {
  const faces = text
    .split(/[\s,;[\]]+/)
    .filter(Boolean)
    .map(numberOrText);
  return faces.length > 1 ? faces : faces[0];
}

/** What differs, in the form that an amendment takes: nested, with null for whatever was taken away. */
export function patchBetween(before: Data, after: Data): Data {
  const names = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const changes = names.flatMap((name) => {
    const [was, is] = [entryOf(before, name), entryOf(after, name)];
    if (sameData(was, is)) return [];
    return [[name, isData(was) && isData(is) ? patchBetween(was, is) : (is ?? null)] as const];
  });
  return Object.fromEntries(changes);
}

/** The same schema, saying that an empty field takes these values. */
export function withDefaults(schema: Schema, defaults: Data = {}): Schema {
  const fields = Object.entries(schema.properties ?? {}).map(
    ([name, field]) => [name, { ...field, default: entryOf(defaults, name) ?? field.default }] as const,
  );
  return { ...schema, properties: Object.fromEntries(fields) };
}
