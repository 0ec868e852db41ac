import { type Data, folded, InputError, isData, quoted, spelledAs } from '#engine';
import { Refusal } from '#refusal';
import { type CsvOptions, type CsvRow, type CsvTable, readCsv } from './read-csv';
import { readDocument } from './read-document';

// A spreadsheet of records, such as sheets or a table's entries: one a row, with a column for each field.

/** As much of JSON Schema as it takes to find a column's place in a record. */
export interface Shape {
  readonly type?: unknown;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  /** Where any name will do: those that the game's rules know. */
  readonly usualNames?: readonly string[];
}

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly path: readonly string[];
  readonly shape: Shape;
}

export function readRecords(bytes: Uint8Array, options: CsvOptions): CsvTable {
  const table = readCsv(bytes, options);
  const names = table.header.map(folded);
  const repeated = table.header.find((heading, index) => heading !== '' && names.indexOf(folded(heading)) !== index);
  if (repeated !== undefined) throw new Refusal('invalid', `Two columns are headed ${quoted(repeated)}.`);
  if (table.rows.length === 0) throw new Refusal('invalid', 'The file has no rows under its header.');
  return table;
}

export function requireHeadings({ header, separator }: CsvTable, { cells }: CsvRow): void {
  if (!cells.some((cell, index) => cell !== '' && !header[index])) return;
  const hint = `Is there a stray ${quoted(separator)} in it?`;
  throw InputError.at([], `This row has a value in a column with no heading. ${hint}`);
}

/** A sum under the table would otherwise be taken for a very strong record. */
export const isSummaryRow = (name: string): boolean => /^(grand |sub-?)?(totals?|sum|average):?$/i.test(name);

/** Where each heading points in a record: `Weapon Tier`, `traits.physical` or, if only one part has it, `physical`. */
export function columnsOf(header: readonly string[], record: Shape): Column[] {
  return header.flatMap((heading, index) => {
    if (heading === '') return [];
    const steps = heading.split(/\s*[.:]\s*/);
    const nested = Object.keys(record.properties ?? {}).flatMap(
      (part) => locate(record, [part, ...steps], false) ?? [],
    );
    const place = locate(record, steps, true) ?? (nested.length === 1 ? nested[0] : undefined);
    // A column that spells out the whole place has it to itself.
    const rival = place && spelledAs(header, place.path.join('.'));
    return place && (rival ?? heading) === heading ? [{ index, heading, ...place }] : [];
  });
}

function locate(record: Shape, steps: readonly string[], anyName: boolean): Pick<Column, 'path' | 'shape'> | undefined {
  const path = [];
  let shape = record;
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

/** A list or a group goes in one cell, as JSON or YAML. A list of plain words or names needs only commas. */
export function valueIn(cell: string, { shape, path }: Column): unknown {
  if (shape.type === 'integer' || shape.type === 'number') return numberIn(cell, path);
  if (shape.type === 'boolean') return /^[xy1✓✔]$/i.test(cell) || (/^[n0]$/i.test(cell) ? false : cell);
  if (shape.type !== 'string' && /^[[{]|^- /.test(cell)) {
    try {
      return readDocument(Buffer.from(cell), { encoding: 'utf-8' });
    } catch (error) {
      throw error instanceof InputError
        ? InputError.at(path, `${quoted(cell)} cannot be read. ${error.message}`)
        : error;
    }
  }
  return shape.type === 'array' ? cell.split(/\s*[,;\r\n]\s*/).filter(Boolean) : cell;
}

/** A spreadsheet writes numbers as its language does, and the file does not say which that was. */
function numberIn(cell: string, path: readonly string[]): string | number {
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell)) {
    throw InputError.at(path, `${quoted(cell)} could be thousands or a fraction. Write it without a separator.`);
  }
  const pointed = cell.replace(',', '.');
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(pointed) ? Number(pointed) : cell;
}

/** With no value the field is taken away, and so is a group that it leaves empty. */
export function withValue(data: Data, [step, ...rest]: readonly string[], value: unknown): Data {
  if (step === undefined) return data;
  const name = spelledAs(Object.keys(data), step) ?? step;
  const { [name]: inner, ...others } = data;
  const part = rest.length === 0 ? value : withValue(isData(inner) ? inner : {}, rest, value);
  const isEmpty = value === undefined && Object.keys(part ?? {}).length === 0;
  return isEmpty ? others : { ...data, [name]: part };
}
