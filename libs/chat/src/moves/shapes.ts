import { actionSchemaOf, type ActionRule, type Data, type Fight, jsonSchemaOf, type Ruleset, spelledAs } from '#engine';
import { fighterCalled } from '../names';

/** As much of a field's JSON Schema as says how it may be typed. */
export interface Shape {
  readonly type?: string;
  readonly format?: string;
  readonly enum?: readonly unknown[];
  readonly items?: Shape;
  readonly default?: unknown;
}

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly isList: boolean;
  /** Of the value, or of each entry of a list. */
  readonly shape: Shape;
}

/** The fields that are an action's own, the required ones first. */
export function fieldsOf(type: string, rule: ActionRule): Field[] {
  const schema = jsonSchemaOf(actionSchemaOf(type, rule));
  const { properties, required } = schema as { properties: Record<string, Shape>; required: string[] };
  return Object.keys(rule.fields ?? {})
    .map((name) => {
      const shape = properties[name] ?? {};
      const isList = shape.type === 'array' && shape.format !== 'point';
      return { name, required: required.includes(name), isList, shape: isList ? (shape.items ?? {}) : shape };
    })
    .sort((a, b) => Number(b.required) - Number(a.required));
}

export function fieldNamed(fields: readonly Field[], typed: string): Field | undefined {
  const names = fields.map(({ name }) => name);
  const name = spelledAs(names, typed);
  return fields.find((field) => field.name === name);
}

export const namesAFighter = ({ shape }: Field) => shape.format === 'combatant' || shape.format === 'side';
export const isNumber = ({ shape }: Field) => shape.type === 'integer' || shape.type === 'number';

/** Where a field takes any word: those that the game's tables use. */
export function usualWordsFor(ruleset: Ruleset | undefined, type: string, { name, shape }: Field): string[] {
  return shape.enum ? [] : Object.keys(ruleset?.words?.actions?.[type]?.fields?.[name]?.choices ?? {});
}

/** The id or side that a field wants, where the words name a fighter. */
export function fighterFor({ shape }: Field, fight: Fight, typed: string): string | undefined {
  return fighterCalled(fight, typed)?.[shape.format === 'side' ? 'side' : 'id'];
}

/** The engine reads numbers, truths and words from a fixed list out of text itself, so only lists and names are read here. */
export function valueFor(field: Field, fight: Fight, typed: string): unknown {
  const one = (text: string) => (namesAFighter(field) ? (fighterFor(field, fight, text) ?? text) : text);
  if (!field.isList && field.shape.format !== 'point') return one(typed);
  return typed.split(',').map((entry) => one(entry.trim()));
}

/** `stats.body=2` is `{ stats: { body: 2 } }`, laid over `base`. */
export function withDotted(base: Data, entries: Iterable<readonly [string, unknown]>): Data {
  const put = (data: unknown, [typed = '', ...deeper]: readonly string[], value: unknown): Data => {
    const known = new Map(Object.entries(typeof data === 'object' && data !== null ? data : {}));
    const name = spelledAs([...known.keys()], typed) ?? typed;
    return Object.fromEntries(known.set(name, deeper.length > 0 ? put(known.get(name), deeper, value) : value));
  };
  return [...entries].reduce((data, [path, value]) => put(data, path.split('.', 5), value), base);
}
