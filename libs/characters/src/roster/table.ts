import { type Data, folded, InputError, isData, jsonSchemaOf, quoted, type Ruleset, spelledAs } from '#engine';
import { type CsvRow, type CsvTable, readCsv, readDocument } from '#files';
import { Refusal } from '#refusal';

const MOST_ROWS = 10_000;

/** The columns that are about the character. Every other one is a part of its sheet. */
const PROFILE_COLUMNS = ['id', 'name', 'ruleset', 'owner', 'faction'] as const;

export type ProfileCells = Partial<Record<(typeof PROFILE_COLUMNS)[number], string>>;

/** As much of JSON Schema as it takes to find a column's place in a sheet. */
interface Shape {
  readonly type?: unknown;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
}

export interface SheetColumn {
  readonly index: number;
  readonly heading: string;
  readonly path: readonly string[];
  readonly shape: Shape;
}

export function readRoster(bytes: Buffer, encoding: string | undefined): CsvTable {
  const table = readCsv(bytes, { keyColumn: 'name', encoding });
  const repeated = repeatedHeading(table.header);
  if (repeated !== undefined) throw new Refusal('invalid', `Two columns are headed ${quoted(repeated)}.`);
  if (table.rows.length === 0) throw new Refusal('invalid', 'The file has no rows under its header.');
  if (table.rows.length > MOST_ROWS) throw new Refusal('too-large', `A roster has at most ${MOST_ROWS} rows.`);
  return table;
}

export function profileIn(header: readonly string[], { cells }: CsvRow): ProfileCells {
  const filled = header.flatMap((heading, index) => {
    const [column, cell] = [spelledAs(PROFILE_COLUMNS, heading), cells[index]];
    return column && cell ? [[column, cell]] : [];
  });
  return Object.fromEntries(filled) as ProfileCells;
}

export const isProfileColumn = (heading: string): boolean => spelledAs(PROFILE_COLUMNS, heading) !== undefined;

/** Where each heading points in a sheet: `Weapon Tier`, `traits.physical` or, if only one part has it, `physical`. */
export function sheetColumnsOf(header: readonly string[], ruleset: Ruleset): SheetColumn[] {
  const sheet: Shape = jsonSchemaOf(ruleset.sheet);
  return header.flatMap((heading, index) => {
    if (heading === '' || isProfileColumn(heading)) return [];
    const steps = heading.split(/\s*[.:]\s*/);
    const nested = Object.keys(sheet.properties ?? {}).flatMap((part) => locate(sheet, [part, ...steps], false) ?? []);
    const place = locate(sheet, steps, true) ?? (nested.length === 1 ? nested[0] : undefined);
    return place ? [{ index, heading, ...place }] : [];
  });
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
    const { properties = {}, additionalProperties: others } =
      shape.anyOf?.find(({ type }) => type === 'object') ?? shape;
    const name = spelledAs(Object.keys(properties), step);
    const inner = name === undefined ? anyName && typeof others === 'object' && others : properties[name];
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
