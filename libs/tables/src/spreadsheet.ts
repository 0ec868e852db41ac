import { distance } from 'fastest-levenshtein';
import {
  type Data,
  type Entry,
  entryOf,
  folded,
  InputError,
  isData,
  jsonSchemaOf,
  LIMITS,
  quoted,
  sameName,
  spelledAs,
  type TableRule,
} from '#engine';
import {
  type Column,
  columnsOf,
  type CsvRow,
  type CsvTable,
  type CsvValue,
  isSummaryRow,
  readRecords,
  requireHeadings,
  type Shape,
  valueIn,
  withValue,
  writeCsv,
} from '#files';
import { Refusal } from '#refusal';
import { type TablePlan, tooManyEntries } from './plan';

export interface SpreadsheetOptions {
  readonly encoding?: string;
  /** The file is the whole table. */
  readonly removeMissing?: boolean;
}

/** The column that renames an entry, by saying what it was called. */
const FORMER_NAME = ['was', 'former name', 'old name'];

/** How a spreadsheet says that a cell has nothing. */
const NOTHING = /^([-–—]|n\/a|)$/i;

export function readSpreadsheet(bytes: Uint8Array, table: string, rule: TableRule, encoding?: string): CsvTable {
  const rowLimit = { most: LIMITS.tableEntries, refusal: tooManyEntries };
  return readRecords(bytes, { keyColumn: 'name', alsoHeaded: nameHeadings(table, rule), encoding, rowLimit });
}

/** A row is the truth about each column that the file has, and an entry keeps what the file has no column for. */
export function planSpreadsheet(plan: TablePlan, csv: CsvTable, { removeMissing }: SpreadsheetOptions): void {
  const shape: Shape = jsonSchemaOf(plan.rule.entry);
  const headings = { ...plan.rule.headings, name: nameHeadings(plan.table, plan.rule) };
  const columns = columnsOf(withUsualHeadings(csv.header, headings), shape).map((column) => ({
    ...column,
    heading: csv.header[column.index] ?? column.heading,
  }));
  const names = columns.find(({ path }) => path.join('.') === 'name');
  if (!names) throw new Refusal('invalid', 'One column must be headed "name".');
  const [was = -1] = FORMER_NAME.flatMap((name) => spelledAs(csv.header, name) ?? []).map((heading) =>
    csv.header.indexOf(heading),
  );
  const others = csv.header.filter((_, index) => index !== was && !columns.some((column) => column.index === index));
  plan.warnings.push(...(csv.warning ? [csv.warning] : []), ...unusedColumns(others, columns, shape));

  for (const row of csv.rows) {
    const origin = { row: row.row, field: `row ${row.row}`, name: row.cells[names.index] ?? '' };
    const read = (present: Entry | undefined) => {
      requireHeadings(csv, row);
      if (!present && isSummaryRow(origin.name))
        throw InputError.at(['name'], 'This looks like a row of totals. Delete it.');
      return entryIn(columns, row, present);
    };
    plan.set(origin, read, row.cells[was] || undefined);
  }
  if (removeMissing) for (const name of plan.untouched()) plan.remove({ row: null, field: quoted(name), name });

  const headingOf = (field: string) => columns.find(({ path }) => path.join('.') === field.split('[')[0])?.heading;
  for (const [index, { errors, ...change }] of plan.changes.entries()) {
    const inColumns = errors.map(({ field, message }) => ({ field: headingOf(field) ?? field, message }));
    plan.changes[index] = { ...change, errors: inColumns };
  }
}

const nameHeadings = (table: string, { headings }: TableRule) => [...(headings?.name ?? []), table];

/** A heading that a field also goes by stands for it, unless the file has the field's own too. */
function withUsualHeadings(header: readonly string[], headings: Required<TableRule>['headings']): string[] {
  const found = Object.entries(headings).map(([field, others]) => {
    const [heading] = [field, ...others].flatMap((name) => spelledAs(header, name) ?? []);
    return { field, heading };
  });
  return header.map((heading) => found.find((each) => each.heading === heading)?.field ?? heading);
}

function entryIn(columns: readonly Column[], { cells }: CsvRow, present: Data = {}): Data {
  let entry = present;
  for (const column of columns) {
    const cell = cells[column.index] ?? '';
    entry = withValue(entry, column.path, NOTHING.test(cell) ? undefined : valueIn(cell, column));
  }
  return entry;
}

function unusedColumns(headings: readonly string[], columns: readonly Column[], shape: Shape): string[] {
  const isUsed = (path: readonly string[]) => columns.some((column) => sameName(column.path.join('.'), path.join('.')));
  const unused = pathsIn(shape).flatMap((path) => (isUsed(path) ? [] : path.slice(-1)));
  return headings.filter(Boolean).map((heading) => {
    // Most are notes or prices, for which the nearest field would be a wrong lead.
    const near = unused.find((name) => distance(folded(name), folded(heading)) <= name.length / 3);
    const hint = near === undefined ? '' : ` Did you mean ${quoted(near)}?`;
    return `The column ${quoted(heading)} is no part of an entry, and was left out.${hint}`;
  });
}

function pathsIn({ properties }: Shape): string[][] {
  if (!properties) return [[]];
  return Object.entries(properties).flatMap(([name, inner]) => pathsIn(inner).map((path) => [name, ...path]));
}

/** With a column for every field, so that an empty table gives a file to fill in. It imports as it is. */
export function writeSpreadsheet(rule: TableRule, entries: readonly Entry[]): string {
  const paths = pathsIn(jsonSchemaOf(rule.entry)).toSorted((a, b) => Number(b[0] === 'name') - Number(a[0] === 'name'));
  const at = (entry: Entry, path: readonly string[]) =>
    path.reduce<unknown>((part, step) => (isData(part) ? entryOf(part, step) : undefined), entry);
  const rows = entries.map((entry) => paths.map((path) => cellOf(at(entry, path))));
  return writeCsv([paths.map((path) => path.join('.')), ...rows]);
}

function cellOf(value: unknown): CsvValue {
  if (value === undefined) return null;
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  const isWord = (item: unknown) => typeof item === 'string' && /^\p{L}[^,;]*$/u.test(item);
  return Array.isArray(value) && value.length > 0 && value.every(isWord) ? value.join(', ') : JSON.stringify(value);
}
