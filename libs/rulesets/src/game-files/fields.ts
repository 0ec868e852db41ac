import { field, parseTyped, spelledAs, z, type Data, type Path, type TableRule } from '#engine';
import { FIELD_TYPES, type FieldSource, type FieldText } from './format/game';
import { handfulFrom } from './formulas/dice';
import { named, NOTHING, NUMBER, TRUTH, type Formula, type Kind, type Scene } from './formulas/formula';
import { GAME_LIMITS } from './limits';
import { refuse, spoken, type Mistakes } from './mistakes';

/** A part of a sheet, a house rule, or something that a player chooses. */
export interface Field extends Omit<FieldText, 'list'> {
  readonly name: string;
  readonly kind: Kind;
  readonly schema: z.ZodType;
  /** Its default, or else a value to start from. */
  readonly example: unknown;
  /** The fields of each thing, where it is a list of things. */
  readonly entries?: readonly Field[];
}

const WORD: Kind = { is: 'word' };

export function fieldsOf(sources: Readonly<Record<string, FieldSource>>, path: Path, mistakes: Mistakes): Field[] {
  return Object.entries(sources).flatMap(
    ([name, source]) => mistakes.attempt(() => fieldOf(name, source, [...path, name], mistakes)) ?? [],
  );
}

export function fieldOf(name: string, source: FieldSource, path: Path, mistakes: Mistakes): Field {
  const { list, ...text } = inFull(source);
  if (list) {
    const entries = fieldsOf(list, [...path, 'list'], mistakes).filter((each) => each.name !== 'name');
    const schema = z.array(thingOf(entries)).max(GAME_LIMITS.names).default([]).meta({ description: text.says });
    const example = [{ name: 'Example', ...exampleOf(entries) }];
    return { ...text, name, kind: { is: 'list', of: WORD }, schema, example, entries };
  }
  if ((text.min ?? -Infinity) > (text.max ?? Infinity)) refuse([...path, 'min'], '"min" is more than "max".');
  const [kind, plain, example] = typeOf(text, path);
  const given =
    text.default === undefined ? undefined : parseTyped(plain, text.default, { path: [...path, 'default'] });
  const usual = given ?? (kind.is === 'list' || kind.is === 'truth' ? example : undefined);
  const schema = (usual === undefined ? plain : plain.default(usual)).meta({ description: text.says });
  return { ...text, name, kind, schema, example: usual ?? example };
}

/** `3` is a number that is 3 by default, `number` one that must be given, and `[high, low]` a choice. */
function inFull(source: FieldSource): FieldText {
  if (Array.isArray(source)) return { choices: source, default: source[0] };
  if (typeof source !== 'string') return source;
  const type = FIELD_TYPES.find((each) => each === spelledAs(FIELD_TYPES, source));
  return type ? { type } : { default: source };
}

function typeOf({ type, choices, min, max, default: usual }: FieldText, path: Path): [Kind, z.ZodType, unknown] {
  if (choices) return [{ is: 'word', choices }, z.enum(choices), choices[0]];
  switch (type ?? typeLike(usual, path)) {
    case 'number':
      return [NUMBER, field.integer(min, max), Math.min(max ?? Infinity, Math.max(min ?? 1, 3))];
    case 'yes/no':
      return [TRUTH, z.boolean(), false];
    case 'dice': {
      const dice = field.line(20).refine(handfulFrom, 'Give dice such as d8 or 2d6+1, or a fixed number.');
      return [{ is: 'dice', sides: [], onSheet: true }, dice, '1d6'];
    }
    case 'text':
      return [WORD, field.name(), 'Example'];
    case 'names':
      return [{ is: 'list', of: WORD }, z.array(field.name()).max(GAME_LIMITS.names), []];
  }
}

function typeLike(usual: string | undefined, path: Path): (typeof FIELD_TYPES)[number] {
  if (usual === undefined || /^[+−-]?\d+%?$/.test(usual.trim())) return 'number';
  if (/^(?:yes|no|true|false)$/i.test(usual.trim())) return 'yes/no';
  if (handfulFrom(usual)) return 'dice';
  const types = FIELD_TYPES.join(', ');
  return refuse(
    path,
    `Give a usual value (3, no, 2d6), a type (${types}) or choices in [brackets]. Formulas go under "derived".`,
  );
}

export const shapeOf = (fields: readonly Field[]): Record<string, z.ZodType> =>
  Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));

const thingOf = (entries: readonly Field[]) => z.strictObject({ name: field.name(), ...shapeOf(entries) });

/** A community may list once the things of any list on a sheet. */
export function tablesOf(sheet: readonly Field[]): Record<string, TableRule> {
  const tables = sheet.flatMap(({ name, says, entries }) =>
    entries ? [[name, { summary: says ?? `The ${spoken(name)} on a sheet.`, entry: thingOf(entries) }] as const] : [],
  );
  return Object.fromEntries(tables);
}

export const exampleOf = (fields: readonly Field[]): Data =>
  Object.fromEntries(fields.map(({ name, example }) => [name, example]));

/** A field as formulas see it: dice are read, and a list of things is their names. */
export function formulaFor(
  { name, kind, entries }: Field,
  read: (scene: Scene) => unknown,
  label = spoken(name),
): Formula {
  if (kind.is === 'dice')
    return { ...named(kind, label, (scene) => handfulFrom(String(read(scene))) ?? NOTHING.dice), tell: () => '' };
  if (entries) return named(kind, label, (scene) => ((read(scene) ?? []) as Data[]).map((thing) => thing.name));
  return named(kind, label, (scene) => read(scene) ?? NOTHING[kind.is]);
}
