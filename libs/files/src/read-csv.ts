import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '#refusal';
import { decodeText } from './decode-text';
import { CSV_LIMITS, overLimit } from './limits';

export interface CsvRow {
  /** As a spreadsheet numbers it: titles and empty rows count, and a cell of several lines is one row. */
  readonly row: number;
  readonly cells: readonly string[];
}

export interface CsvTable {
  readonly encoding: string;
  /** That the encoding was guessed. */
  readonly warning?: string;
  readonly separator: string;
  readonly header: readonly string[];
  /** Without the empty ones. */
  readonly rows: readonly CsvRow[];
}

export interface CsvOptions {
  /** A column that the table must have. The row that names it is the header, whatever stands above. */
  readonly keyColumn: string;
  /** Its other headings, for a table that has none of that name. */
  readonly alsoHeaded?: readonly string[];
  /** The columns of a table that has no header row, if it may have none. */
  readonly withoutHeader?: readonly string[];
  readonly encoding?: string;
  /** A narrower limit than any spreadsheet's. It is the one that is named, however far over it a file is. */
  readonly rowLimit?: { readonly most: number; readonly refusal: () => Error };
}

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_ROWS_ABOVE_HEADER = 30;
const WORKBOOK_MARKS = ['504b0304', 'd0cf11e0'];
const CODE_FENCE = /^(```|~~~)\w*$/;

/** Reads a table as spreadsheets save one: in any encoding, with any usual separator, perhaps under a title. */
export function readCsv(bytes: Uint8Array, options: CsvOptions): CsvTable {
  const { keyColumn, alsoHeaded = [], withoutHeader, encoding: named, rowLimit } = options;
  if (WORKBOOK_MARKS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) {
    throw new Refusal(
      'invalid',
      'This is a workbook, not CSV. In the spreadsheet, choose Save As or Download, then CSV.',
    );
  }
  const { text: whole, ...decoded } = decodeText(bytes, named);
  // Excel takes this line as an instruction, and does not show it as a row.
  const text = withoutEmptyEnd(whole.replace(/^"?sep=."?[ \t]*(\r\n|\n|\r)/i, ''));
  if (text.trim() === '') throw new Refusal('invalid', 'The file is empty.');

  // csv-parse 7.0's `delimiter_auto` cannot stand in: it throws on a quoted cell, and on any letter beyond ASCII.
  const [found = withoutHeader && assumedHeader(text, withoutHeader)] = [keyColumn, ...alsoHeaded].flatMap((heading) =>
    SEPARATORS.flatMap((separator) => headersIn(text, separator, heading)).sort(
      (a, b) => countFilled(b.cells) - countFilled(a.cells),
    ),
  );
  if (!found) throw new Refusal('invalid', `No header row was found: one column must be headed "${keyColumn}".`);

  if (countFilled(found.cells) > CSV_LIMITS.columns) throw overLimit('columns', CSV_LIMITS.columns);

  const all = rowsOf(text, found.separator);
  const rows = all.filter(({ row, cells }) => row > found.row && !isEmpty(cells));
  if (rowLimit && rows.length > rowLimit.most) throw rowLimit.refusal();
  if (all.length > CSV_LIMITS.rows) throw overLimit('rows', CSV_LIMITS.rows);
  return { ...decoded, separator: found.separator, header: found.cells, rows };
}

/** A spreadsheet that was formatted to its last row saves a million empty ones, which must not count as rows. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;|\t \r\n'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return end === 0 || lineEnd === -1 ? text : text.slice(0, end + lineEnd);
}

function assumedHeader(text: string, cells: readonly string[]): CsvRow & { separator: string } {
  return { row: 0, cells, separator: ['\t', ';'].find((separator) => text.includes(separator)) ?? ',' };
}

function headersIn(text: string, separator: string, keyColumn: string): (CsvRow & { separator: string })[] {
  return rowsOf(text, separator, MOST_ROWS_ABOVE_HEADER + 1)
    .filter(({ cells }) => cells.some((cell) => cell.normalize('NFKC').toLowerCase() === keyColumn.toLowerCase()))
    .map((row) => ({ ...row, separator }));
}

function rowsOf(text: string, separator: string, firstRows?: number): CsvRow[] {
  try {
    const records = parse(text, {
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: CSV_LIMITS.rows + 1,
      // Under a separator that is only being tried, broken quoting is to be expected.
      ...(firstRows !== undefined && { to: firstRows, skip_records_with_error: true }),
    });
    return records.map((cells, index) => ({ row: index + 1, cells: cells.map(cleanCell) }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quotation mark is never closed' : error.message;
    throw new Refusal('invalid', `Row ${Number(error.records) + 1} cannot be read: ${cause}.`);
  }
}

/** Undoes the two ways of making a spreadsheet keep a value as text: `'=x` and `="007"`. */
function cleanCell(cell: string): string {
  return cell
    .normalize('NFC')
    .trim()
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?=[=+\-@\d])/, '');
}

function countFilled(cells: readonly string[]): number {
  return cells.filter((cell) => cell !== '').length;
}

function isEmpty(cells: readonly string[]): boolean {
  return countFilled(cells) === 0 || (countFilled(cells) === 1 && CODE_FENCE.test(cells[0] ?? ''));
}
