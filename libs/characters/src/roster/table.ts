import {
  type Data,
  folded,
  InputError,
  isData,
  jsonSchemaOf,
  quoted,
  type Ruleset,
  sameName,
  spelledAs,
} from '#engine';
import { type CsvRow, type CsvTable, readCsv, readDocument } from '#files';
import { Refusal } from '#refusal';

const MOST_ROWS = 10_000;

/** The columns that are about the character, with the other headings that they go by. The rest are parts of its sheet. */
const PROFILE_COLUMNS = {
  id: [],
  name: ['character', 'character name'],
  ruleset: ['game', 'system'],
  owner: ['player', 'player name', 'played by'],
  faction: [],
} as const;

type ProfileField = keyof typeof PROFILE_COLUMNS;

export type ProfileCells = Partial<Record<ProfileField, string>>;

export interface ProfileColumn {
  readonly index: number;
  readonly heading: string;
  readonly field: ProfileField;
  /** It goes by another heading, and so may have been meant for something else. */
  readonly isGuess: boolean;
}

/** As much of JSON Schema as it takes to find a column's place in a sheet. */
interface Shape {
  readonly type?: unknown;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  /** Where any name will do: those that the game's rules know. */
  readonly usualNames?: readonly string[];
}

export interface SheetColumn {
  readonly index: number;
  readonly heading: string;
  readonly path: readonly string[];
  readonly shape: Shape;
}

export function readRoster(bytes: Buffer, encoding: string | undefined): CsvTable {
  const table = readCsv(bytes, { keyColumn: 'name', alsoHeaded: PROFILE_COLUMNS.name, encoding });
  const repeated = repeatedHeading(table.header);
  if (repeated !== undefined) throw new Refusal('invalid', `Two columns are headed ${quoted(repeated)}.`);
  if (table.rows.length === 0) throw new Refusal('invalid', 'The file has no rows under its header.');
  if (table.rows.length > MOST_ROWS) throw new Refusal('too-large', `A roster has at most ${MOST_ROWS} rows.`);
  return table;
}

export function profileColumnsOf(header: readonly string[]): ProfileColumn[] {
  return (Object.keys(PROFILE_COLUMNS) as ProfileField[]).flatMap((field) => {
    const [heading] = [field, ...PROFILE_COLUMNS[field]].flatMap((name) => spelledAs(header, name) ?? []);
    return heading ? [{ index: header.indexOf(heading), heading, field, isGuess: !sameName(heading, field) }] : [];
  });
}

export function profileIn(columns: readonly ProfileColumn[], { cells }: CsvRow): ProfileCells {
  return Object.fromEntries(columns.flatMap(({ field, index }) => (cells[index] ? [[field, cells[index]]] : [])));
}

/** Where each heading points in a sheet: `Weapon Tier`, `traits.physical` or, if only one part has it, `physical`. */
export function sheetColumnsOf(header: readonly string[], ruleset: Ruleset): SheetColumn[] {
  const sheet: Shape = jsonSchemaOf(ruleset.sheet);
  const profile = profileColumnsOf(header);
  return header.flatMap((heading, index) => {
    if (heading === '' || profile.some((column) => column.index === index)) return [];
    const steps = heading.split(/\s*[.:]\s*/);
    const nested = Object.keys(sheet.properties ?? {}).flatMap((part) => locate(sheet, [part, ...steps], false) ?? []);
    const place = locate(sheet, steps, true) ?? (nested.length === 1 ? nested[0] : undefined);
    // A column that spells out the whole place has it to itself.
    const rival = place && spelledAs(header, place.path.join('.'));
    return place && (rival ?? heading) === heading ? [{ index, heading, ...place }] : [];
  });
}

/** The part of a game's sheet that takes any name, such as `skills`. */
export function openPartOf(ruleset: Ruleset): string | undefined {
  const { properties = {} }: Shape = jsonSchemaOf(ruleset.sheet);
  return Object.keys(properties).find((part) => properties[part]?.usualNames);
}

/** The filled cells of a row, laid over the sheet that the character has, if any. */
export function sheetIn(columns: readonly SheetColumn[], { cells }: CsvRow, existing: Data = {}): Data {
  let sheet = existing;
  for (const column of columns) {
    const cell = cells[column.index];
    if (cell) sheet = withValue(sheet, column.path, valueIn(cell, column));
  }
  return sheet;
}

function repeatedHeading(header: readonly string[]): string | undefined {
  const names = header.map(folded);
  return header.find((heading, index) => heading !== '' && names.indexOf(folded(heading)) !== index);
}

function locate(
  sheet: Shape,
  steps: readonly string[],
  anyName: boolean,
): Pick<SheetColumn, 'path' | 'shape'> | undefined {
  const path = [];
  let shape = sheet;
  for (const step of steps) {
    const {
      properties = {},
      additionalProperties: others,
      usualNames = [],
    } = shape.anyOf?.find(({ type }) => type === 'object') ?? shape;
    const name = spelledAs(Object.keys(properties), step);
    const isOther = anyName || spelledAs(usualNames, step) !== undefined;
    const inner = name === undefined ? isOther && typeof others === 'object' && others : properties[name];
    if (!inner) return undefined;
    path.push(name ?? step);
    shape = inner;
  }
  return { path, shape };
}

/** A list or a group goes in one cell, as JSON or YAML. A list of plain words needs only commas. */
function valueIn(cell: string, { shape, path }: SheetColumn): unknown {
  if (shape.type === 'integer' || shape.type === 'number') return numberIn(cell, path);
  if (shape.type !== 'string' && /^[[{]|^- /.test(cell)) {
    try {
      return readDocument(Buffer.from(cell), { encoding: 'utf-8' });
    } catch (error) {
      throw error instanceof InputError
        ? InputError.at(path, `${quoted(cell)} cannot be read. ${error.message}`)
        : error;
    }
  }
  return shape.type === 'array' && shape.items?.type === 'string' ? cell.split(/\s*[,;\n]\s*/) : cell;
}

/** A spreadsheet writes numbers as its language does, and the file does not say which that was. */
function numberIn(cell: string, path: readonly string[]): string | number {
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell)) {
    throw InputError.at(path, `${quoted(cell)} could be thousands or a fraction. Write it without a separator.`);
  }
  const pointed = cell.replace(',', '.');
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(pointed) ? Number(pointed) : cell;
}

function withValue(data: Data, [step, ...rest]: readonly string[], value: unknown): Data {
  if (step === undefined) return data;
  const name = spelledAs(Object.keys(data), step) ?? step;
  const inner = data[name];
  return { ...data, [name]: rest.length === 0 ? value : withValue(isData(inner) ? inner : {}, rest, value) };
}
